package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The habits of referees that people have forked for cg-brutaltester and its like. */
@DisabledOnOs(OS.WINDOWS)
class ForkedRefereesTest {
  @TempDir Path folder;

  private String referee(String script) throws IOException {
    return "exec:sh '" + Files.writeString(folder.resolve("referee.sh"), script + "\n") + "'";
  }

  private static Ran run(String command, String referee, String... options) {
    Stream<String> start = Stream.of(command, referee, "a=exec:true", "b=exec:true", "--seed=5");
    return Ran.yomi(Stream.concat(start, Stream.of(options)).toArray(String[]::new));
  }

  private static List<Long> scores(Ran ran) throws IOException {
    return ran.json().get("scores").valueStream().map(JsonNode::asLong).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo WARNING: no logger; echo League 4; echo 7; echo 3; echo seed=5",
        "echo 12 threads started; echo; echo ' 7'; echo between; printf 3",
        "printf 'banner\\r\\n7\\r\\n3\\r\\n'",
        "echo 7 3 and some words",
        "echo 7; echo 4 threads; echo 3; echo 200 turns",
        "yes talk | head -9000; echo 7; echo 3; yes talk | head -9000"
      })
  void whatIsNotAScoreIsSkipped(String script) throws IOException {
    assertThat(scores(run("play", referee(script), "--json"))).containsExactly(7L, 3L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"echo 4; echo 7; echo 3", "echo 4; echo 7 3 points", "echo 4 7 3"})
  void aNumberTooManyIsRefused(String script) throws IOException {
    Ran ran = run("play", referee(script));
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains("[4, 7, 3] for 2 seats");
  }

  @Test
  void theSeedAndLeagueGoWhereTheCommandSays() throws IOException {
    Path seen = folder.resolve("seen");
    String referee = referee("echo \"$@\" > '" + seen + "'; echo 7 3");
    Ran ran = run("play", referee + " -seed {seed} --level={league}", "--league=2");
    assertThat(ran.quietOutput()).contains("league 2");
    assertThat(seen).hasContent("-seed 5 --level=2 -p1 true -p2 true");

    assertThat(run("play", referee).quietOutput()).doesNotContain("league");
    assertThat(seen).hasContent("-p1 true -p2 true -d seed=5");
  }

  @Test
  void aRefusedOrIgnoredSeedComesWithTheCure() throws IOException {
    Ran refused = run("play", referee("echo unknown option $5 >&2; exit 1"));
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("unknown option -seed", "{seed}");

    Path results = folder.resolve("results.jsonl");
    Ran ignored = run("arena", referee("echo 7 3; echo seed=9$$"), "--out=" + results);
    assertThat(ignored.status()).isEqualTo(2);
    assertThat(ignored.err()).containsOnlyOnce("ignored the seed").contains("-seed {seed}");
    assertThat(results.toFile().length()).isZero();
  }

  @Test
  void aRefereeThatRefusesDIsGivenTheSeedAsCgarenaGivesIt() throws IOException {
    String referee = referee("[ $5 = -seed ] && echo $6 3 || echo Unrecognized option: $5 >&2");
    assertThat(scores(run("play", referee, "--json"))).containsExactly(5L, 3L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-2 -40", "-1 -40", "5 -5"})
  void negativeScoresAreScores(String printed) throws IOException {
    JsonNode result = run("play", referee("echo " + printed), "--json").json();
    assertThat(result.get("scores")).hasToString("[" + printed.replace(' ', ',') + "]");
    assertThat(result.findValues("failure")).hasSize(2).allMatch(JsonNode::isNull);
  }

  @Test
  void aJavaRefereeMayReflectAsTheEngineDoes() throws IOException {
    String source =
        """
        class Fork {
          public static void main(String[] args) throws Exception {
            String.class.getDeclaredField("value").setAccessible(true);
            System.out.println("7 3");
          }
        }
        """;
    Path file = Files.writeString(folder.resolve("Fork.java"), source);
    String referee = "exec:'%s' '%s'".formatted(Ran.launcher().get(0), file);
    assertThat(scores(run("play", referee, "--json"))).containsExactly(7L, 3L);
  }

  @Test
  void aScriptWhoseJavaMayNotReflectIsStopped() throws IOException {
    Ran ran = run("play", referee("echo Caused by: InaccessibleObjectException >&2; sleep 600"));
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains("hangs", "--add-opens");
  }

  @ParameterizedTest
  @ValueSource(strings = {"$2", "sh -c \"$2\""})
  void aQuotedCommandRunsHoweverTheRefereeSplitsIt(String start) throws IOException {
    Path bot =
        Files.writeString(folder.resolve("my bot.sh"), "[ \"$1\" = \"it's \\$5\" ] && echo $#");
    String command = "exec:sh '" + bot + "' \"it's $5\" ''";
    assertThat(scores(Ran.yomi("play", referee(start), command, "--json"))).containsExactly(2L);
  }

  @Test
  void aRefereeThatHangsShowsItsErrorSoonAndAgainWhenStopped() throws Exception {
    String referee =
        referee("echo 'Exception: stuck' >&2; echo 'WARNING: no logger' >&2; exec sleep 600");
    BlockingQueue<String> notes = new LinkedBlockingQueue<>();
    MatchPlayer player = MatchPlayer.of(Catalog.load().withNotes(notes::add));
    Match match = Match.of(referee, 1, List.of(BotSpec.parse("exec:true")));
    Thread playing = new Thread(new FutureTask<>(() -> player.play(match)));
    playing.start();
    try {
      assertThat(notes.poll(1, TimeUnit.MINUTES)).contains("still running", "Exception: stuck");
    } finally {
      playing.interrupt();
      playing.join();
    }
    assertThat(notes).singleElement().asString().contains("stopped", "Exception: stuck");
  }

  @Test
  void theLowerCostWinsWhenMinimizing() throws IOException {
    String[] bots = {"good=exec:echo 10", "bad=exec:echo 90"};
    JsonNode report =
        Ran.yomi(
                "arena",
                referee("$2"),
                bots[0],
                bots[1],
                "--seats=1",
                "--games=4",
                "--minimize",
                "--json")
            .json();
    assertThat(report.at("/comparisons/0/wins").asInt()).isEqualTo(2);
  }

  @Test
  void aNegativeScoreIsReportedInPlainWords() throws IOException {
    assertThat(run("arena", referee("echo -1 3"), "--games=2").quietOutput())
        .contains("got a score of -1 from the referee")
        .doesNotContain("a the referee");
  }

  @Test
  void eachMatchKeepsTheRefereesOwnLogAndWhatItPrinted() throws IOException {
    Path kept = folder.resolve("kept");
    String referee = referee("[ $7 = -l ] && echo \"$6\" > \"$8\"; echo trouble >&2; echo 7 3");
    run("arena", referee, "--games=2", "--keep=" + kept).quietOutput();
    assertThat(kept.toFile().list())
        .containsExactlyInAnyOrder(
            "seed5-a-b.json", "seed5-a-b.txt", "seed5-b-a.json", "seed5-b-a.txt");
    assertThat(kept.resolve("seed5-b-a.json")).hasContent("seed=5");
    assertThat(kept.resolve("seed5-b-a.txt")).content().contains("7 3", "trouble");

    run("arena", referee("echo crash >&2; exit 1"), "--games=2", "--threads=1", "--keep=" + kept);
    assertThat(kept.resolve("seed5-a-b.txt")).content().contains("7 3");
    assertThat(kept.resolve("seed5-a-b.2.txt")).content().contains("crash");
  }

  @Test
  void aReplayCommandOfBrutaltesterPlaysTheMatch() {
    Path page = folder.resolve("page.html");
    Ran ran =
        Ran.yomi(
            "referee",
            "witchbrew",
            "-p1",
            "true",
            "-p2",
            "true",
            "-s",
            "-d",
            "seed=3",
            "--html=" + page);
    assertThat(ran.quietOutput().lines()).containsExactly("-1", "-1");
    assertThat(page).isNotEmptyFile();
  }
}
