package dev.yomi.learn;

import dev.yomi.learn.internal.Safetensors;
import dev.yomi.learn.internal.SafetensorsWriter;
import dev.yomi.learn.internal.Weights;
import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * AdamW, as in PyTorch's {@code torch.optim.AdamW}, but a step updates only the rows of the
 * features in its batch. For a weight w with the gradient g, at step t:
 *
 * <pre>
 * m = beta1 m + (1 - beta1) g
 * v = beta2 v + (1 - beta2) g^2
 * w = (1 - rate decay) w - rate sqrt(1 - beta2^t) / (1 - beta1^t) m / (sqrt(v) + epsilon)
 * </pre>
 *
 * <p>A step moves every weight by about the rate, so it moves a unit's sum by the rate times the
 * total amount of its features. Too long a move leaves the unit below zero in every position, from
 * where no gradient brings it back. So each feature's rate is divided by its usual amount, and all
 * rates fall where many features are on.
 */
final class Optimizer {
  static final int BATCH = 256;
  static final double DEFAULT_RATE = 0.004;

  private static final float DECAY = 0.02f;
  private static final float BETA_1 = 0.9f;
  private static final float BETA_2 = 0.999f;
  private static final float EPSILON = 1e-6f;
  // Keeps the moments of an idle unit from becoming subnormal, which is slow.
  private static final float MIN_GRADIENT = 1e-15f;
  private static final double FEATURES_AT_FULL_RATE = 40;
  private static final float MAX_GROWTH = 10;
  // The size of a feature whose weights were trained elsewhere, and are kept as they are.
  private static final float UNKNOWN_SIZE = Float.MIN_NORMAL;
  private static final double INITIAL_RANGE = 0.1;

  private final Weights weights;
  private final Weights means; // m
  private final Weights squares; // v
  private final Gradient gradient;

  private final Batch batch;

  // [features]: the largest mean amount that a feature has had in a batch; 0 until it is first on.
  private final float[] sizes;
  private long steps;
  private boolean hadGradient;

  // The weights learn (value - centre) / spread, so that one rate suits scores of any size.
  private double centre;
  private double spread = 1;

  Optimizer(Features<?> features, int units, boolean usesTanh, SplittableRandom random) {
    weights = new Weights(features.count(), units);
    means = new Weights(features.count(), units);
    squares = new Weights(features.count(), units);
    gradient = new Gradient(weights, usesTanh);
    weights.usesTanh = usesTanh;
    batch = new Batch(features);
    sizes = new float[features.count()];
    for (float[] row : weights.rows) {
      for (int unit = 0; unit < row.length; unit++) {
        row[unit] = (float) (INITIAL_RANGE * (2 * random.nextDouble() - 1));
      }
    }
    weights.scaleOutput(0.25, 0);
  }

  /** A copy of the weights, in the samples' own unit. */
  Weights weights() {
    Weights copy = weights.copy();
    copy.scaleOutput(spread, centre);
    return copy;
  }

  /** Continues from weights in the samples' own unit. */
  void startFrom(Weights earlier) {
    weights.setAll(earlier.all());
    Arrays.fill(sizes, UNKNOWN_SIZE);
    weights.scaleOutput(1 / spread, -centre / spread);
    if (earlier.isWhole()) {
      weights.balance();
    }
  }

  /**
   * Normalizes targets by these values' mean and deviation. Trained outputs are kept as they are.
   */
  void scaleTo(Samples<?> samples) {
    double mean = samples.mean();
    double deviation = Math.sqrt(samples.variance());
    deviation = deviation > 0 ? deviation : spread;
    if (steps > 0) {
      weights.scaleOutput(spread / deviation, (centre - mean) / deviation);
    }
    centre = mean;
    spread = deviation;
  }

  /** Whether any unit has passed on a gradient since this was last asked. */
  boolean pollHadGradient() {
    boolean was = hadGradient;
    hadGradient = false;
    return was;
  }

  double spread() {
    return spread;
  }

  /** Learns from a batch of samples, and returns their mean squared error before that. */
  double step(Samples<?> samples, int[] chosen, double rate, SplittableRandom random) {
    batch.gather(samples, chosen, random);
    updateSizes();
    double squared = 0;
    for (int i = 0; i < BATCH; i++) {
      double error =
          gradient.add(batch.on, batch.amounts, batch.starts[i], batch.starts[i + 1], target(i));
      squared += error * error;
    }
    for (float g : gradient.sum.outputs()) {
      hadGradient |= g != 0;
    }
    steps++;
    double biasCorrection =
        Math.sqrt(1 - StrictMath.pow(BETA_2, (double) steps))
            / (1 - StrictMath.pow(BETA_1, (double) steps));
    double safeRate = rate * Math.min(1, FEATURES_AT_FULL_RATE / batch.meanFeatures());
    for (int row = 0; row < weights.rows.length; row++) {
      if (gradient.touched[row] || row >= weights.features()) {
        updateMoments(gradient.sum.rows[row], means.rows[row], squares.rows[row]);
        double size = row < sizes.length ? sizes[row] : 1;
        descend(row, (float) (safeRate * biasCorrection / size), (float) (1 - safeRate * DECAY));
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
      double error =
          gradient.value(batch.on, batch.amounts, batch.starts[i], batch.starts[i + 1]) - target(i);
      squared += error * error;
    }
    return squared / BATCH * spread * spread;
  }

  private double target(int sample) {
    return (batch.values[sample] - centre) / spread;
  }

  /**
   * Scales a feature's random first weights to its amount when it is first on, and scales them down
   * if it later turns out to be far larger.
   */
  private void updateSizes() {
    for (int i = 0; i < batch.distinctCount; i++) {
      int feature = batch.distinct[i];
      float before = sizes[feature];
      float size = Math.max(before, batch.meanAmount(feature));
      if (before == 0 || (before != UNKNOWN_SIZE && size > MAX_GROWTH * before)) {
        float factor = (before == 0 ? 1 : MAX_GROWTH * before) / size;
        for (int unit = 0; unit < weights.units(); unit++) {
          weights.rows[feature][unit] *= factor;
        }
      }
      sizes[feature] = size;
    }
  }

  /** The most that one feature adds to a unit at its usual amount, or NaN if any weight is. */
  float largestEffect() {
    float largest = 0;
    for (int feature = 0; feature < sizes.length; feature++) {
      for (float weight : weights.rows[feature]) {
        largest = Math.max(largest, Math.abs(weight) * Math.min(1, sizes[feature]));
      }
    }
    return largest;
  }

  private static void updateMoments(float[] gradients, float[] mean, float[] square) {
    for (int unit = 0; unit < gradients.length; unit++) {
      mean[unit] = BETA_1 * mean[unit] + (1 - BETA_1) * (gradients[unit] + MIN_GRADIENT);
    }
    for (int unit = 0; unit < gradients.length; unit++) {
      float g = gradients[unit] + MIN_GRADIENT;
      square[unit] = BETA_2 * square[unit] + (1 - BETA_2) * g * g;
    }
  }

  private void descend(int row, float rate, float decayFactor) {
    float[] weight = weights.rows[row];
    float[] mean = means.rows[row];
    float[] square = squares.rows[row];
    for (int unit = 0; unit < weight.length; unit++) {
      weight[unit] =
          decayFactor * weight[unit]
              - rate * mean[unit] / ((float) Math.sqrt(square[unit]) + EPSILON);
    }
  }

  void save(SafetensorsWriter file) {
    file.note("steps", steps).note("centre", centre).note("spread", spread);
    weights.save(file, "weights");
    means.save(file, "means");
    squares.save(file, "squares");
    file.floats("sizes", sizes, sizes.length);
  }

  void restore(Safetensors file) throws IOException {
    steps = Long.parseLong(file.note("steps"));
    centre = Double.parseDouble(file.note("centre"));
    spread = Double.parseDouble(file.note("spread"));
    weights.restore(file, "weights");
    means.restore(file, "means");
    squares.restore(file, "squares");
    if (file.names().contains("sizes")) {
      System.arraycopy(file.floats("sizes", sizes.length), 0, sizes, 0, sizes.length);
    } else {
      Arrays.fill(sizes, UNKNOWN_SIZE);
    }
  }
}
