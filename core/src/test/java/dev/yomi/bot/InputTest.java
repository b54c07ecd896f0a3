package dev.yomi.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
  @Test
  void wordsRunOnFromLineToLine() {
    Input input = Input.of("3\n\n 4 five\n0.5");
    assertThat(input.nextInt("a")).isEqualTo(3);
    assertThat(input.nextLong("b")).isEqualTo(4);
    assertThat(input.nextWord("c")).isEqualTo("five");
    assertThat(input.nextDouble("d")).isEqualTo(0.5);
    assertThatThrownBy(() -> input.nextInt("e"))
        .hasMessage("line 5: expected e, but the input ended");
  }

  @Test
  void nextLineHoldsWordsToItsLineUntilItIsEnded() {
    Input input = Input.of("1\n2");
    input.nextLine("a point");
    input.nextInt("x");
    assertThatThrownBy(() -> input.nextInt("y"))
        .hasMessage("line 1: expected y next on this line, but found \"1\"");
    input.endLine();
    assertThat(input.nextInt("a count")).isEqualTo(2);
  }

  @Test
  void gridKeepsItsSpacesAndBlankRowsEvenAfterALookAhead() {
    Input input = Input.of("4\n   \n\n  #\n#  \n7");
    int height = input.nextInt("the height");
    assertThat(input.hasNextLine()).isTrue();
    for (String row : List.of("   ", "", "  #", "#  ").subList(0, height)) {
      assertThat(input.nextRawLine("a row")).isEqualTo(row);
    }
    assertThat(input.error("a wall")).hasMessage("line 5: expected a wall, but found \"#  \"");
    assertThat(input.nextInt("the score")).isEqualTo(7);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-0.25", "1e-9", "+3", ".5", "5.", "1.0E10"})
  void readsRealNumbers(String word) {
    assertThat(Input.of(word).nextDouble("x")).isEqualTo(Double.parseDouble(word));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0,5", "NaN", "Infinity", "1e999", "1f", "2d", "x", "-"})
  void refusesWhatIsNoRealNumber(String word) {
    assertThatThrownBy(() -> Input.of(word).nextDouble("x"))
        .hasMessage("line 1: expected x (a number), but found \"" + word + "\"");
  }

  @Test
  void endlessBlankLinesAreRefused() {
    assertThatThrownBy(() -> new Input(() -> "").hasNextLine())
        .isInstanceOf(InputException.class)
        .hasMessageContaining("more than 1048576 blank characters");
  }
}
