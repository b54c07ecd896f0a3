package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchRunner;
import dev.yomi.arena.tuning.Tuner;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Carries on with what release 0.2.0 stored for a user's own game and bots. */
class ReleasedProjectTest {
  private static final Path RELEASED = Path.of("src/test/resources/release-0.2.0");
  private static final Path OWN_CLASSES = RELEASED.resolve("own.jar");

  // Two turns, and what the release answered with its weights: a move, and its value in hundredths.
  private static final String TURNS = "6 1\n2 4\n";
  private static final List<String> STUDENTS_ANSWERS = List.of("COLLECT 576b", "COLLECT 871b");

  private final ObjectMapper mapper = new ObjectMapper();

  @TempDir Path folder;

  @Test
  void resultsAreReportedAndResumed() throws IOException {
    Path results = copy("results.jsonl");
    JsonNode report = json("report", results, "--json");
    assertThat(report.get("bots").findValues("score"))
        .map(score -> score.get("mean").asDouble())
        .containsExactly(14.0, 6.5);

    String[] bots = {"saver:late=4,nodes=1", "saver:late=1,nodes=1"};
    JsonNode run =
        json("arena", "savings", bots[0], bots[1], "--games=6", "--out", results, "--json");
    assertThat(run.get("resumedGames").asInt()).isEqualTo(4);
    assertThat(run.get("seedScores").findValues("scores")).hasToString("[[16,7], [12,6], [16,7]]");
    assertThat(Files.readAllLines(results))
        .hasSize(6)
        .startsWith(Files.readAllLines(RELEASED.resolve("results.jsonl")).toArray(String[]::new));
  }

  @Test
  void aParameterFileIsPlayedWith() throws IOException {
    String bot = "saver:nodes=1,@" + RELEASED.resolve("tuned.json");
    assertThat(json("play", "savings", bot, "--seed=1", "--json").get("scores"))
        .hasToString("[16]");
  }

  @Test
  void tuningPlaysOnlyTheMatchesThatAreLeftAndEndsAsTheReleaseDid() throws IOException {
    copy("tuned.json.state");
    Path tuned = folder.resolve("tuned.json");
    List<Match> played = new ArrayList<>();
    try (var loader = new URLClassLoader(new URL[] {OWN_CLASSES.toUri().toURL()})) {
      Catalog catalog = Catalog.load(loader);
      Tuner.builder(catalog, "savings", BotSpec.parse("saver:nodes=1"))
          .games(200)
          .outputFile(tuned)
          .build()
          .run(
              (matches, listener) -> {
                played.addAll(matches);
                MatchRunner.local(catalog, 1).run(matches, listener);
              });
    }
    assertThat(played).hasSize(200 - 8);
    assertThat(played.stream().mapToLong(Match::seed).max()).hasValue(1_000_100);
    JsonNode released = read(RELEASED.resolve("tuned.json"));
    for (String field : List.of("/parameters", "/games", "/check/start", "/check/tuned")) {
      assertThat(read(tuned).at(field)).isEqualTo(released.at(field));
    }
  }

  @Test
  void echoedTurnsRestoreParametersMemoryAndRandomDraws() throws IOException {
    String lines = Files.readString(RELEASED.resolve("echo.txt"));
    assertThat(succeed(lines, "bot", "savings", "saver").out().lines())
        .containsExactly("INVEST 12 773", "COLLECT 123 790");
  }

  @Test
  void weightsGiveTheSameValues() {
    String bot = "student:nodes=1,sign=b,weights=" + RELEASED.resolve("weights.safetensors");
    assertThat(succeed(TURNS, "bot", "savings", bot + ",warmup=false").out().lines())
        .isEqualTo(STUDENTS_ANSWERS);
  }

  @Test
  void aTrainingStateGivesBackItsWeightsAndSamplesAndTrainsOn() throws IOException {
    copy("weights.safetensors.state");
    Path weights = folder.resolve("weights.safetensors");
    Path samples = folder.resolve("samples.safetensors");
    train(256, weights, samples);
    assertThat(tensorsOf(weights)).isEqualTo(tensorsOf(RELEASED.resolve("weights.safetensors")));
    assertThat(samples).hasSameBinaryContentAs(RELEASED.resolve("samples.safetensors"));

    Ran further = train(320, weights, samples);
    assertThat(further.err()).contains("Carrying on", "256 games");
    assertThat(further.out()).contains("320 games");
    assertThat(Files.mismatch(weights, RELEASED.resolve("weights.safetensors"))).isNotNegative();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void bestScoresAreKeptUntilBeaten() throws IOException {
    Path best = copy("best.json");
    // The scorer multiplies the answer by the case's number, 5 or 9. The release's bot answered 3.
    assertThat(playCases(2, best).get("cases").findValues("best")).hasToString("[15, 27]");
    assertThat(read(best)).isEqualTo(read(RELEASED.resolve("best.json")));
    playCases(4, best);
    assertThat(read(best).get("best")).hasToString("{\"a.txt\":20,\"b.txt\":36}");
  }

  @Test
  void aFrozenBotKeepsItsParametersAndWeights() throws IOException {
    String bot = "frozen:" + RELEASED.resolve("frozen/student");
    assertThat(Ran.withInput(TURNS, "bot", "savings", bot + ":warmup=false").out().lines())
        .isEqualTo(STUDENTS_ANSWERS);
    assertThat(json("play", "savings", bot, "--seed=1", "--json").get("scores"))
        .hasToString("[12]");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFrozenProgramKeepsItsFiles() throws IOException {
    String bot = "frozen:" + RELEASED.resolve("frozen/script");
    assertThat(json("play", "savings", bot, "--seed=1", "--json").get("scores"))
        .hasToString("[16]");
  }

  /** All that follows the header, whose metadata may have grown. */
  private static ByteBuffer tensorsOf(Path file) throws IOException {
    var bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
    return bytes.position(Long.BYTES + (int) bytes.getLong(0));
  }

  private static Ran train(int games, Path weights, Path samples) {
    return succeed(
        "",
        "train",
        "savings",
        "student:nodes=1",
        "--games=" + games,
        "--check=0",
        "--force",
        "--out=" + weights,
        "--samples=" + samples);
  }

  private JsonNode playCases(int answer, Path best) throws IOException {
    String cases = "cases:" + RELEASED.resolve("cases");
    String scorer = "--scorer=sh " + RELEASED.resolve("multiply.sh") + " {in} {out}";
    return json("arena", cases, "exec:echo " + answer, scorer, "--best=" + best, "--json");
  }

  private Path copy(String name) throws IOException {
    return Files.copy(RELEASED.resolve(name), folder.resolve(name));
  }

  private JsonNode read(Path file) throws IOException {
    return mapper.readTree(file.toFile());
  }

  private JsonNode json(Object... arguments) throws IOException {
    return mapper.readTree(succeed("", arguments).out());
  }

  /** Stderr need not be empty: it may note that Yomi's code under a bot has changed. */
  private static Ran succeed(String input, Object... arguments) {
    List<String> words = new ArrayList<>(List.of("--classpath", OWN_CLASSES.toString()));
    for (Object argument : arguments) {
      words.add(argument.toString());
    }
    Ran ran = Ran.withInput(input, words.toArray(String[]::new));
    assertThat(ran.status()).as(ran.err()).isZero();
    return ran;
  }
}
