package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.TimeLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What AtCoder charges for, waits for and provides: processor time, an exit, and a deep stack. */
@Tag("slow")
@DisabledOnOs(OS.WINDOWS)
class AtCoderTest {
  // Two children that each use one second of processor time, however busy the machine is.
  private static final String TWO_SECONDS =
      "for i in 1 2; do sh -c 'ulimit -t 1; while :; do :; done' & done 2>/dev/null; wait\n";

  // Sends the case's words one at a time, and scores the last answer once the bot has exited.
  private static final String WAITING_TESTER =
      """
      read words
      pipes=$(mktemp -d); mkfifo "$pipes/to" "$pipes/from"
      "$@" < "$pipes/to" > "$pipes/from" &
      exec 3> "$pipes/to" 4< "$pipes/from"; rm -r "$pipes"
      for word in $words; do echo $word >&3; read answer <&4; done
      wait
      echo "Score = $answer" >&2
      """;

  @TempDir Path folder;

  /** Counts to each number by recursion, and finishes after one above 1,000. */
  public static final class Recursive implements BotFactory {
    @Override
    public String game() {
      return "count";
    }

    @Override
    public String name() {
      return "recursive";
    }

    @Override
    public TimeLimits timeLimits() {
      return TimeLimits.total(60_000);
    }

    @Override
    public Bot create(Parameters parameters) {
      return turn -> {
        int number = turn.input().nextInt("a number");
        if (number > 1000) {
          turn.finish();
        }
        return Integer.toString(count(number));
      };
    }

    private static int count(int left) {
      return left == 0 ? 0 : 1 + count(left - 1);
    }
  }

  private Ran withBot(String input, List<String> command) throws IOException {
    Path services = Files.createDirectories(folder.resolve("classes/META-INF/services"));
    Files.writeString(services.resolve(BotFactory.class.getName()), Recursive.class.getName());
    List<String> words = new ArrayList<>(List.of("--classpath", folder + "/classes"));
    words.addAll(command);
    return Ran.withInput(input, words.toArray(String[]::new));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aProgramIsChargedTheProcessorTimeOfAllItsChildren(boolean tested) throws IOException {
    Contest contest = Contest.of(folder, "5");
    List<String> args = new ArrayList<>(List.of(contest.bot("busy", TWO_SECONDS + "echo $a")));
    args.addAll(List.of("--time-limit=1500", "--grace=60000", "--out", contest.path("r.jsonl")));
    if (tested) {
      args.addAll(List.of("--tester", contest.script("tester", WAITING_TESTER) + " {bot}"));
    }
    JsonNode game = contest.json("arena", args.toArray(String[]::new)).at("/cases/0/games/0");
    assertThat(game.get("score").asInt()).isEqualTo(5);
    assertThat(game.get("processorMs").asDouble()).isBetween(1500.0, 2300.0);
    assertThat(game.get("late").asBoolean()).isTrue();
    assertThat(contest.run("arena", args.toArray(String[]::new)).out()).contains("processor time");
  }

  @Test
  void theTestersOwnTimeIsNotTheBots() throws IOException {
    Contest contest = Contest.of(folder, "5");
    String tester = contest.script("tester", TWO_SECONDS + WAITING_TESTER + "sleep 1");
    JsonNode game =
        contest
            .json("arena", contest.bot("quick", "echo $a"), "--tester", tester + " {bot}")
            .at("/cases/0/games/0");
    assertThat(game.get("score").asInt()).isEqualTo(5);
    assertThat(game.get("processorMs").asDouble()).isLessThan(500);
    assertThat(game.get("ms").asDouble()).isLessThan(1000);
  }

  @Test
  void aBotThatFinishesIsScoredByATesterThatWaits() throws IOException {
    Contest contest = Contest.of(folder, "1 2 500000");
    String tester = contest.script("tester", WAITING_TESTER) + " {bot}";
    Ran ran = withBot("", contest.words("play", "count/recursive", "--tester", tester, "--json"));
    assertThat(ran.json().at("/scores/0").asInt()).isEqualTo(500_000);
  }

  @Test
  void aBotThatDoesNotFinishIsToldWhyItTimedOut() throws IOException {
    Contest contest = Contest.of(folder, "1 2 3");
    String tester = contest.script("tester", WAITING_TESTER) + " {bot}";
    Ran ran =
        withBot(
            "", contest.words("play", "count/recursive", "--tester", tester, "--time-limit=500"));
    assertThat(ran.out() + ran.err()).contains("timed out", "turn.finish()");
  }

  @Test
  void aBuiltInBotGetsADeepStack() throws IOException {
    Contest contest = Contest.of(folder, "500000");
    Ran ran = withBot("", contest.words("play", "count/recursive", "--json"));
    assertThat(ran.json().at("/scores/0").asInt()).isEqualTo(500_000);
    assertThat(withBot("500000\n", List.of("bot", "count", "recursive")).quietOutput())
        .isEqualTo("500000\n");
  }

  @Test
  @DisabledOnOs(OS.MAC)
  void aProgramGetsADeepStack() throws IOException {
    Contest contest = Contest.of(folder, "1");
    JsonNode result = contest.json("play", contest.bot("stack", "ulimit -s"));
    assertThat(result.at("/scores/0").asInt()).isEqualTo(1 << 20);
  }
}
