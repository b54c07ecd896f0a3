package dev.yomi.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.testing.NullPointerTester;
import com.sun.management.ThreadMXBean;
import dev.yomi.learn.Games.Nim;
import dev.yomi.learn.internal.Packer;
import dev.yomi.learn.internal.Weights;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
  private final SplittableRandom random = new SplittableRandom(1);

  @TempDir Path folder;

  /** A position is the list of its features. */
  static Features<int[]> listed(int count) {
    return Features.of(count, (position, on) -> Arrays.stream(position).forEach(on));
  }

  private Weights randomWeights(int features, int units) {
    Weights weights = new Weights(features, units);
    for (float[] row : weights.rows) {
      for (int unit = 0; unit < row.length; unit++) {
        row[unit] = (float) (0.3 * random.nextGaussian());
      }
    }
    return weights;
  }

  private static double plainOutput(Weights weights, int[] on) {
    double output = weights.outputBias()[0];
    for (int unit = 0; unit < weights.units(); unit++) {
      double sum = weights.biases()[unit];
      for (int feature : on) {
        sum += weights.rows[feature][unit];
      }
      output += Math.max(0, sum) * weights.outputs()[unit];
    }
    return output;
  }

  @Test
  void valuesAreThoseOfThePlainSumWhateverCameBefore() {
    Weights weights = randomWeights(20, 13);
    Network network = Network.rounded(weights, Weights.FINE);
    var kept = network.evaluation(listed(20));
    for (int i = 0; i < 300; i++) {
      int[] on = random.ints(random.nextInt(30), 0, 20).toArray();
      assertThat(kept.applyAsDouble(on))
          .isEqualTo(network.evaluation(listed(20)).applyAsDouble(on))
          .isCloseTo(plainOutput(weights, on), within(1e-4));
      assertThatIllegalArgumentException().isThrownBy(() -> kept.applyAsDouble(new int[] {1, 20}));
    }
    int[] longest = new int[FeatureList.CAPACITY];
    assertThat(kept.applyAsDouble(longest)).isCloseTo(plainOutput(weights, longest), within(0.05));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> kept.applyAsDouble(new int[FeatureList.CAPACITY + 1]))
        .withMessageContaining("the limit is 4096");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void gradientsAgreeWithFiniteDifferences(boolean squashed) {
    Weights weights = randomWeights(9, 15);
    int[] on = {0, 3, 3, 4, 8};
    double target = -2;
    var gradient = new Gradient(weights, squashed);
    gradient.add(new char[] {7, 0, 3, 3, 4, 8, 1}, null, 1, 6, target);
    int moving = 0;
    for (int row = 0; row < weights.rows.length; row++) {
      for (int unit = 0; unit < weights.rows[row].length; unit++) {
        // A short step seldom crosses a unit's kink, but a float cannot take it exactly.
        float[] ends = {weights.rows[row][unit] - 1e-6f, weights.rows[row][unit] + 1e-6f};
        double[] losses = new double[2];
        for (int side = 0; side < 2; side++) {
          Weights moved = weights.copy();
          moved.rows[row][unit] = ends[side];
          double output = plainOutput(moved, on);
          losses[side] = Math.pow((squashed ? Math.tanh(output) : output) - target, 2) / 2;
        }
        double slope = (losses[1] - losses[0]) / ((double) ends[1] - ends[0]);
        assertThat((double) gradient.sum.rows[row][unit]).isCloseTo(slope, within(1e-4));
        moving += Math.abs(slope) > 1e-2 ? 1 : 0;
      }
    }
    assertThat(moving).isGreaterThan(10);
  }

  @Test
  void aPayoffIsExactOnlyAtTheEndAndAllocatesNothing() {
    Weights weights = randomWeights(Nim.MOST + 1, 8);
    var payoff = Network.rounded(weights, Weights.FINE).payoff(Nim.FEATURES, Nim::result);
    assertThat(payoff.of(new Nim(0, 1), 0)).isEqualTo(1);
    assertThat(payoff.of(new Nim(0, 1), 1)).isEqualTo(-1);
    assertThat(payoff.of(new Nim(7, 1), 1))
        .isCloseTo(Math.tanh(plainOutput(weights, new int[] {7})), within(1e-5))
        .isEqualTo(-payoff.of(new Nim(7, 1), 0));
    for (double x = -30; x < 30; x += 0.01) {
      assertThat(Network.tanh(x))
          .isCloseTo(Math.tanh(x), within(2e-6))
          .isStrictlyBetween(-1.0, 1.0);
    }

    Nim[] positions = IntStream.range(0, 20).mapToObj(n -> new Nim(n, n % 2)).toArray(Nim[]::new);
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < 10_000; i++) {
      payoff.of(positions[i % 20], 0);
    }
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void packedTextHoldsExactlyTheNetworkThatABotLoads(boolean unicode) throws IOException {
    for (int units = 1; units < 20; units++) {
      Weights weights = randomWeights(40, units);
      String name = folder.resolve("net").toString();
      Network.rounded(weights, Weights.FINE).write(Path.of(name));
      String text = Packer.pack(name, getClass().getClassLoader(), unicode).text();
      assertThat(text).matches(unicode ? "[\u4E00-\u8DFF]+" : "[#-~&&[^\\\\]]+");
      Network loaded = Network.load(name, listed(40));
      assertThat(unitsOf(Unpacker.unpack(text)))
          .containsExactlyInAnyOrderElementsOf(unitsOf(loaded));
      int[] on = random.ints(6, 0, 40).toArray();
      // Each unit adds seven rounded numbers, each with a variance of a twelfth of a step.
      double deviation = loaded.scale * Math.sqrt(units * 7 / 12.0);
      assertThat(loaded.scale).isLessThan(0.01);
      assertThat(loaded.evaluation(listed(40)).applyAsDouble(on))
          .isCloseTo(plainOutput(weights, on), within(3 * deviation));
    }
  }

  /** Every number that each unit's share of the output depends on. */
  private static List<List<?>> unitsOf(Network net) {
    return IntStream.range(0, net.biases.length)
        .<List<?>>mapToObj(
            unit ->
                List.of(
                    Arrays.stream(net.rows).map(row -> row[unit]).toList(),
                    net.biases[unit],
                    net.outputs[unit],
                    net.scale,
                    net.offset))
        .toList();
  }

  @Test
  void fitsValuesThatNoSumOfFeaturesGivesAtAnyScale() {
    for (double scale : new double[] {1e-4, 1e6}) {
      Samples<int[]> samples = Samples.of(listed(2));
      int[][] positions = {{}, {0}, {1}, {0, 1}};
      Arrays.stream(positions).forEach(on -> samples.add(on, scale * (50 + on.length % 2)));
      var value = samples.fit(16, 1).evaluation(listed(2));
      for (int[] on : positions) {
        assertThat(value.applyAsDouble(on) / scale).isCloseTo(50 + on.length % 2, within(0.02));
      }
      assertThatIllegalArgumentException().isThrownBy(() -> samples.add(new int[0], Double.NaN));
    }
  }

  @Test
  void refittingMovesTowardsNewValuesAndKeepsWhatNoSampleTouches() {
    Samples<int[]> first = Samples.of(listed(3));
    IntStream.range(0, 3).forEach(feature -> first.add(new int[] {feature}, 1000 * feature));
    Network network = first.fit(16, 1);
    Samples<int[]> later = Samples.of(listed(3));
    IntStream.range(0, 50_000).forEach(i -> later.add(new int[] {i % 2}, 100 + 700 * (i % 2)));

    var barelyMoved = later.refit(network, 1e-9).evaluation(listed(3));
    assertThat(barelyMoved.applyAsDouble(new int[] {1})).isCloseTo(1000, within(5.0));
    var moved = later.refit(network, 0.004).evaluation(listed(3));
    assertThat(moved.applyAsDouble(new int[] {0})).isCloseTo(100, within(5.0));
    assertThat(moved.applyAsDouble(new int[] {1})).isCloseTo(800, within(5.0));
    assertThat(moved.applyAsDouble(new int[] {2})).isGreaterThan(1400);

    assertThatIllegalArgumentException().isThrownBy(() -> later.refit(network, 0));
    assertThatIllegalStateException().isThrownBy(() -> Samples.of(listed(3)).refit(network, 0.1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Samples.of(listed(4)).refit(network, 0.1))
        .withMessageContaining("takes 3 features, but there are 4");
  }

  @Test
  void unitsThatMatterLessPackSmaller() throws IOException {
    Weights weights = randomWeights(400, 20);
    Arrays.fill(weights.outputs(), 1);
    int alike = packed(weights).length();
    weights.outputs()[0] = 16;
    assertThat(packed(weights).length()).isLessThan(alike * 3 / 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {127, 40, 9})
  void roundingOnSamplesCancelsErrorsAndSurvivesLoading(int steps) throws IOException {
    Weights weights = randomWeights(60, 32);
    // As in trained networks, many units are nearly always active, or nearly never.
    IntStream.range(0, 32).forEach(unit -> weights.biases()[unit] *= 4);
    Samples<int[]> samples = Samples.of(listed(60));
    IntStream.range(0, 2000).forEach(i -> samples.add(random.ints(8, 0, 59).toArray(), 0));
    Network rounded = samples.round(Network.rounded(weights, Weights.FINE), steps);
    Path file = folder.resolve("rounded");
    rounded.write(file);
    Network loaded = Network.load(file.toString(), listed(60));

    assertThat(loaded.rows).isDeepEqualTo(rounded.rows);
    assertThat(Arrays.stream(loaded.rows).flatMapToInt(Arrays::stream).map(Math::abs).max())
        .hasValue(steps);
    assertThat(squaredError(loaded, weights))
        .isLessThan(0.8 * squaredError(Network.rounded(weights, steps), weights));
  }

  /** On new positions, which also have the feature that no sample had. */
  private static double squaredError(Network network, Weights exact) {
    var value = network.evaluation(listed(60));
    SplittableRandom positions = new SplittableRandom(2);
    double sum = 0;
    for (int i = 0; i < 2000; i++) {
      int[] on = positions.ints(8, 0, 60).toArray();
      sum += Math.pow(value.applyAsDouble(on) - plainOutput(exact, on), 2);
    }
    return sum;
  }

  @Test
  void aRoundedNetworkRefitsAsWellAsAnExactOne() {
    Weights target = randomWeights(60, 4);
    Samples<int[]> few = Samples.of(listed(60));
    Samples<int[]> many = Samples.of(listed(60));
    for (int i = 0; i < 50_000; i++) {
      int[] on = random.ints(8, 0, 60).toArray();
      (i < 300 ? few : many).add(on, plainOutput(target, on));
    }
    Network rough = few.fit(16, 1);
    double afterExact = squaredError(many.refit(rough, 0.004), target);
    assertThat(afterExact).isLessThan(0.5 * squaredError(rough, target));
    assertThat(squaredError(many.refit(few.round(rough, 127), 0.004), target))
        .isLessThan(1.3 * afterExact);
    assertThatIllegalArgumentException().isThrownBy(() -> many.refit(rough, 2));
  }

  @Test
  void roundingNamesWhatIsWrong() {
    Network network = Network.rounded(randomWeights(3, 2), Weights.FINE);
    Samples<int[]> samples = Samples.of(listed(3));
    assertThatIllegalStateException().isThrownBy(() -> samples.round(network, 127));
    samples.add(new int[] {0}, 0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> samples.round(network, 128))
        .withMessage("steps must be 1 to 127, but is 128");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Samples.of(listed(4)).round(network, 127))
        .withMessageContaining("takes 3 features, but there are 4");
  }

  private String packed(Weights weights) throws IOException {
    Path file = folder.resolve("packed");
    Network.rounded(weights, Weights.FINE).write(file);
    return Packer.pack(file.toString(), getClass().getClassLoader(), false).text();
  }

  @Test
  void symmetriesCombineAndCarryValuesToPositionsNeverSeen() {
    Features<Nim> features =
        Nim.FEATURES
            .withSymmetry(left -> left == 1 || left == 2 ? 3 - left : left)
            .withSymmetry(left -> left == 2 || left == 3 ? 5 - left : left);
    assertThat(Symmetries.of(features).length).isEqualTo(6);
    Samples<Nim> samples = Samples.of(features);
    samples.add(new Nim(1, 0), 0.8);
    samples.add(new Nim(4, 0), -0.8);
    var payoff = samples.fitPayoff(8, 1).payoff(features, Nim::result);
    assertThat(payoff.of(new Nim(3, 0), 0)).isCloseTo(0.8, within(0.02));
    assertThat(payoff.of(new Nim(4, 0), 0)).isCloseTo(-0.8, within(0.02));
    samples.add(new Nim(5, 0), 2);
    assertThatIllegalStateException().isThrownBy(() -> samples.fitPayoff(8, 1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> features.withSymmetry(left -> left / 2))
        .withMessageContaining("maps 1 to 0");
  }

  @Test
  void refusesNull() {
    SelfPlay selfPlay = Nim.selfPlay();
    Training training = selfPlay.start(1);
    var tester =
        new NullPointerTester()
            .setDefault(Features.class, Nim.FEATURES)
            .setDefault(Network.class, training.network())
            .setDefault(Path.class, folder.resolve("file"))
            .setDefault(Duration.class, Duration.ZERO)
            .setDefault(IntUnaryOperator.class, IntUnaryOperator.identity())
            .setDefault(int.class, 1);
    for (Object each :
        new Object[] {
          Nim.FEATURES, selfPlay, training, training.network(), Samples.of(Nim.FEATURES)
        }) {
      tester.testAllPublicStaticMethods(each.getClass());
      tester.testAllPublicInstanceMethods(each);
    }
  }
}
