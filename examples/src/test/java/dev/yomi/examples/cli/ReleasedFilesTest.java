package dev.yomi.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens files that release 0.1.0 wrote. {@link StoredRunsTest} resumes its unfinished runs. */
class ReleasedFilesTest {
  private static final Path RELEASED = Path.of("src/test/resources/release-0.1.0");

  private final Catalog catalog = Catalog.load();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"witchbrew.jsonl.gz", "codealamode.jsonl.gz", "coins.jsonl"})
  void recordingIsVerifiedAndViewed(String name) {
    String file = RELEASED.resolve(name).toString();
    assertThat(Ran.yomi("verify", file).quietOutput()).contains("1 game", "0 differ");
    Path page = folder.resolve("match.html");
    Ran.yomi("view", file, "-o", page.toString()).quietOutput();
    assertThat(page).content().contains(name.substring(0, name.indexOf('.')), ":nodes=");
  }

  @Test
  void parameterFileIsPlayedWith() throws IOException {
    String bot = "beam:nodes=50,@" + RELEASED.resolve("tuned.json");
    assertThat(catalog.parameters("witchbrew", BotSpec.parse(bot)).toString())
        .contains("width=1346", "haste=0.0086");
    JsonNode result = Ran.yomi("play", "witchbrew", bot, "--seed", "1", "--json").json();
    assertThat(result.findValues("failure")).hasSize(2).allMatch(JsonNode::isNull);
  }

  @Test
  void echoedTurnsGetTheirAnswersAgain() throws IOException {
    String lines = Files.readString(RELEASED.resolve("echo.txt"));
    Ran ran = Ran.withInput(lines, "bot", "witchbrew", "beam");
    assertThat(ran.status()).isZero();
    assertThat(ran.out()).hasLineCount(2);
    assertThat(ran.err()).doesNotContain("when echoed");
  }

  /** The champions have changed, so their answers may differ. Both lines name a retired part. */
  @ParameterizedTest
  @ValueSource(strings = {"witchbrew", "codealamode"})
  void championsEchoedTurnsAreStillAnswered(String game) throws IOException {
    String lines = Files.readString(RELEASED.resolve(game + "-champion-echo.txt"));
    Ran ran = Ran.withInput(lines, "bot", game, "champion");
    assertThat(ran.status()).isZero();
    assertThat(ran.out()).hasLineCount(2);
    assertThat(ran.err()).doesNotContain("assumed");
  }

  /** One line sets each to its least value, and one to its greatest. */
  @ParameterizedTest
  @ValueSource(strings = {"witchbrew", "codealamode"})
  void championsStillTakeEveryParameterThatTheyHad(String game) throws IOException {
    for (String setting : Files.readAllLines(RELEASED.resolve(game + "-champion-parameters.txt"))) {
      BotSpec bot = BotSpec.parse("champion:" + setting);
      assertThatNoException().as(setting).isThrownBy(() -> catalog.parameters(game, bot));
    }
  }

  @Test
  void resultLineStillHasEveryField() throws IOException {
    String play = "play witchbrew beam:nodes=300,echo=true bfs:nodes=300 --seed 7 --json";
    assertThat(fields("", Ran.yomi(play.split(" ")).json()))
        .containsAll(fields("", read(RELEASED.resolve("play.json"))).toList());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void leagueLogStillHasEveryFieldAndItsScores() throws IOException {
    String bot = "sh src/test/resources/resume-0.1.0/wait.sh";
    Path log = folder.resolve("league.json");
    Ran.yomi(
            "referee",
            "witchbrew",
            "-p1",
            bot,
            "-p2",
            bot,
            "-seed",
            "3",
            "-league",
            "1",
            "-l",
            log.toString())
        .quietOutput();
    JsonNode released = read(RELEASED.resolve("league.json"));
    assertThat(fields("", read(log))).containsAll(fields("", released).toList());
    assertThat(read(log).get("scores")).isEqualTo(released.get("scores"));
  }

  private static JsonNode read(Path file) throws IOException {
    return new ObjectMapper().readTree(file.toFile());
  }

  /** The path and type of each value, such as {@code .players[].late NUMBER}. */
  private static Stream<String> fields(String path, JsonNode node) {
    if (node.isObject()) {
      return node.propertyStream().flatMap(e -> fields(path + "." + e.getKey(), e.getValue()));
    }
    return node.isArray()
        ? node.valueStream().flatMap(element -> fields(path + "[]", element))
        : Stream.of(path + " " + node.getNodeType());
  }
}
