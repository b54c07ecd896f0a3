package dev.yomi.product.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.arena.internal.io.OutputLock;
import dev.yomi.learn.Features;
import dev.yomi.learn.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code yomi train} leaves in its output file, and which weights it says to play. */
@Tag("slow")
class TrainedOutputTest {
  private static final Path SHIPPED =
      Path.of("../../examples/src/main/resources/dev/yomi/examples/uttt/weights.safetensors");

  @TempDir Path folder;
  private Path out;

  @BeforeEach
  void nameTheOutput() {
    out = folder.resolve("w.bin");
  }

  @Test
  void goodWeightsSurviveARunThatDidNotStartFromThem() throws IOException {
    Files.copy(SHIPPED, out);

    String text =
        train("learned:nodes=200,weights=none --against uct:nodes=300 --games 1 --check 30").out();

    assertThat(out).hasSameBinaryContentAs(SHIPPED);
    assertThat(text)
        .contains("are worse than those in " + out, "are in " + folder.resolve("w.new.bin"))
        .contains("Keep playing learned:weights=" + out)
        .doesNotContain("Play these");
  }

  @Test
  void uncheckedWeightsReplaceNothingUnlessForced() throws IOException {
    train("learned --games 64 --check 0");
    byte[] first = Files.readAllBytes(out);
    assertThat(train("learned --games 64 --check 0").out()).doesNotContain("w.new");

    assertThat(train("learned --games 65 --check 0 --json").out())
        .contains("\"weights\":\"" + folder.resolve("w.new.bin").toString().replace("\\", "\\\\"));
    byte[] second = Files.readAllBytes(folder.resolve("w.new.bin"));
    assertThat(train("learned --games 66 --check 0").out())
        .contains("w.new2.bin")
        .doesNotContain("Play these");
    assertThat(out).hasBinaryContent(first);
    assertThat(folder.resolve("w.new.bin")).hasBinaryContent(second);

    train("learned --games 66 --check 0 --force");
    assertThat(out).hasSameBinaryContentAs(folder.resolve("w.new2.bin"));
  }

  @Test
  void weightsAreNotComparedWithThemselves() {
    train("learned --games 64 --check 0");

    Ran again = train("learned:nodes=20,weights=" + out + " --games 64 --check 2 --json");

    assertThat(again.out()).contains("\"startWeights\":\"untrained\"");
    assertThat(again.err()).contains("The final check plays 2 matches");
  }

  @Test
  void weightsForOtherFeaturesAreKept() throws IOException {
    Samples<Integer> samples = Samples.of(Features.<Integer>of(5, (n, on) -> on.accept(n)));
    samples.add(1, 1);
    samples.fit(2, 1).write(out);
    byte[] other = Files.readAllBytes(out);

    assertThat(train("learned:nodes=20 --games 1 --check 2").out()).contains("do not fit this bot");
    assertThat(out).hasBinaryContent(other);
  }

  @Test
  void aSecondRunOnOneOutputIsRefused() {
    try (OutputLock unused = OutputLock.take(out)) {
      assertThat(Contest.refusal(train("learned --games 1"))).contains("by another run");
    }
    assertThat(folder).isEmptyDirectory();
  }

  private Ran train(String options) {
    List<String> words = new ArrayList<>(List.of("train", "--out", out.toString(), "uttt"));
    words.addAll(List.of(options.split(" ")));
    return Ran.yomi(words.toArray(String[]::new));
  }
}
