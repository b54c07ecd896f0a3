package dev.yomi.learn;

import dev.yomi.learn.internal.Safetensors;
import dev.yomi.learn.internal.SafetensorsWriter;
import dev.yomi.learn.internal.Weights;
import dev.yomi.search.internal.Require;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Positions with the values that a network should give them, such as a solver's or a slow search's.
 * It keeps their features, at two bytes each, and not the positions. Use it on one thread.
 *
 * <pre>{@code
 * Samples<Deck> samples = Samples.of(features);
 * decks.forEach(deck -> samples.add(deck, measure(deck)));
 * samples.fit(64, 30).write(Path.of("decks.safetensors"));
 * }</pre>
 */
public final class Samples<S> {
  private static final int MAX_FEATURES = 1 << 30;
  // However few the samples, fitting takes this many steps, since Adam moves a weight slowly.
  private static final int MIN_STEPS = 2000;

  // Compressed sparse rows: sample i has values[i], and the features on[starts[i] .. starts[i+1]).
  // The amounts run beside the features, and are null while all are 1.
  char[] on = new char[256];
  float @Nullable [] amounts;
  int[] starts = new int[17];
  float[] values = new float[16];

  private final Features<S> features;
  private final FeatureList list = new FeatureList();
  private int size;

  private Samples(Features<S> features) {
    this.features = features;
  }

  /** No samples yet. */
  public static <S> Samples<S> of(Features<S> features) {
    Require.nonNull("features", features);
    Weights.checkSize(features.count(), 1);
    return new Samples<>(features);
  }

  /**
   * Adds a position and its value.
   *
   * @throws IllegalArgumentException if the value is not finite as a {@code float}
   */
  public void add(S position, double value) {
    Require.nonNull("position", position);
    if (!Float.isFinite((float) value)) {
      throw new IllegalArgumentException("the value is " + value + " at " + position);
    }
    list.fill(features, position);
    makeRoom(1, list.total(), list.total() > list.size);
    for (int i = 0; i < list.total(); i++) {
      on[starts[size] + i] = (char) list.feature(i);
      if (amounts != null) {
        amounts[starts[size] + i] = list.amount(i);
      }
    }
    values[size] = (float) value;
    starts[size + 1] = starts[size] + list.total();
    size++;
  }

  public int size() {
    return size;
  }

  /**
   * Fits a new network whose {@link Network#evaluation} has the least squared error. The same
   * samples give the same weights. Keep some positions back, to see how it does on new ones.
   *
   * @param units the hidden units: 1 to 4,096
   * @param passes how often to go through the samples; more if that makes under 2,000 batches
   */
  public Network fit(int units, int passes) {
    return fit(units, passes, false);
  }

  /**
   * The same for {@link Network#payoff}, from values between -1 and 1 for the player to move.
   *
   * @throws IllegalStateException if a value is outside that range
   */
  public Network fitPayoff(int units, int passes) {
    requirePayoffs();
    return fit(units, passes, true);
  }

  /**
   * Moves a network towards these samples, in one pass: its {@link Network#payoff} if it was made
   * for that, and otherwise its {@link Network#evaluation}. This suits training in rounds, in which
   * each network plays the games that teach the next.
   *
   * @param rate Adam's first step size, which falls to 0. {@link #fit} starts at 0.004
   * @return a new network
   * @throws IllegalArgumentException if the network is for another number of features
   */
  public Network refit(Network network, double rate) {
    requireMatch(network);
    Require.that(rate > 0 && rate <= 1, "rate must be above 0 and at most 1, but is " + rate);
    requireSamples();
    SplittableRandom random = new SplittableRandom(1);
    boolean usesTanh = usesTanh(network.unrounded());
    Optimizer optimizer = new Optimizer(features, network.biases.length, usesTanh, random);
    if (usesTanh) {
      requirePayoffs();
    } else {
      optimizer.scaleTo(this);
    }
    optimizer.startFrom(network.unrounded());
    return descend(optimizer, 1 + size / Optimizer.BATCH, rate, random);
  }

  /** If its file does not say, a network is for a payoff if its tanh fits these samples better. */
  private boolean usesTanh(Weights weights) {
    if (weights.usesTanh != null) {
      return weights.usesTanh;
    }
    var output = new Gradient(weights, false);
    double gain = 0;
    for (int i = 0; i < size; i++) {
      if (Math.abs(values[i]) > 1) {
        return false;
      }
      double value = output.value(on, amounts, starts[i], starts[i + 1]);
      gain += Math.pow(value - values[i], 2) - Math.pow(Network.tanh(value) - values[i], 2);
    }
    return gain > 0;
  }

  private void requirePayoffs() {
    for (int i = 0; i < size; i++) {
      if (Math.abs(values[i]) > 1) {
        throw new IllegalStateException("a payoff must be -1 to 1, but a sample has " + values[i]);
      }
    }
  }

  /**
   * Rounds a finished network so that the errors cancel in positions like these, whose values play
   * no part. {@link Network#load} then keeps its weights as they are, in less room than it would
   * give them. The time grows with the features and with the cube of the units: it is seconds for a
   * few hundred of each.
   *
   * @param steps on each side of zero, 1 to 127. Half as many save about a bit a weight in a bundle
   * @return a new network
   * @throws IllegalArgumentException if the network is for another number of features
   */
  public Network round(Network network, int steps) {
    requireMatch(network);
    Weights.checkSteps(steps);
    requireSamples();
    return Network.rounded(
        new Quantizer(network.unrounded(), this, steps).weights(), Weights.EIGHT_BITS);
  }

  private void requireMatch(Network network) {
    Require.nonNull("network", network);
    Require.that(
        network.features() == features.count(), Network.mismatch(network.features(), features));
  }

  private Network fit(int units, int passes, boolean usesTanh) {
    Weights.checkSize(features.count(), units);
    Require.atLeast("passes", passes, 1);
    requireSamples();
    SplittableRandom random = new SplittableRandom(1);
    Optimizer optimizer = new Optimizer(features, units, usesTanh, random);
    if (!usesTanh) {
      optimizer.scaleTo(this);
    }
    long steps = Math.max(MIN_STEPS, (long) passes * size / Optimizer.BATCH);
    return descend(optimizer, steps, Optimizer.DEFAULT_RATE, random);
  }

  private void requireSamples() {
    if (size == 0) {
      throw new IllegalStateException("there are no samples");
    }
  }

  private Network descend(Optimizer optimizer, long steps, double rate, SplittableRandom random) {
    int[] order = IntStream.range(0, size).toArray();
    int[] batch = new int[Optimizer.BATCH];
    int next = 0;
    for (long step = 0; step < steps; step++) {
      for (int i = 0; i < batch.length; i++, next = (next + 1) % size) {
        // An incremental Fisher-Yates shuffle.
        int other = next + random.nextInt(size - next);
        batch[i] = order[other];
        order[other] = order[next];
        order[next] = batch[i];
      }
      optimizer.step(this, batch, rate * (1 - (double) step / steps), random);
    }
    return Network.rounded(optimizer.weights(), Weights.FINE);
  }

  /**
   * Writes a safetensors file for another trainer. Sample i has the value {@code values[i]}, and
   * the {@code features} from {@code offsets[i]} up to {@code offsets[i + 1]}. Their {@code
   * amounts} are there unless all are 1. Each row of {@code symmetries} gives every feature's
   * image.
   */
  public void write(Path file) throws IOException {
    Require.nonNull("file", file);
    int[][] images = Symmetries.of(features);
    int count = features.count();
    withAmounts(new SafetensorsWriter())
        .floats("values", values, size)
        .tensor("offsets", "I32", (out, at) -> out.putInt(starts[at]), size + 1)
        .tensor("features", "I32", (out, at) -> out.putInt(on[at]), starts[size])
        .tensor(
            "symmetries",
            "I32",
            (out, at) -> out.putInt(images[at / count][at % count]),
            images.length,
            count)
        .write(file);
  }

  private SafetensorsWriter withAmounts(SafetensorsWriter file) {
    return amounts == null ? file : file.floats("amounts", amounts, starts[size]);
  }

  float amount(int at) {
    return amounts == null ? 1 : amounts[at];
  }

  private void makeRoom(int samples, int moreFeatures, boolean hasAmounts) {
    if (moreFeatures > MAX_FEATURES - starts[size]) {
      throw new IllegalStateException("the samples have more than 2^30 features in all");
    }
    if (size + samples > values.length) {
      values = Arrays.copyOf(values, size + samples + size / 2);
      starts = Arrays.copyOf(starts, values.length + 1);
    }
    if (starts[size] + moreFeatures > on.length) {
      on = Arrays.copyOf(on, starts[size] + moreFeatures + starts[size] / 2);
    }
    if (amounts == null && hasAmounts) {
      amounts = new float[on.length];
      Arrays.fill(amounts, 1);
    } else if (amounts != null && amounts.length < on.length) {
      amounts = Arrays.copyOf(amounts, on.length);
    }
  }

  void addAll(Samples<?> other, int from, int to) {
    int length = other.starts[to] - other.starts[from];
    makeRoom(to - from, length, other.amounts != null);
    System.arraycopy(other.on, other.starts[from], on, starts[size], length);
    for (int i = 0; amounts != null && i < length; i++) {
      amounts[starts[size] + i] = other.amount(other.starts[from] + i);
    }
    for (int i = from; i < to; i++, size++) {
      values[size] = other.values[i];
      starts[size + 1] = starts[size] + other.starts[i + 1] - other.starts[i];
    }
  }

  void removeFirst(int count) {
    int gone = starts[count];
    System.arraycopy(on, gone, on, 0, starts[size] - gone);
    if (amounts != null) {
      System.arraycopy(amounts, gone, amounts, 0, starts[size] - gone);
    }
    size -= count;
    System.arraycopy(values, count, values, 0, size);
    for (int i = 0; i <= size; i++) {
      starts[i] = starts[i + count] - gone;
    }
  }

  double mean() {
    double sum = 0;
    for (int i = 0; i < size; i++) {
      sum += values[i];
    }
    return sum / size;
  }

  double variance() {
    double mean = mean();
    double sum = 0;
    for (int i = 0; i < size; i++) {
      sum += (values[i] - mean) * (values[i] - mean);
    }
    return sum / size;
  }

  void save(SafetensorsWriter file) {
    withAmounts(file)
        .note("samples", size)
        .floats("values", values, size)
        .tensor("offsets", "I32", (out, at) -> out.putInt(starts[at]), size + 1)
        .tensor("features", "U16", (out, at) -> out.putChar(on[at]), starts[size]);
  }

  void restore(Safetensors file) throws IOException {
    size = Integer.parseInt(file.note("samples"));
    values = file.floats("values", size);
    starts = new int[size + 1];
    file.elements("offsets", List.of("I32"), size + 1).asIntBuffer().get(starts);
    var stored = file.elements("features", List.of("U16"), starts[size]).asCharBuffer();
    on = new char[starts[size]];
    stored.get(on);
    amounts = file.names().contains("amounts") ? file.floats("amounts", on.length) : null;
    if (starts[0] != 0
        || IntStream.range(0, size).anyMatch(i -> starts[i] > starts[i + 1])
        || stored.rewind().chars().anyMatch(feature -> feature >= features.count())) {
      throw file.refusal("its samples are damaged");
    }
  }
}
