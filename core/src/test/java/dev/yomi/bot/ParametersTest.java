package dev.yomi.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class ParametersTest {
  private final Parameters defaults = Parameters.of(new CountingBots());

  @Test
  void parameterMadeAgainReadsTheSameValue() {
    Parameter<Integer> again = Parameter.integer("factor", 1, 1, 9, "");
    assertThat(defaults.get(again)).isEqualTo(1);
    assertThat(defaults.with("factor=4").get(again)).isEqualTo(4);
  }

  @Test
  void secondDefaultIsRefusedSinceABundleWouldPlayWithIt() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> defaults.get(Parameter.integer("factor", 5, 1, 9, "")))
        .withMessage("the bot lists factor with the default 1, but reads one with the default 5");
  }
}
