package dev.yomi.games.witchbrew;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.bot.Input;
import dev.yomi.bot.InputException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnReaderTest {
  private final List<String> opening = new Witchbrew().newReferee(1, 4).input();

  @Test
  void countsTurnsAndPotions() {
    TurnReader reader = new TurnReader();
    reader.read(Input.of(opening));
    reader.read(withScores(9, 0));
    Position position = reader.read(withScores(15, 23));
    assertThat(position.turn()).isEqualTo(3);
    assertThat(position.me().potions()).isEqualTo(2);
    assertThat(position.opponent().potions()).isEqualTo(1);
    assertThat(reader.assumption()).isEmpty();
  }

  @Test
  void saysWhatItAssumesInMidGame() {
    TurnReader reader = new TurnReader();
    Position position = reader.read(withScores(41, 99));
    assertThat(position.me().potions()).isEqualTo(3);
    assertThat(position.opponent().potions()).isEqualTo(5);
    assertThat(reader.assumption().orElseThrow()).contains("3 (you) and 5 (opponent)");
  }

  @Test
  void aRestoredReaderCarriesOn() {
    TurnReader reader = new TurnReader();
    reader.read(Input.of(opening));
    reader.read(withScores(23, 6));
    TurnReader copy = new TurnReader();
    copy.restore(reader.memory());
    assertThat(copy.read(withScores(46, 12))).isEqualTo(reader.read(withScores(46, 12)));
    assertThatThrownBy(() -> copy.restore("3,x")).hasMessageContaining("3,x");
  }

  @Test
  void lineEndsMarksAndSpacesChangeNothing() {
    String pasted = "\uFEFF" + String.join("  \r\n\r\n", opening);
    assertThat(new TurnReader().read(Input.of(pasted)))
        .isEqualTo(new TurnReader().read(Input.of(opening)));
  }

  @Test
  void truncatedInputNamesTheMissingLine() {
    for (int lines = 0; lines < opening.size(); lines++) {
      Input input = Input.of(opening.subList(0, lines));
      assertThatThrownBy(() -> new TurnReader().read(input))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith("line " + (lines + 1) + ": expected ");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1, many, the number of cards",
    "2, 76 STEW -1 -1 -3 -1 21 3 4 0 0, a card of kind",
    "2, 76 BREW -1 -1 -3 -1 21 3 4 0, repeatable",
    "2, 76 BREW -9 -1 -3 -1 21 3 4 0 0, at most 10 items",
    "7, 76 BREW -1 -1 -3 -1 21 0 0 0 0, at most 5 BREW",
    "21, 3 4 4 0 0, at most 10 items",
    "22, 3 0 0 0 0 7, the line to end"
  })
  void garbledInputNamesTheLine(int number, String line, String expected) {
    List<String> lines = new ArrayList<>(opening);
    lines.set(number - 1, line);
    assertThatThrownBy(() -> new TurnReader().read(Input.of(lines)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("line " + number + ": expected " + expected);
  }

  private Input withScores(int mine, int theirs) {
    List<String> lines = new ArrayList<>(opening.subList(0, opening.size() - 2));
    lines.addAll(List.of("1 0 0 0 " + mine, "0 1 0 0 " + theirs));
    return Input.of(lines);
  }
}
