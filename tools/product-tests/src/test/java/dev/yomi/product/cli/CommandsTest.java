package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.yomi.arena.Catalog;
import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class CommandsTest {
  private static final String RANDOM = "random:nodes=1";

  @TempDir Path folder;

  @Test
  void listsGamesAndBotsAndTheParametersOfAGameThatIsNamed() {
    assertThat(Ran.yomi("list").quietOutput())
        .contains("witchbrew (2 seats)", "codealamode (3 seats)", "  beam: ")
        .doesNotContain("width=", "nodes=0");
    assertThat(Ran.yomi("list", "witchbrew").quietOutput())
        .contains("  beam: ", "width=", "nodes=0")
        .doesNotContain("codealamode");
  }

  @Test
  void helpNamesTheCommandsAndTheirOptions() {
    assertThat(Ran.yomi("--help").quietOutput()).contains("arena", "referee", "--classpath");
    assertThat(Ran.yomi("help", "referee").quietOutput()).contains("-p1", "--grace");
  }

  @Test
  void tellsItsVersion() {
    assertThat(Ran.yomi("--version").quietOutput()).matches("yomi \\d+\\.\\d+\\.\\d+\\S*\\R");
  }

  @Test
  void playTellsTheStoryAndItsRecordingVerifies() throws IOException {
    Path file = folder.resolve("game.jsonl");
    String story =
        Ran.yomi(
                "play",
                "witchbrew",
                "me=dijkstra:nodes=5000",
                RANDOM,
                "--seed",
                "seed=-123",
                "--record",
                file.toString())
            .quietOutput();
    assertThat(story).contains("seed -123", "me brews", "me wins.");
    assertThat(Ran.yomi("verify", file.toString()).quietOutput().strip())
        .isEqualTo("1 games, 0 differ");

    Files.writeString(file, Files.readString(file).replaceFirst("BREW", "STEW"));
    Ran altered = Ran.yomi("verify", file.toString());
    assertThat(altered.status()).isEqualTo(1);
    assertThat(altered.out()).contains("game.jsonl, line 1", "STEW", "1 games, 1 differ");
  }

  @Test
  void oneBotFillsEverySeat() throws IOException {
    JsonNode result = Ran.yomi("play", "codealamode", RANDOM, "--json", "--league", "9").json();
    assertThat(result.findValuesAsText("bot")).containsExactly(RANDOM, RANDOM, RANDOM);
    assertThat(result.get("rounds")).hasSize(3);
  }

  @Test
  void botAnswersAPastedTurnAndNamesAGarbledLine() {
    List<String> turn = Catalog.load().game("witchbrew").newReferee(1, 4).input();
    Ran pasted = Ran.withInput(String.join("\r\n", turn), "bot", "witchbrew", "beam:nodes=100");
    assertThat(pasted.out()).startsWith("LEARN").hasLineCount(1);
    Ran cut = Ran.withInput(String.join("\n", turn.subList(0, 3)), "bot", "witchbrew", RANDOM);
    assertThat(cut.status()).isEqualTo(2);
    assertThat(cut.err()).startsWith("yomi: line 4: expected").hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "frolic | commands: list",
        "play | GAME",
        "play chess | known: 2048, codealamode,",
        "play witchbrew bean | known: beam,",
        "play witchbrew beam:wdth=3 | known: spells,",
        "play witchbrew beam:@none.json | none.json: no such file",
        "play witchbrew beam beam beam | 2 seats",
        "play witchbrew --seed x | not a whole number",
        "play witchbrew --league 0 | at least 1",
        "play witchbrew --record no/such/file | there is no folder",
        "play witchbrew --record target/a --html target/./a | both name",
        "verify none.jsonl | no such file",
        "bot witchbrew exec:cat | a built-in bot is needed",
        "arena witchbrew beam exec:./none | cannot start",
        "arena witchbrew beam bfs --games 0 | at least 1",
        "arena witchbrew beam bfs --threads 0 | threads must be",
        "arena witchbrew beam bfs --sprt 5 | ELO0,ELO1",
        "arena witchbrew beam bfs --sprt 5,-5 | below",
        "arena witchbrew beam --sprt 0,5 | two bots",
        "referee witchbrew -p2 cat | not -p1",
        "--classpath nowhere list | nowhere"
      })
  void badUsageIsOneLineAndStatusTwo(String command, String cause) {
    Ran ran = Ran.yomi(command.split(" "));
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.out()).isEmpty();
    assertThat(ran.err()).hasLineCount(1).contains(cause);
  }

  @Test
  void aWorstLossCanBePlayedAgain() throws IOException {
    String[] arena = {
      "arena", "witchbrew", RANDOM, "bfs:nodes=500", "--games", "6", "--league", "3"
    };
    JsonNode loss = Ran.yomi(ObjectArrays.concat(arena, "--json")).json().at("/worstLosses/0");
    String command = loss.get("command").asText();
    assertThat(Ran.yomi(arena).quietOutput())
        .contains("6 games on 3 seeds", "Elo -", "median", command);
    JsonNode again = Ran.yomi((command + " --json").substring("yomi ".length()).split(" ")).json();
    assertThat(again.get("scores")).isEqualTo(loss.get("scores"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-d seed=-5", "-seed -5 -league 2"})
  @DisabledOnOs(OS.WINDOWS)
  void refereeSpeaksTheLeagueToolsConventions(String options) throws IOException {
    String earlier = "{\"errors\":{\"0\":[\"" + "x".repeat(10_000) + "\"]},\"scores\":{\"0\":1}}";
    Path log = Files.writeString(folder.resolve("log.json"), earlier);
    String[] start = {
      "referee",
      "witchbrew",
      "-p1",
      "sh -c 'echo hello >&2; exec yes WAIT'",
      "-p2",
      "false",
      "--grace",
      "60000",
      "-l",
      log.toString()
    };
    Ran ran = Ran.yomi(ObjectArrays.concat(start, options.split(" "), String.class));
    assertThat(ran.quietOutput()).isEqualTo("0\n-1\n");
    assertThat(Files.readString(log))
        .contains(
            "\"seed\":-5,\"scores\":{\"0\":0,\"1\":-1},\"errors\":{\"0\":[\"hello\"],\"1\":[null]}");
  }

  @Test
  void aGameOnTheClassPathNeedsNoReferee() throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(BotFactory.class.getName()), Parrot.class.getName());
    String path = folder.toString();
    assertThat(Ran.yomi("--classpath", path, "list").quietOutput())
        .contains("dayone (no referee)", "  parrot");
    assertThat(Ran.withInput("hi\n", "--classpath", path, "bot", "dayone", "parrot:nodes=1").out())
        .isEqualTo("hi\n");
    assertThat(Ran.yomi("--classpath", path, "play", "dayone").err()).contains("no referee");
  }

  public static final class Parrot implements BotFactory {
    @Override
    public String game() {
      return "dayone";
    }

    @Override
    public String name() {
      return "parrot";
    }

    @Override
    public Bot create(Parameters parameters) {
      return turn -> turn.input().nextLine("anything");
    }
  }

  @Test
  void anEmptyFileOfTurnsIsNamed() throws IOException {
    Path file = Files.createFile(folder.resolve("turn.txt"));

    Ran ran = Ran.yomi("bot", "witchbrew", "beam", "--input", file.toString());

    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains(file + " is empty");
  }
}
