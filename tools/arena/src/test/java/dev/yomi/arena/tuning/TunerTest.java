package dev.yomi.arena.tuning;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TunerTest {
  private static final String SAFE = "thrower:nodes=1,risk=0";
  private static final Map<String, String> BEST =
      Map.of("aim", "4", "lift", "0", "force", "400", "spin", "true");

  @TempDir Path folder;
  private Catalog catalog = darts(1);
  private final List<Match> played = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(longs = {1, 100_000, -5_000_000})
  void closesMostOfTheDistanceToAKnownOptimum(long seed) {
    TuningReport report = run(tuner(SAFE).games(2000).firstSeed(seed));

    assertThat(miss(report.bot())).isLessThan(0.25 * miss(BotSpec.parse(SAFE)));
    FinalCheck check = report.check().orElseThrow();
    assertThat(check.isImprovement()).isTrue();
    double truth =
        1000 * (Math.pow(miss(BotSpec.parse(SAFE)), 2) - Math.pow(miss(report.bot()), 2));
    assertThat(Math.abs(check.gain().mean() - truth)).isLessThan(4 * check.gain().standardError());
  }

  @Test
  void learnsFromWinsAgainstAnOpponentThatItNeverBeatsAtFirst() {
    catalog = darts(2);
    BotSpec champion = BotSpec.parse(SAFE).withParameters(BEST);

    TuningReport report =
        run(tuner(SAFE).against(List.of(champion)).startingFrom(Map.of("aim", "-10")).games(3000));

    assertThat(report.objective()).isEqualTo(Objective.WINS);
    assertThat(report.check().orElseThrow().start().mean()).isLessThan(0.02);
    assertThat(report.check().orElseThrow().tuned().mean()).isGreaterThan(0.4);
  }

  @Test
  void claimsNoGainFromTheOptimum() {
    assertThat(run(tuner(SAFE).startingFrom(BEST).games(500)).check().orElseThrow().isImprovement())
        .isFalse();
  }

  @Test
  void aGainInWinsStaysPossibleOnFewSeeds() {
    catalog = darts(2);

    List<Double> lows =
        LongStream.range(0, 10)
            .mapToObj(seed -> run(tuner(SAFE).games(10).firstSeed(100 * seed)))
            .map(report -> report.check().orElseThrow().gain().low())
            .toList();

    assertThat(lows).contains(-1.0).allMatch(low -> low >= -1);
  }

  @Test
  void aFailureIsNotALowScore() {
    TuningReport report = run(tuner("thrower:nodes=1").only(List.of("risk")).games(600));

    assertThat(Double.parseDouble(report.parameters().get("risk"))).isBetween(0.2, 0.5);
    assertThat(report.parameters()).containsEntry("aim", "-6");
  }

  @Test
  void pairsShareASeedAndSeatAndTheCheckUsesFreshSeeds() {
    catalog = darts(3);
    List<BotSpec> others = List.of(BotSpec.parse("a=" + SAFE), BotSpec.parse("b=" + SAFE));

    run(tuner("me=" + SAFE).against(others).games(120));

    assertThat(played).hasSize(120);
    for (int i = 0; i < played.size(); i += 2) {
      assertThat(played.get(i).seed()).isEqualTo(played.get(i + 1).seed());
      assertThat(labels(played.get(i))).isEqualTo(labels(played.get(i + 1)));
    }
    assertThat(played.stream().map(TunerTest::labels).distinct()).hasSize(6);
    assertThat(played.subList(96, 120).stream().map(Match::seed))
        .doesNotContainAnyElementsOf(played.subList(0, 96).stream().map(Match::seed).toList());
  }

  @Test
  void theOutputHoldsFixedValuesButNoBudgetAndSurvivesEditing() throws Exception {
    Path file = folder.resolve("tuned.json");

    TuningReport report = run(tuner("thrower:nodes=1,ms=5,force=77").games(100).outputFile(file));

    assertThat(played)
        .allMatch(match -> match.bots().get(0).parameters().get("force").equals("77"));
    assertThat(report.parameters()).containsOnlyKeys("aim", "lift", "force", "spin", "risk");
    Files.writeString(file, Files.readString(file).replace("\n", "\r\n"), UTF_16);
    assertThat(catalog.parameters("darts", BotSpec.parse("thrower:nodes=1,ms=5,@" + file)))
        .hasToString(catalog.parameters("darts", report.bot()).toString());
    assertThat(folder.resolve("tuned.json.state")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 133, 290})
  void resumesToTheSameResultRepeatingNothing(int stopAfter) throws Exception {
    String whole = run(tuner(SAFE).games(300)).toJson();
    played.clear();
    Tuner.Builder tuner = tuner(SAFE).games(300).outputFile(folder.resolve("tuned.json"));

    assertThat(runUntil(tuner, stopAfter).check()).isEmpty();
    assertThat(folder.resolve("tuned.json")).content().contains("\"finished\" : false");
    Files.writeString(folder.resolve("tuned.json.state"), "{\"format\":1,\"mat", APPEND);
    played.clear();

    assertThat(run(tuner).toJson()).isEqualTo(whole);
    assertThat(played).hasSize(300 - stopAfter);
  }

  @Test
  void anUnfinishedRunKeepsAFinishedFileAndRefusesOtherSettings() throws Exception {
    Path file = Files.writeString(folder.resolve("tuned.json"), "{\"parameters\":{\"aim\":1}}");
    runUntil(tuner(SAFE).games(300).outputFile(file), 50);
    String state = Files.readString(folder.resolve("tuned.json.state"));

    assertThatThrownBy(() -> run(tuner(SAFE).games(400).outputFile(file)))
        .hasMessageContaining("another number of games");
    assertThatThrownBy(() -> run(tuner(SAFE + ",nodes=2").games(300).outputFile(file)))
        .hasMessageContaining("another version of thrower");
    assertThat(file).hasContent("{\"parameters\":{\"aim\":1}}");
    assertThat(folder.resolve("tuned.json.state")).hasContent(state);
  }

  @Test
  void namesWhatIsWrongBeforeAnyGame() {
    Map.of(
            tuner(SAFE).startingFrom(Map.of("aim", "11")), "aim must be a number from -10 to 10",
            tuner(SAFE).startingFrom(Map.of("ame", "1")), "unknown parameter \"ame\"",
            tuner(SAFE).only(List.of("risk")), "cannot tune \"risk\"",
            tuner(SAFE + ",aim=0,lift=0,force=1,spin=on"), "is held fixed",
            tuner(SAFE).games(5), "games must be at least 6",
            tuner(SAFE).objective(Objective.WINS), "has one seat",
            tuner("exec:./bot"), "--param")
        .forEach(
            (tuner, cause) ->
                assertThatThrownBy(tuner::build)
                    .isInstanceOf(ArenaException.class)
                    .hasMessageContaining(cause));
  }

  private static Catalog darts(int seats) {
    return Catalog.of(List.of(new Darts(seats)), List.of(new Darts.Thrower()));
  }

  private Tuner.Builder tuner(String bot) {
    return Tuner.builder(catalog, "darts", BotSpec.parse(bot));
  }

  private TuningReport run(Tuner.Builder tuner) {
    return runUntil(tuner, Integer.MAX_VALUE);
  }

  /** Notes each match that it is asked for, and is interrupted after that many results. */
  private TuningReport runUntil(Tuner.Builder tuner, int results) {
    int[] left = {results};
    MatchRunner runner =
        (matches, listener) -> {
          played.addAll(matches);
          MatchRunner.local(catalog, 2)
              .run(matches, (index, result) -> listener.finished(index, result) && --left[0] > 0);
          if (left[0] == 0) {
            throw new InterruptedException();
          }
        };
    TuningReport report = tuner.build().run(runner);
    assertThat(Thread.interrupted()).isEqualTo(report.check().isEmpty());
    return report;
  }

  private double miss(BotSpec bot) {
    return Darts.miss(catalog.parameters("darts", bot));
  }

  private static List<String> labels(Match match) {
    return match.bots().stream().map(BotSpec::label).toList();
  }
}
