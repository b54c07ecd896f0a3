package dev.yomi.learn;

import static dev.yomi.learn.NetworkTest.listed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.learn.internal.Packer;
import dev.yomi.learn.internal.Table;
import dev.yomi.learn.internal.Weights;
import dev.yomi.learn.internal.WeightsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A network stays what it was when it is loaded, packed or refitted, with amounts of any size. */
class PrecisionTest {
  private final SplittableRandom random = new SplittableRandom(1);

  @TempDir Path folder;

  /** The network as a bot loads it, which must be what its bundle holds. */
  private <S> Network loaded(Network network, Features<S> features, S probe) throws IOException {
    Path file = folder.resolve("weights");
    network.write(file);
    Network loaded = Network.load(file.toString(), features);
    Packer.Packed packed = Packer.pack(file.toString(), getClass().getClassLoader(), true);
    Network bundled =
        packed.method().equals("unpack")
            ? Unpacker.unpack(packed.text())
            : Unpacker.unpackTable(packed.text());
    assertThat(bundled.evaluation(features).applyAsDouble(probe))
        .isEqualTo(loaded.evaluation(features).applyAsDouble(probe));
    return loaded;
  }

  @Test
  void oneHugeTermDoesNotWipeOutTheSmallOnes() throws IOException {
    Weights weights = new Weights(500, 16);
    for (float[] row : weights.rows) {
      for (int unit = 0; unit < row.length; unit++) {
        row[unit] = (float) random.nextDouble(0.5, 1);
      }
    }
    Arrays.fill(weights.rows[499], -5000);
    Network exact = Network.rounded(weights, Weights.FINE);
    var value = loaded(exact, listed(500), new int[] {3, 499}).evaluation(listed(500));
    for (int feature = 0; feature < 499; feature++) {
      int[] on = {feature};
      assertThat(value.applyAsDouble(on))
          .isCloseTo(exact.evaluation(listed(500)).applyAsDouble(on), within(0.8));
    }
  }

  @Test
  void aTableKeepsItsSmallWeightsToo() throws IOException {
    float[] weights = new float[100_000];
    IntStream.range(0, 1000).forEach(i -> weights[100 * i] = (float) random.nextDouble(-1, 1));
    weights[1] = 1e4f;
    Network table =
        loaded(Network.of(new Table(weights)), listed(100_000), new int[] {1, 100, 200});
    assertThat(table).hasToString("100000 features, n-tuples");
    assertThat(table.evaluation(listed(100_000)).applyAsDouble(new int[] {100, 200, 200, 7}))
        .isCloseTo(weights[100] + 2.0 * weights[200], within(0.003));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> table.round(10))
        .withMessageContaining("n-tuples");
  }

  @Test
  void aNetworkThatWasRoundedLoadsAsItIs() throws IOException {
    Samples<int[]> samples = Samples.of(listed(3));
    IntStream.range(0, 3).forEach(feature -> samples.add(new int[] {feature}, feature));
    Network rounded = samples.fit(4, 1).round(20);
    Network loaded = loaded(rounded, listed(3), new int[] {1});
    assertThat(loaded.rows).isDeepEqualTo(rounded.rows);
    assertThat(Arrays.stream(loaded.rows).flatMapToInt(Arrays::stream).map(Math::abs).max())
        .hasValue(20);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.001, 1, 10_000})
  void fitsAmountsOfAnySize(double unit) throws IOException {
    Features<double[]> features =
        Features.of(
            3,
            (pair, on) -> {
              on.accept(0, unit * pair[0]);
              on.accept(1, pair[1]);
              on.accept(2);
            });
    Samples<double[]> samples = Samples.of(features);
    for (int i = 0; i < 5000; i++) {
      double[] pair = random.doubles(2, -1, 1).toArray();
      samples.add(pair, Math.max(pair[0], pair[1]));
    }
    var value = loaded(samples.fit(16, 1), features, new double[] {0.3, -0.7}).evaluation(features);
    for (int i = 0; i < 100; i++) {
      double[] pair = random.doubles(2, -0.9, 0.9).toArray();
      assertThat(value.applyAsDouble(pair)).isCloseTo(Math.max(pair[0], pair[1]), within(0.06));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> value.applyAsDouble(new double[] {0, Double.NaN}))
        .withMessageContaining("feature 1 has the amount NaN");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void refittingKeepsAPayoffAPayoffEvenIfItsFileDoesNotSay(boolean isPayoff) throws IOException {
    Samples<int[]> samples = Samples.of(listed(2));
    IntStream.range(0, 50_000).forEach(i -> samples.add(new int[] {i % 2}, 0.9 - 1.7 * (i % 2)));
    Network fitted = isPayoff ? samples.fitPayoff(8, 1) : samples.fit(8, 1);
    Weights unmarked = fitted.unrounded().copy();
    unmarked.usesTanh = null;
    WeightsFile.write(unmarked, folder.resolve("unmarked"));
    fitted.write(folder.resolve("marked"));
    for (String file : new String[] {"marked", "unmarked"}) {
      Network refitted = samples.refit(Network.read(folder.resolve(file)), 0.004);
      double output = refitted.evaluation(listed(2)).applyAsDouble(new int[] {0});
      assertThat(isPayoff ? Math.tanh(output) : output).isCloseTo(0.9, within(0.01));
    }
    if (isPayoff) {
      samples.add(new int[] {0}, 5);
      assertThatIllegalStateException().isThrownBy(() -> samples.refit(fitted, 0.004));
    }
  }
}
