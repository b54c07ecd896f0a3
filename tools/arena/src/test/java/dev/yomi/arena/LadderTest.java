package dev.yomi.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.ResultJson;
import dev.yomi.arena.report.Reports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class LadderTest {
  private final List<String> notes = new ArrayList<>();
  private final Catalog catalog =
      Toy.catalog(
              new Toy.Factory("duel", "rude", values -> turn -> "no"),
              new Toy.Factory("team", "rude", values -> turn -> "no"))
          .withNotes(notes::add);

  @TempDir Path folder;

  /** A result line, whose seats are written as "a=3 b/HASH=1 c=failed". */
  private static ObjectNode result(String game, int seed, String seats) {
    ObjectNode line = Json.newDocument().put("game", game).put("seed", seed).put("league", 4);
    ArrayNode scores = line.putArray("scores");
    ArrayNode players = line.putArray("players");
    for (String seat : seats.split(" ", -1)) {
      String[] parts = seat.split("[/=]", -1);
      boolean failed = seat.endsWith("=failed");
      scores.add(failed ? -1 : Long.parseLong(parts[parts.length - 1]));
      ObjectNode player = players.addObject().put("bot", parts[0]);
      ResultJson.writeTimes(TurnTimes.NONE, player.put("failure", failed ? "crashed" : null));
      player.put("fingerprint", parts.length == 3 ? parts[1] : "0123456789abcdef");
    }
    return line;
  }

  /** A file with, for each seed, the games that the function lists between commas. */
  private Path file(String game, int seeds, IntFunction<String> games) throws IOException {
    List<String> lines = new ArrayList<>();
    for (int seed = 0; seed < seeds; seed++) {
      for (String seats : games.apply(seed).split(", ", -1)) {
        lines.add(Json.write(result(game, seed, seats)));
      }
    }
    return Files.write(Files.createTempFile(folder, "run", ".jsonl"), lines);
  }

  private Ladder read(Path... files) {
    return Ladder.read(catalog, List.of(files), false);
  }

  private static List<List<String>> order(Ladder ladder) {
    return ladder.groups().stream()
        .map(group -> group.stream().map(rating -> rating.standing().bot()).toList())
        .toList();
  }

  private static String threeToOne(String better, String worse, int seed) {
    return better + "=" + (seed % 4 == 0 ? 0 : 2) + " " + worse + "=1";
  }

  @Test
  void botsThatNeverMetAreRankedThroughOneThatMetBoth() throws IOException {
    Ladder ladder =
        read(
            file("duel", 400, seed -> threeToOne("b", "c", seed)),
            file("duel", 400, seed -> threeToOne("a", "b", seed + 1)));
    assertThat(order(ladder)).containsExactly(List.of("a", "b", "c"));
    List<Rating> ratings = ladder.groups().get(0);
    assertThat(ratings.get(0).elo().mean()).isCloseTo(400 * Math.log10(3), within(1.0));
    assertThat(ratings.get(1).elo().mean()).isCloseTo(0, within(1e-6));
    // The binomial error of 75% over 400 games is 2.165 points, and 20.06 Elo.
    assertThat(ratings.get(0).lead().orElseThrow().standardError()).isCloseTo(20.06, within(0.1));
    assertThat(ratings.get(2).lead()).isEmpty();
  }

  @Test
  void gamesThatRepeatASeedDoNotNarrowTheInterval() throws IOException {
    Path once = file("duel", 100, seed -> threeToOne("a", "b", seed));
    Path mirrored = file("duel", 100, seed -> "b=1 a=" + (seed % 4 == 0 ? 0 : 2));
    Ladder both = read(once, mirrored, once);
    assertThat(both.games()).isEqualTo(200);
    assertThat(both.groups().get(0).get(0).elo().standardError())
        .isCloseTo(read(once).groups().get(0).get(0).elo().standardError(), within(0.01));
  }

  @Test
  void aTableOfFourCountsEveryPlaceAndItsTies() throws IOException {
    Ladder ladder =
        read(file("duel", 20, seed -> seed % 4 == 0 ? "d=3 c=2 b=2 a=1" : "a=9 b=5 c=5 d=failed"));
    assertThat(order(ladder)).containsExactly(List.of("a", "c", "b", "d"));
    Estimate tied = ladder.groups().get(0).get(1).lead().orElseThrow();
    assertThat(tied.mean()).isCloseTo(0, within(1e-6));
    assertThat(tied.low()).isNegative();
    assertThat(tied.high()).isPositive();
  }

  @Test
  void botsThatWinOrLoseEverythingHaveOpenIntervalsAndDoNotBlurTheRest() throws IOException {
    Path middle = file("duel", 200, seed -> threeToOne("a", "b", seed));
    Path ends = file("duel", 200, seed -> "top=1 a=0, top=1 b=0, a=1 last=0, b=1 last=0");
    Ladder ladder = read(middle, ends);
    assertThat(order(ladder)).containsExactly(List.of("top", "a", "b", "last"));
    List<Rating> ratings = ladder.groups().get(0);
    assertThat(ratings).map(Rating::isAnchor).containsExactly(false, true, true, false);
    assertThat(ratings.get(0).elo().low()).isBetween(600.0, 1000.0);
    assertThat(ratings.get(0).elo().high()).isInfinite();
    assertThat(ratings.get(3).elo().low()).isInfinite();
    assertThat(ratings.get(3).elo().high()).isBetween(-1000.0, -600.0);
    Estimate alone = read(middle).groups().get(0).get(0).elo();
    assertThat(ratings.get(1).elo().low()).isCloseTo(alone.low(), within(3.0));
  }

  @Test
  void aLongChainOfCleanSweepsKeepsItsOrder() throws IOException {
    List<String> bots = IntStream.range(0, 40).mapToObj(n -> "v" + n).toList();
    List<String> games =
        IntStream.range(0, 39).mapToObj(n -> "v" + n + "=1 v" + (n + 1) + "=0").toList();
    assertThat(order(read(file("duel", 50, seed -> String.join(", ", games)))))
        .containsExactly(bots);
  }

  @Test
  void groupsThatNeverMetAreRatedApart() throws IOException {
    Ladder ladder = read(file("duel", 8, seed -> "x=0 y=1, c=1 b=2, a=3 b=2, solo=1 solo=2"));
    assertThat(order(ladder)).containsExactly(List.of("a", "b", "c"), List.of("y", "x"));
    assertThat(ladder.standings()).map(Standing::bot).contains("solo");
  }

  @Test
  void aNewcomerWithOneSeedHasNoIntervalAndLeavesTheOthersTheirs() throws IOException {
    Ladder ladder =
        read(
            file("duel", 99, seed -> threeToOne("a", "b", seed)),
            file("duel", 1, seed -> "new=1 a=1"));
    assertThat(ladder.groups().get(0))
        .allMatch(
            rating -> Double.isNaN(rating.elo().low()) == rating.standing().bot().equals("new"));
  }

  @Test
  void oneSeatResultsMeetOnTheirSeedsWhicheverWayTheScoresRun() throws IOException {
    Path cheap = file("shot", 5, seed -> "cheap=" + seed);
    Path dear = file("shot", 9, seed -> "dear=" + (seed + 1) + ", broken=failed");
    assertThat(order(read(dear, cheap))).containsExactly(List.of("cheap", "dear", "broken"));
    assertThat(notes).isEmpty();

    Path unknown = file("golf", 5, seed -> "low=1 high=2");
    assertThat(order(read(unknown))).containsExactly(List.of("high", "low"));
    assertThat(notes).singleElement().asString().contains("golf", "--minimize");
    assertThat(order(Ladder.read(catalog, List.of(unknown), true)).get(0)).startsWith("low");
    Files.writeString(
        unknown, Json.write(result("exec:golf", 1, "high=2 low=1").put("lowerIsBetter", true)));
    assertThat(order(read(unknown))).containsExactly(List.of("low", "high"));
  }

  @Test
  void versionsUnderOneLabelAreRatedApartUnlessOnlyYomiChanged() throws IOException {
    Ladder ladder =
        read(
            file("duel", 4, seed -> "new/aaaaaaaa-1=0 base/cccccccc-1=1"),
            file("duel", 4, seed -> "new/bbbbbbbb-2=2 base/cccccccc-2=1"));
    assertThat(order(ladder)).containsExactly(List.of("new@bbbbbb", "base", "new@aaaaaa"));
    assertThat(notes).singleElement().asString().contains("new stands for 2 versions");
  }

  @Test
  void aRunResumedFromTheFirstReleaseHasOneVersionOfEachBot() throws IOException {
    Path resumed = file("duel", 4, seed -> seed < 2 ? "a/1111=1 b=0" : "a/2222-3333=1 b=0");
    assertThat(order(read(resumed))).containsExactly(List.of("a", "b"));
  }

  @Test
  void aHalfWrittenLineIsLeftOutAndOtherGamesAreRefused() throws IOException {
    Path file = file("duel", 3, seed -> "a=1 b=0");
    String cut = Files.readString(file) + "{\"format\":1,\"game\":\"du";
    assertThat(read(Files.writeString(file, cut)).games()).isEqualTo(3);
    assertThat(file).hasContent(cut);
    assertThat(notes).singleElement().asString().contains("half-written");
    Path other = file("team", 1, seed -> "a=1 b=0 c=0");
    assertThatThrownBy(() -> read(file, other))
        .hasMessageContainingAll(other + ", line 1", "team in league 4", "duel in league 4");
    assertThatThrownBy(() -> read(Files.writeString(other, ""))).hasMessageContaining("no result");
  }

  private static String onCase(String folder, int seed, String name, String text, String seat) {
    ObjectNode line = result("cases:" + folder, seed, seat).put("lowerIsBetter", true);
    return Json.write(line.put("case", name).put("caseFingerprint", text));
  }

  @Test
  void casesMeetByNameAndContentsAndHaveRelativeScores() throws IOException {
    List<String> lines =
        List.of(
            onCase("in", 0, "b.txt", "b", "steady=100"),
            onCase("in", 1, "c.txt", "c", "steady=10"),
            onCase("in", 2, "d.txt", "d", "steady=1"),
            onCase("./in", 1, "b.txt", "b", "wild=50"),
            onCase("./in", 2, "c.txt", "c", "wild=failed"),
            onCase("./in", 3, "d.txt", "edited", "wild=1000"));
    CaseReport cases =
        read(Files.write(folder.resolve("cases.jsonl"), lines)).cases().orElseThrow();
    assertThat(cases.cases()).containsExactly("b.txt", "c.txt");
    assertThat(cases.relativeScore("steady").mean()).isEqualTo(0.75);
    assertThat(cases.relativeScore("wild").mean()).isEqualTo(0.5);
  }

  private ArenaReport run(Arena.Builder arena) {
    return arena.graceMillis(30_000).build().run(MatchRunner.local(catalog, 2));
  }

  private Arena.Builder arena(String game, int bots) {
    String[] named = new String[bots];
    for (int bot = 0; bot < bots; bot++) {
      named[bot] = "b%d=number:nodes=1,noise=20,seed=%d,base=%d".formatted(bot, bot, 4 * bot);
    }
    return Arena.builder(catalog, game, Toy.bots(named));
  }

  @Test
  void anArenaAndItsFileGiveTheSameLadder() {
    Path file = folder.resolve("results.jsonl");
    Ladder played = run(arena("team", 4).games(240).resultFile(file)).ladder();
    assertThat(order(played)).containsExactly(List.of("b3", "b2", "b1", "b0"));
    assertThat(read(file).groups().get(0).get(0).elo().low())
        .isCloseTo(played.groups().get(0).get(0).elo().low(), within(1e-6));
  }

  @Test
  void aGauntletPlaysOnlyTheFirstBotsTables() {
    assertThat(run(arena("duel", 4).gauntlet().games(12)).standings())
        .map(Standing::games)
        .containsExactly(12L, 4L, 4L, 4L);
    assertThat(run(arena("team", 4).gauntlet().games(9)).standings())
        .map(Standing::games)
        .containsExactly(9L, 6L, 6L, 6L);
    assertThat(run(arena("shot", 3).gauntlet().games(6)).standings())
        .map(Standing::games)
        .containsExactly(2L, 2L, 2L);
    assertThat(notes).isEmpty();
  }

  @Test
  void aRunTooShortToSeatEveryBotSaysSo() {
    assertThat(Reports.text(run(arena("duel", 8).games(10)).ladder()))
        .contains("The run was too short to seat b5, b6, b7.");
  }

  @Test
  void thereIsNoEloWhenAFailureDecidedEveryMeeting() {
    ArenaReport report = run(Arena.builder(catalog, "duel", Toy.bots("rude", "number")).games(4));
    assertThat(report.ladder().groups()).isEmpty();
    assertThat(report.comparisons().get(0).elo().mean()).isNaN();
    assertThat(report.standings().get(0).failureCauses())
        .containsOnlyKeys("not a number")
        .containsValue(4L);

    List<BotSpec> three = Toy.bots("rude", "number", "two=number:base=2");
    assertThat(order(run(Arena.builder(catalog, "team", three).games(6)).ladder()))
        .containsExactly(List.of("two", "number", "rude"));
  }
}
