package dev.yomi.learn;

import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Fits weights to batches of samples by Adam, with decoupled weight decay. A step changes only the
 * rows of features that its batch had.
 */
final class Optimizer {
  static final int BATCH = 256;
  static final double USUAL_RATE = 0.004;

  private static final float DECAY = 0.02f;
  private static final float MEAN_KEPT = 0.9f;
  private static final float SQUARE_KEPT = 0.999f;
  private static final float EPSILON = 1e-6f;
  // Keeps the moments of an idle unit from becoming subnormal, which is slow.
  private static final float LEAST_GRADIENT = 1e-15f;
  private static final double FIRST_WEIGHTS = 0.1;

  private final Weights weights;
  private final Weights means;
  private final Weights squares;
  private final Gradient gradient;
  private final char[][] symmetries;
  private final int[] starts = new int[BATCH + 1];
  private final double[] targets = new double[BATCH];
  private char[] batch = new char[0];
  private long steps;
  private boolean alive;

  // The weights learn (value - centre) / spread, so that one rate suits scores of any size.
  private double centre;
  private double spread = 1;

  Optimizer(Features<?> features, int units, boolean squashed, SplittableRandom random) {
    weights = new Weights(features.count(), units);
    means = new Weights(features.count(), units);
    squares = new Weights(features.count(), units);
    gradient = new Gradient(weights, squashed);
    symmetries = Symmetries.of(features);
    for (float[] row : weights.rows) {
      for (int unit = 0; unit < row.length; unit++) {
        row[unit] = (float) (FIRST_WEIGHTS * (2 * random.nextDouble() - 1));
      }
    }
    weights.changeOutput(0.25, 0);
  }

  /** A copy of the weights, in the samples' own unit. */
  Weights weights() {
    Weights copy = weights.copy();
    copy.changeOutput(spread, centre);
    return copy;
  }

  /** The opposite of {@link #weights()}. */
  void startFrom(Weights earlier) {
    weights.setAll(earlier.all());
    weights.changeOutput(1 / spread, -centre / spread);
    if (earlier.isWhole()) {
      weights.balance();
    }
  }

  /** Takes the mean and the spread of these values as usual. After a step, no output changes. */
  void scaleTo(Samples<?> samples) {
    double mean = samples.mean();
    double deviation = Math.sqrt(samples.variance());
    deviation = deviation > 0 ? deviation : spread;
    if (steps > 0) {
      weights.changeOutput(spread / deviation, (centre - mean) / deviation);
    }
    centre = mean;
    spread = deviation;
  }

  /** Whether any unit has passed on a gradient since this was last asked. */
  boolean takeSignOfLife() {
    boolean was = alive;
    alive = false;
    return was;
  }

  double spread() {
    return spread;
  }

  /** Learns from a batch of samples, and returns their mean squared error before that. */
  double step(Samples<?> samples, int[] chosen, double rate, SplittableRandom random) {
    gather(samples, chosen, random);
    double squared = 0;
    for (int i = 0; i < BATCH; i++) {
      double error = gradient.add(batch, starts[i], starts[i + 1], targets[i]);
      squared += error * error;
    }
    for (float slope : gradient.sum.outputs()) {
      alive |= slope != 0;
    }
    steps++;
    double unbiased =
        Math.sqrt(1 - StrictMath.pow(SQUARE_KEPT, (double) steps))
            / (1 - StrictMath.pow(MEAN_KEPT, (double) steps));
    for (int row = 0; row < weights.rows.length; row++) {
      if (gradient.touched[row] || row >= weights.features()) {
        updateMoments(gradient.sum.rows[row], means.rows[row], squares.rows[row]);
        descend(row, (float) (rate * unbiased), (float) (1 - rate * DECAY));
        Arrays.fill(gradient.sum.rows[row], 0);
        gradient.touched[row] = false;
      }
    }
    return squared / BATCH * spread * spread;
  }

  /** The mean squared error on the last batch, now that it has been learned. */
  double errorAfterStep() {
    double squared = 0;
    for (int i = 0; i < BATCH; i++) {
      double error = gradient.value(batch, starts[i], starts[i + 1]) - targets[i];
      squared += error * error;
    }
    return squared / BATCH * spread * spread;
  }

  /** Copies the batch first, each sample under a random symmetry, so that cache misses overlap. */
  private void gather(Samples<?> samples, int[] chosen, SplittableRandom random) {
    for (int i = 0; i < BATCH; i++) {
      starts[i + 1] = starts[i] + samples.starts[chosen[i] + 1] - samples.starts[chosen[i]];
      targets[i] = (samples.values[chosen[i]] - centre) / spread;
    }
    if (batch.length < starts[BATCH]) {
      batch = new char[2 * starts[BATCH]];
    }
    for (int i = 0; i < BATCH; i++) {
      int length = starts[i + 1] - starts[i];
      System.arraycopy(samples.on, samples.starts[chosen[i]], batch, starts[i], length);
    }
    for (int i = 0; i < BATCH && symmetries.length > 1; i++) {
      char[] image = symmetries[random.nextInt(symmetries.length)];
      for (int at = starts[i]; at < starts[i + 1]; at++) {
        batch[at] = image[batch[at]];
      }
    }
  }

  private static void updateMoments(float[] slopes, float[] mean, float[] square) {
    for (int unit = 0; unit < slopes.length; unit++) {
      mean[unit] = MEAN_KEPT * mean[unit] + (1 - MEAN_KEPT) * (slopes[unit] + LEAST_GRADIENT);
    }
    for (int unit = 0; unit < slopes.length; unit++) {
      float slope = slopes[unit] + LEAST_GRADIENT;
      square[unit] = SQUARE_KEPT * square[unit] + (1 - SQUARE_KEPT) * slope * slope;
    }
  }

  private void descend(int row, float rate, float kept) {
    float[] weight = weights.rows[row];
    float[] mean = means.rows[row];
    float[] square = squares.rows[row];
    for (int unit = 0; unit < weight.length; unit++) {
      weight[unit] =
          kept * weight[unit] - rate * mean[unit] / ((float) Math.sqrt(square[unit]) + EPSILON);
    }
  }

  void save(SafetensorsWriter file) {
    file.note("steps", steps).note("centre", centre).note("spread", spread);
    weights.save(file, "weights");
    means.save(file, "means");
    squares.save(file, "squares");
  }

  void restore(Safetensors file) throws IOException {
    steps = Long.parseLong(file.note("steps"));
    centre = Double.parseDouble(file.note("centre"));
    spread = Double.parseDouble(file.note("spread"));
    weights.restore(file, "weights");
    means.restore(file, "means");
    squares.restore(file, "squares");
  }
}
