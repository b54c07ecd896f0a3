package dev.yomi.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.MatchRunner;
import dev.yomi.arena.tuning.Tuner;
import dev.yomi.arena.tuning.TuningReport;
import dev.yomi.cli.Yomi;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuneCommandTest {
  @TempDir Path folder;

  @Test
  void itsFileServesOtherCommandsAndFewGamesShowNoGain() {
    Path file = folder.resolve("tuned.json");

    assertThat(yomi(0, "tune witchbrew beam:nodes=100,depth=5 --games 20 --out", file))
        .containsPattern("depth +5 +5\n")
        .contains("on 2 fresh seeds", "No gain");
    assertThat(yomi(0, "play witchbrew --seed 1", "beam:nodes=100,@" + file)).contains("seed 1");
    assertThat(yomi(0, "tune witchbrew beam:nodes=100 --games 10 --json --start", "@" + file))
        .startsWith("{\"format\":1");
    assertThat(yomi(2, "tune witchbrew", "beam:@" + file)).contains("--start");
  }

  @Test
  void aHandEditedMistakeIsNamed() throws Exception {
    Path file = Files.writeString(folder.resolve("a.json"), "\uFEFF{\"parameters\":{\"depth\":0}}");

    assertThat(yomi(2, "tune witchbrew beam --start", "@" + file)).contains("depth must be");
  }

  @Test
  void theLibraryGivesWhatTheCommandPrints() {
    Catalog catalog = Catalog.load();
    TuningReport report =
        Tuner.builder(catalog, "witchbrew", BotSpec.parse("beam:nodes=100"))
            .against(List.of(BotSpec.parse("bfs:nodes=100")))
            .games(40)
            .build()
            .run(MatchRunner.local(catalog, 2));

    assertThat(
            yomi(0, "tune witchbrew beam:nodes=100 --games 40 --json --against", "bfs:nodes=100"))
        .isEqualToIgnoringNewLines(report.toJson());
  }

  private static String yomi(int status, String words, Object lastWord) {
    var printed = new ByteArrayOutputStream();
    var stream = new PrintStream(printed, true, UTF_8);
    String[] args = ObjectArrays.concat(words.split(" "), lastWord.toString());
    var errors = new ByteArrayOutputStream();
    int actual =
        Yomi.run(InputStream.nullInputStream(), stream, new PrintStream(errors, true, UTF_8), args);
    assertThat(actual).as(errors.toString(UTF_8)).isEqualTo(status);
    return (status == 0 ? printed : errors).toString(UTF_8);
  }
}
