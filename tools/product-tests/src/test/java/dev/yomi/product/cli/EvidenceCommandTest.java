package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The reports claim only what the games show. */
@DisabledOnOs(OS.WINDOWS)
class EvidenceCommandTest {
  private static final String SMALL = "small=learned:nodes=30";
  private static final String LARGE = "large=learned:nodes=60";

  @TempDir Path folder;

  private Path results() {
    return folder.resolve("results.jsonl");
  }

  private JsonNode report() throws IOException {
    return Ran.yomi("report", results().toString(), "--json").json();
  }

  @Test
  void aGameThatNoSeedChangesIsOneSampleAndStopsTheRun() throws IOException {
    assertThat(
            Ran.yomi("arena", "uttt", SMALL, LARGE, "--sprt=0,30", "--out=" + results())
                .quietOutput())
        .contains(
            "stopped, since the games repeat", "Every seed played alike", "To vary", "undecided");
    assertThat(report().get("samples").asInt()).isEqualTo(1);
    assertThat(report().at("/ratings/0/lead/standardError").isNull()).isTrue();

    Files.writeString(
        results(), Files.readString(results()).replaceAll(",\"playHash\":\"[\\w-]+\"", ""));
    assertThat(report().get("samples").asInt()).as("without hashes").isEqualTo(1);
  }

  @Test
  void twoBotsThatRepeatTheirGamesGetNoCertaintyFromAThird() throws IOException {
    JsonNode report =
        Ran.yomi("arena", "uttt", SMALL, LARGE, "uct:nodes=30", "--games=30", "--json").json();
    assertThat(report.get("games").asInt()).isEqualTo(30);
    assertThat(report.get("repeatedGames").asInt()).isEqualTo(8);
    assertThat(report.at("/comparisons/0/winRate/standardError").isNull()).isTrue();
    assertThat(report.at("/comparisons/1/winRate/standardError").isNumber()).isTrue();
  }

  @Test
  void aForkedRefereeThatAlwaysGivesTheSameScoresProvesNothing() throws IOException {
    String referee = "case \"$2\" in true) echo 37; echo 12;; *) echo 15; echo 30;; esac";
    String game = "exec:" + new Contest(folder).script("referee", referee);
    assertThat(Ran.yomi("arena", game, "exec:true", "exec:false", "--sprt=0,30").quietOutput())
        .contains("Every seed played alike")
        .doesNotContain("accepted");
  }

  private Contest numbered(int cases) throws IOException {
    return Contest.of(
        folder, IntStream.range(0, cases).mapToObj(String::valueOf).toArray(String[]::new));
  }

  @Test
  void onCasesTheSprtTestsTheRelativeScoreAndNotTheCasesWon() throws IOException {
    Contest contest = numbered(40);
    String risky = contest.bot("risky", "echo $((a % 5 == 4 ? 100 : 1001))");
    JsonNode report =
        contest.json("arena", risky, contest.bot("safe", "echo 1000"), "--sprt=0,120");
    assertThat(report.at("/bots/0/wins").asInt()).isGreaterThan(report.at("/bots/1/wins").asInt());
    assertThat(report.at("/sprt/accepted").asText()).isEqualTo("H0");
  }

  @Test
  void aCaseIsOneSampleHoweverOftenItIsPlayedOrCopied() throws IOException {
    Contest contest = Contest.of(folder, "1", "2", "2");
    String[] args = {
      contest.bot("more", "echo $((a + 1))"),
      contest.bot("less", "echo $a"),
      "--games=60",
      "--sprt=0,100"
    };
    JsonNode report = contest.json("arena", args);
    assertThat(report.get("samples").asInt()).isEqualTo(2);
    assertThat(report.at("/sprt/accepted").isNull()).isTrue();
    assertThat(report.at("/comparisons/0/relativeDifference/low").asDouble()).isNegative();
    assertThat(report.at("/bots/1/score/standardError").asDouble()).isGreaterThan(0.3);
  }

  @Test
  void noIntervalHasZeroWidth() throws IOException {
    Contest contest = numbered(2);
    String[] bots = {contest.bot("one", "echo 5"), contest.bot("other", "echo 5")};
    List<JsonNode> estimates = contest.json("arena", bots).findParents("standardError");
    assertThat(estimates)
        .filteredOn(estimate -> estimate.get("low").isNumber())
        .hasSizeGreaterThan(8)
        .allMatch(estimate -> estimate.get("low").asDouble() < estimate.get("high").asDouble());
    assertThat(contest.run("arena", bots).quietOutput()).doesNotContain("+/- 0.0", "+0.000 to");
  }

  @Test
  void aReportDoesNotCompareTheScoresOfTwoScorers() throws IOException {
    Contest contest = numbered(2);
    for (String score : List.of("5", "500")) {
      String scorer = contest.script("vis", "echo " + score);
      contest
          .run("arena", "exec:cat", "--scorer", scorer, "--out", contest.path(score))
          .quietOutput();
    }
    assertThat(Contest.refusal(Ran.yomi("report", contest.path("5"), contest.path("500"))))
        .contains("different scorers");
  }

  @Test
  void aReportCountsACopiedFileOnceAndComparesMeansOnSharedCases() throws IOException {
    Contest contest = Contest.of(folder, "10", "20", "90");
    contest.run("arena", contest.bot("all", "echo $a"), "--out=" + results()).quietOutput();
    contest
        .run("arena", contest.bot("some", "echo $a"), "--games=2", "--out", contest.path("some"))
        .quietOutput();
    Path copy = Files.copy(results(), folder.resolve("copy"));
    assertThat(Ran.yomi("report", "" + results(), "" + copy, contest.path("some")).quietOutput())
        .contains("5 games", "3 cases, of which every bot played 2")
        .containsPattern("all .* 15.00")
        .containsPattern("some .* 15.00");
  }

  @Test
  void aProgramThatIsRebuiltEndsEvenARunWithoutAFile() throws IOException {
    Contest contest = numbered(9);
    String rebuild = "[ $a != 5 ] || echo 'echo 900' > " + contest.path("bot.sh") + "; echo 1";
    Ran ran = contest.run("arena", contest.bot("bot", rebuild), "--threads=1");
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains("changed during the run", "bot.sh");
    assertThat(ran.out()).contains("5 games").doesNotContain("900");
    Ran tuned =
        contest.run(
            "tune",
            contest.bot("bot", rebuild) + " {x}",
            "--param=x=1:0:9",
            "--games=60",
            "--threads=1");
    assertThat(Contest.refusal(tuned)).contains("changed during the run");
  }

  @Test
  void aRunResumesHoweverItsFolderIsWritten() throws IOException {
    Contest contest = numbered(3);
    List<String> words =
        contest.words("arena", contest.bot("bot", "echo 1"), "--json", "--out=" + results());
    Ran.yomi(words.toArray(String[]::new)).quietOutput();
    words.set(1, contest.game() + "/");
    assertThat(Ran.yomi(words.toArray(String[]::new)).json().get("resumedGames").asInt())
        .isEqualTo(3);
  }

  @Test
  void aForgottenMinimizeDisplacesNoKeptAnswer() throws IOException {
    Contest contest = numbered(1);
    String keep = "--keep=" + contest.path("kept");
    contest.run("arena", contest.bot("bot", "echo 3"), keep, "--minimize").quietOutput();
    assertThat(contest.run("arena", contest.bot("bot", "echo 80"), keep).err()).contains("bot-2");
    assertThat(folder.resolve("kept/bot/0.txt")).hasContent("3");
  }

  /** Marks every answer of the bot with this label as late in the stored results. */
  private void makeLate(String label) throws IOException {
    String seat = "(\"bot\":\"" + label + "\",\"failure\":null,\"turns\":(\\d+),\"late\":)0";
    Files.writeString(results(), Files.readString(results()).replaceAll(seat, "$1$2"));
  }

  @Test
  void aLateCaseIsWorthNothingAndSetsNoBest() throws IOException {
    Contest contest = numbered(3);
    contest
        .run(
            "arena",
            contest.bot("slow", "echo 9"),
            contest.bot("quick", "echo 5"),
            "--out=" + results(),
            "--threads=1")
        .quietOutput();
    makeLate("slow");
    assertThat(report().at("/bots/0/relativeScore/mean").asDouble()).isZero();
    assertThat(report().at("/bots/1/relativeScore/mean").asDouble()).isEqualTo(1);
    assertThat(Ran.yomi("report", results().toString()).quietOutput())
        .contains("slow was late in 3 games", "quick leads");
  }

  @Test
  void theSprtAcceptsNoWinnerThatWasLate() throws IOException {
    String[] args = {
      "arena",
      "uttt",
      "slow=uct:nodes=600",
      "quick=uct:nodes=5",
      "--sprt=0,150",
      "--out=" + results()
    };
    assertThat(Ran.yomi(args).quietOutput()).contains("H1 accepted");
    makeLate("slow");
    assertThat(Ran.yomi(args).quietOutput())
        .contains("slow was late", "no verdict, since the winner was late");
  }
}
