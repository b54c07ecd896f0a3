package dev.yomi.product.cli;

import static dev.yomi.product.cli.Contest.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code tune --param}. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class TuneProgramTest {
  @TempDir Path folder;

  @Test
  void findsTheParameterWithTheBestRelativeScore() throws IOException {
    // The one large case is cheapest at 20 and decides the mean. The others are cheapest at 70.
    Contest contest =
        Contest.of(folder, "1 70", "2 70", "3 70", "4 70", "5 70", "6 70", "7 70", "1000 20");
    String bot = contest.bot("bot", "d=$(($1 - b)); echo $((a * (200 + d * d)))") + " {x}";
    JsonNode tuned =
        contest.json("tune", bot, "--param", "x=35:0:100", "--minimize", "--games", "200");
    assertThat(tuned.at("/parameters/x").isInt()).isTrue();
    assertThat(tuned.at("/parameters/x").asInt()).isBetween(65, 73);
    assertThat(tuned.get("objective").asText()).isEqualTo("relative");
    assertThat(tuned.at("/check/seeds").asInt()).isEqualTo(8);
  }

  @Test
  void tunesAProgramUnderAnOutsideReferee() throws IOException {
    Contest contest = Contest.of(folder);
    String referee = contest.script("referee", "echo $($2) $($4)");
    String bot = "exec:" + contest.script("bot", "echo $((100 + $1))").replace("'", "") + " {x}";
    String text =
        Ran.yomi("tune", "exec:" + referee, bot, "--param=x=3:0:4", "--minimize", "--games=120")
            .quietOutput();
    assertThat(text)
        .containsPattern("name them as 'exec:sh .*bot.sh [012]'")
        .contains("repeat the same games");
  }

  @Test
  void aStoppedRunOnCasesEndsAsAnUnbrokenOne() throws IOException {
    Contest contest = Contest.of(folder, "1", "2", "3");
    Path count = folder.resolve("count");
    // On its 15th run the bot prints a fraction, which stops the tuner.
    String bot =
        contest.bot(
            "bot",
            "echo >> '%s'; [ $(wc -l < '%<s') -eq 15 ] && echo 0.5; echo $((a + $1))"
                .formatted(count));
    String[] args = {
      bot + " {x}", "--param=x=50:1:99", "--games=30", "--threads=1", "-o", contest.path("x.json")
    };
    assertThat(refusal(contest.run("tune", args))).contains("Score = 0.5");
    Contest.of(folder, "9");
    assertThat(refusal(contest.run("tune", args))).contains("another set of cases");
    Contest.of(folder, "1");

    JsonNode resumed = contest.json("tune", args);
    assertThat(Files.readAllLines(count)).hasSizeLessThan(35);
    assertThat(resumed).isEqualTo(contest.json("tune", args));
  }

  @Test
  void aPlaceholderThatNothingFillsIsRefusedAndAShellsVariableIsNot() throws IOException {
    Contest contest = Contest.of(folder, "1");
    String param = "--param=x=1:1:3";
    assertThat(refusal(contest.run("tune", "exec:echo {x} --heat={heat}", param)))
        .contains("nothing fills in {heat}", "--param heat=START:LOW:HIGH");
    String referee = "exec:" + contest.script("referee", "echo 1 2");
    assertThat(
            refusal(Ran.yomi("tune", referee, "exec:echo {x}", param, "--against=exec:echo {y}")))
        .contains("nothing fills in {y}");
    assertThat(contest.run("tune", "exec:sh -c 'a={x}; echo ${a}'", param, "--games=10").status())
        .isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"{max-depth}", "{w.a}", "{2opt}", "{0}", "{ y }", "{x:.2f}", "{w[1]}"})
  void anythingLikeAPlaceholderIsRefused(String odd) throws IOException {
    Contest contest = Contest.of(folder, "1");
    assertThat(refusal(contest.run("tune", "exec:echo {x} " + odd, "--param=x=1:1:3")))
        .contains("nothing fills in " + odd);
  }

  @Test
  void aShellsVariableIsNoUseOfAParameter() throws IOException {
    Contest contest = Contest.of(folder, "1");
    assertThat(refusal(contest.run("tune", "exec:sh -c 'echo ${x}'", "--param=x=1:1:3")))
        .contains("no {x}");
    String bot = "exec:sh -c 'x={x}; echo ${x}'";
    assertThat(
            contest
                .json("tune", bot, "--param=x=1:1:3", "--games=10")
                .at("/check/start")
                .asDouble())
        .isPositive();
  }

  @Test
  void aQuarterOfEnoughCasesIsPlayedOnlyInTheCheck() throws IOException {
    Contest contest =
        Contest.of(
            folder, IntStream.rangeClosed(1, 24).mapToObj(n -> "" + n).toArray(String[]::new));
    Path log = folder.resolve("log");
    String bot = contest.bot("bot", "echo $a >> '%s'; echo $((a + $1))".formatted(log)) + " {x}";

    assertThat(contest.run("tune", bot, "--param=x=10:1:99", "--games=60").quietOutput())
        .contains("on 6 held-out cases");
    List<String> played = Files.readAllLines(log);
    assertThat(Set.copyOf(played.subList(0, 48))).hasSize(18);
    assertThat(played.subList(48, 60)).doesNotContainAnyElementsOf(played.subList(0, 48));
  }

  @Test
  void tooFewCasesAndTiesAreExplained() throws IOException {
    Contest contest = Contest.of(folder, "1", "2", "3");
    String[] args = {contest.bot("rising", "echo $1") + " {x}", "--param=x=10:1:99", "--games=30"};
    assertThat(contest.run("tune", args).quietOutput())
        .contains("No gain can be shown on 3 cases: the check needs 6.");
    args[0] = contest.bot("flat", "echo 5") + " {x}";
    assertThat(contest.run("tune", args).quietOutput())
        .contains("No gain: both did exactly as well on 3 cases.");
  }

  @Test
  void mistakesAreNamed() throws IOException {
    Contest contest = Contest.of(folder, "1");
    String bot = "exec:echo {x}";
    assertThat(refusal(contest.run("tune", bot))).contains("--param NAME=START:LOW:HIGH");
    assertThat(refusal(contest.run("tune", bot, "--param", "y=1:0:2"))).contains("no {y}");
    assertThat(refusal(contest.run("tune", bot, "--param", "x=5:0:2"))).contains("from 0 to 2");
    assertThat(refusal(contest.run("tune", bot, "--param", "x=1:0.5:2"))).contains("at 1.0");
    assertThat(refusal(contest.run("tune", bot, "--param", "x=1:2:0")))
        .contains("LOW must be below");
    assertThat(refusal(contest.run("tune", bot, "--param", "x=1:0:2", "--start", "x=3")))
        .contains("from 0 to 2");
    assertThat(refusal(contest.run("tune", "anneal", "--param", "x=1:0:2")))
        .contains("for programs");
  }
}
