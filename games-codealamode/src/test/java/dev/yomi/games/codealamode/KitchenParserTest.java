package dev.yomi.games.codealamode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.bot.Input;
import dev.yomi.bot.InputException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KitchenParserTest {
  private static final int OPENING_LINES = 28;

  private final List<String> lines = new ArrayList<>(new CodeALaMode().newReferee(100, 4).input());
  private final List<String> notes = new ArrayList<>();

  @Test
  void turnFromTheMiddleOfARoundSaysWhatWasAssumed() {
    lines.set(OPENING_LINES, "77");
    lines.set(OPENING_LINES + 1, "1 1 DISH-TART-ICE_CREAM");
    lines.set(lines.size() - 1, lines.get(8));
    KitchenState state = parse(lines);
    assertThat(state.turn()).isEqualTo(123);
    assertThat(state.held()).isEqualTo(Items.DISH | Items.TART | Items.ICE_CREAM);
    assertThat(state.cleanDishes()).isEqualTo(2);
    assertThat(state.order(3)).isEqualTo(state.kitchen().order(8));
    assertThat(notes).singleElement().asString().startsWith("assumed");
  }

  @ParameterizedTest
  @CsvSource({"199", "20"})
  void turnWithoutTheOpeningLinesIsToldSo(String turnsLeft) {
    lines.set(OPENING_LINES, turnsLeft);
    assertThatThrownBy(() -> parse(lines.subList(OPENING_LINES, lines.size())))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("opening lines");
  }

  @Test
  void inputCutOffAnywhereNamesTheMissingLine() {
    for (int kept = 0; kept < lines.size(); kept++) {
      List<String> start = lines.subList(0, kept);
      assertThatThrownBy(() -> parse(start))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith("line " + (kept + 1) + ":");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "3, DISH-TART-TART 900, an order",
    "22, ###########, row 0",
    "23, #...., row 1",
    "29, 200, the turns left",
    "30, 0 0 NONE, a cell where the chef",
    "30, 1 1 DISH-DOUGH, an item",
    "31, -1 3 NONE, y of the partner",
    "33, ICE_CREAM 3, the oven's contents",
    "33, DOUGH 0, the oven's timer",
    "35, DISH-TART 1200, opening lines"
  })
  void garbledLineIsNamed(int number, String text, String expected) {
    lines.set(number - 1, text);
    assertThatThrownBy(() -> parse(lines))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("line " + number + ":")
        .hasMessageContaining(expected);
  }

  @Test
  void damagedMemoryIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> new KitchenParser().restore("1,2"));
  }

  private KitchenState parse(List<String> text) {
    Input input = Input.of(text);
    KitchenParser parser = new KitchenParser();
    parser.readOpening(input);
    return parser.readTurn(input, notes::add);
  }
}
