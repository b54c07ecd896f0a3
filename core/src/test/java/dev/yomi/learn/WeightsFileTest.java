package dev.yomi.learn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.learn.internal.Safetensors;
import dev.yomi.learn.internal.Weights;
import dev.yomi.learn.internal.WeightsFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files beside {@code make.py} were written by it, with the real safetensors library. */
class WeightsFileTest {
  private static final Path MADE = Path.of("src/test/resources/dev/yomi/learn");
  private static final Features<int[]> FEATURES = NetworkTest.listed(12);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"float32", "float64", "float16"})
  void theLibrarysFileGivesTheOutputsOfNumPy(String type) throws IOException {
    var value = Network.read(MADE.resolve(type + ".safetensors")).evaluation(FEATURES);
    List<String> lines = Files.readAllLines(MADE.resolve(type + ".txt"));
    assertThat(lines).hasSize(10);
    for (String line : lines) {
      String[] words = line.split(" ", -1);
      int[] on = Arrays.stream(words).skip(1).mapToInt(Integer::parseInt).toArray();
      assertThat(value.applyAsDouble(on)).isCloseTo(Double.parseDouble(words[0]), within(1e-4));
    }
  }

  private Path ours() throws IOException {
    Path file = folder.resolve("my net.safetensors");
    Network.load("dev/yomi/learn/float32.safetensors", FEATURES).write(file);
    return file;
  }

  @Test
  void writingLosesNothingAndLeavesNoOtherFile() throws IOException {
    assertThat(Network.read(ours()))
        .usingRecursiveComparison()
        .isEqualTo(Network.read(MADE.resolve("float32.safetensors")));
    assertThat(folder.toFile().list()).hasSize(1);
  }

  private static void assertRefused(Path file, String cause) {
    assertThatIOException()
        .isThrownBy(() -> Network.read(file))
        .withMessageContainingAll(file.toString(), cause);
  }

  @Test
  void aFileCutAnywhereIsRefused() throws IOException {
    byte[] whole = Files.readAllBytes(ours());
    for (int length = 1; length < whole.length; length += 3) {
      assertRefused(Files.write(folder.resolve("cut"), Arrays.copyOf(whole, length)), "cut short");
    }
  }

  @Test
  void noChangedByteBringsAnyOtherException() throws IOException {
    byte[] whole = Files.readAllBytes(ours());
    int refused = 0;
    for (int at = 0; at < whole.length; at++) {
      for (byte other : "09\"[}\\\u00ff".getBytes(ISO_8859_1)) {
        byte[] changed = whole.clone();
        changed[at] = other;
        try {
          Network.rounded(
              WeightsFile.read(Safetensors.parse("changed", changed)), Weights.EIGHT_BITS);
        } catch (IOException e) {
          assertThat(e).hasMessageStartingWith("changed: ");
          refused++;
        }
      }
    }
    assertThat(refused).isGreaterThan(1000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"yomi.format\":\"1\" | \"yomi.format\":\"2\" | it has format 2",
        "hidden.bias | hidden.bios | not [hidden.bios",
        "[5, 12] | [12, 5] | hidden.bias must have the shape [12], not [5]",
        "[5, 12] | [5, 13] | do not match its shape",
        "[5, 12] | [60   ] | its shape is [60]",
        "[1, 5] | [5, 1] | output.weight must have the shape [1, 5]",
        "F32 | I32 | but is I32",
        "[0,240] | [4,240] | overlap or leave a gap"
      })
  void aWrongHeaderIsRefusedWithItsCause(String right, String wrong, String cause)
      throws IOException {
    Path file = ours();
    Files.writeString(file, Files.readString(file, ISO_8859_1).replace(right, wrong), ISO_8859_1);
    assertRefused(file, cause);
  }

  @Test
  void otherFilesAreRefusedByName() throws IOException {
    Path file = folder.resolve("other");
    assertRefused(file, "No such file");
    assertRefused(Files.writeString(file, ""), "it is empty");
    assertRefused(Files.writeString(file, "PK\3\4 and a pickle"), "not a safetensors file");
    assertRefused(Files.writeString(file, "version 1 of a pointer"), "not a safetensors file");
    Weights weights = new Weights(12, 2);
    weights.biases()[1] = Float.NaN;
    WeightsFile.write(weights, file);
    assertRefused(file, "hidden.bias holds NaN");
    try (var large = new RandomAccessFile(file.toFile(), "rw")) {
      large.setLength(65 << 20);
    }
    assertRefused(file, "larger than the limit of 64 MiB");
    String name = ours().toString();
    assertThatThrownBy(() -> Network.load(name, NetworkTest.listed(13)))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessage(name + ": the network takes 12 features, but there are 13");
  }

  @Test
  void samplesAreWrittenWithTheirOffsetsAndSymmetries() throws IOException {
    Samples<int[]> samples = Samples.of(NetworkTest.listed(3).withSymmetry(feature -> 2 - feature));
    samples.add(new int[] {2, 0}, 0.5);
    samples.add(new int[] {1}, -7);
    samples.write(folder.resolve("samples"));
    var file = Safetensors.parse("samples", Files.readAllBytes(folder.resolve("samples")));
    assertThat(file.floats("values", 2)).containsExactly(0.5f, -7);
    assertThat(ints(file, "offsets", 3)).containsExactly(0, 2, 3);
    assertThat(ints(file, "features", 3)).containsExactly(2, 0, 1);
    assertThat(ints(file, "symmetries", 2, 3)).containsExactly(0, 1, 2, 2, 1, 0);
  }

  private static int[] ints(Safetensors file, String tensor, int... shape) throws IOException {
    var elements = file.elements(tensor, List.of("I32"), shape).asIntBuffer();
    int[] values = new int[elements.remaining()];
    elements.get(values);
    return values;
  }
}
