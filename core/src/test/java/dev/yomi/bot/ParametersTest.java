package dev.yomi.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParametersTest {
  private final Parameters defaults = Parameters.of(new CountingBots());

  @Test
  void choiceIsTypedInAnyCaseAndReadAsDeclared() {
    assertThat(defaults.get(CountingBots.STYLE)).isEqualTo("calm");
    Parameters changed = defaults.with("style= All-In");
    assertThat(changed.get(CountingBots.STYLE)).isEqualTo("all-in");
    assertThat(changed).hasToString("style=all-in");
    assertThat(changed.with("style=calm").changed()).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> defaults.with("style=wild"))
        .withMessage("style must be one of calm, all-in, 4x4, not \"wild\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"b", "a|A", "a|b c", "a|b,c", "a|b=c", "a|", "a|\"b"})
  void choiceThatCouldNotBeTypedOrLacksItsDefaultIsRefused(String words) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Parameter.choice("style", "a", List.of(words.split("\\|", -1)), ""));
  }

  @Test
  void fileKeepsItsNameAsTypedAndRefusesOneThatCouldNotBeTypedAgain() {
    Parameter<String> file = Parameter.file("weights", "net.safetensors", "");
    assertThat(file.isFile()).isTrue();
    assertThat(CountingBots.STYLE.isFile()).isFalse();
    String name = file.parse("My Nets/{a}=1");
    assertThat(new Parameters(new CountingBots(), Map.of("weights", name)))
        .hasToString("weights=My Nets/{a}=1");
    assertThatIllegalArgumentException().isThrownBy(() -> file.parse("a,b"));
    assertThatIllegalArgumentException().isThrownBy(() -> Parameter.file("weights", "", ""));
  }

  @Test
  void retiredNameTakesAnyValueAndChangesNothing() {
    var bots = new CountingBots();
    bots.retired = Map.of("haste", "");
    Parameters values = Parameters.of(bots).with("haste=much,factor=2,haste=3");
    assertThat(values).hasToString("factor=2");
    assertThat(values.declared()).noneMatch(each -> each.name().equals("haste"));
    bots.retired = Map.of("nodes", "");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Parameters.of(bots))
        .withMessage("counter both has and retires the parameter nodes");
  }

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
