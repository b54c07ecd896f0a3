package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that release 0.1.0 stored, and files at the edge of what the commands can name or hold. */
@DisabledOnOs(OS.WINDOWS)
class StoredRunsTest {
  // A program's fingerprint covers its command, so this path must stay as it is.
  private static final Path STORED = Path.of("src/test/resources/resume-0.1.0");
  private static final String WAIT = "=exec:" + STORED + "/wait.sh";

  @TempDir Path folder;

  private Path copy(String name) throws IOException {
    return Files.copy(STORED.resolve(name), folder.resolve(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"witchbrew", "codealamode", "coins"})
  void programsPlayingABuiltInGameCarryOn(String game) throws IOException {
    String out = "--out=" + copy(game + ".jsonl");
    for (int stored = 2; stored <= 3; stored++) {
      Ran ran = Ran.yomi("arena", game, "a" + WAIT, "b" + WAIT, "--games=3", "--json", out);
      assertThat(ran.json().get("resumedGames").asInt()).isEqualTo(stored);
    }
    assertThat(Ran.yomi("arena", game, "a" + WAIT + " x", "b" + WAIT, out).err())
        .contains("line 1: the bot a has changed");
  }

  @Test
  void yomisOwnBotsAreRefusedWithTheReason() throws IOException {
    Path results = copy("random.jsonl");
    Path state = copy("beam.json.state");
    Ran arena = Ran.yomi("arena", "witchbrew", "random:nodes=1", "--out=" + results);
    String out = "--out=" + folder.resolve("beam.json");
    Ran tune = Ran.yomi("tune", "witchbrew", "beam:nodes=100", "--games=40", out);
    for (Ran ran : List.of(arena, tune)) {
      assertThat(ran.status()).isEqualTo(2);
      assertThat(ran.err()).hasLineCount(1).contains("comes with Yomi", "release 0.1.0");
    }
    assertThat(results).hasSameBinaryContentAs(STORED.resolve("random.jsonl"));
    assertThat(state).hasSameBinaryContentAs(STORED.resolve("beam.json.state"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"run 1,b.json", "a,b=\"c\",.json", "t.json "})
  void tunePrintsABotThatCanBePlayed(String name) {
    String out = folder.resolve(name).toString();
    String printed =
        Ran.yomi("tune", "witchbrew", "beam:nodes=50", "--games=10", "--out", out)
            .noting("note: the final check can show a gain only with 120 games or more")
            .quietOutput();
    String bot = printed.substring(printed.indexOf("as '") + 4, printed.lastIndexOf('\''));
    assertThat(bot).startsWith("beam:@");
    assertThat(Ran.yomi("play", "witchbrew", bot + ",nodes=50").quietOutput()).contains("beam");
  }

  @ParameterizedTest
  @CsvSource({
    "verify, '\"\",', 'line 1: too large for the JVM''s memory limit'",
    "view, '\"\",', 'line 1: too large for the JVM''s memory limit'",
    "view, <, 'the JVM''s memory limit'",
    "verify, x, '1 games, 1 differ'"
  })
  void aHugeRecordingWorksOrNamesTheLimit(String command, String part, String expected)
      throws Exception {
    String bulk = part.repeat(16_000_000 / part.length());
    String recording =
        """
        {"game":"coins","seed":1,"league":1,"scores":[0],
         "exchanges":[{"player":0,"output":"","input":[%s]}]}
        """
            .formatted(part.length() > 1 ? bulk + "\"\"" : '"' + bulk + '"');
    List<String> words = new ArrayList<>(Ran.launcher());
    words.add(1, "-Xmx256m");
    words.addAll(List.of(command, Files.writeString(folder.resolve("r"), recording).toString()));
    words.addAll(command.equals("view") ? List.of("-o", folder + "/r.html") : List.of());
    Process yomi = new ProcessBuilder(words).redirectErrorStream(true).start();
    assertThat(yomi.inputReader().lines()).hasSizeLessThan(3).last().asString().contains(expected);
  }
}
