package dev.yomi.learn.internal;

import dev.yomi.search.internal.Require;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A number for each weight of a network: its floating-point value, gradient or Adam moment. */
public final class Weights {
  static final int MAX_UNITS = 4096;
  public static final int MAX_FEATURES = 1 << 16;

  /** The fewest quantization steps on each side of zero for play, unless the user rounds. */
  public static final int EIGHT_BITS = 127;

  /** The most, as in training: so fine that rounding makes no difference. */
  public static final int FINE = 1 << 18;

  // For play, the root mean square of every feature's weights is at least this many steps.
  private static final int LEAST_ROW_STEPS = 4;
  // So few weights take little room however fine they are.
  private static final int FEW_WEIGHTS = 2048;

  // So many still fit a file that can be read back.
  private static final int MAX_WEIGHTS = 16_000_000;
  private static final double LARGEST_BIAS = 1 << 29;

  /**
   * [features + 3][units]: a row for each feature, then the hidden biases, then the output weights.
   * The last row has one element, the output's bias.
   */
  public final float[][] rows;

  /** Whether the output was fitted through tanh; null for a file that does not say. */
  public @Nullable Boolean usesTanh;

  /** The weights in integers, as the fields of a {@code Network} hold them. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Quantized(int[][] rows, int[] biases, int[] outputs, double scale, double offset) {}

  public Weights(int features, int units) {
    rows = new float[features + 3][units];
    rows[features + 2] = new float[1];
  }

  public static void checkSize(int features, int units) {
    Require.that(
        features <= MAX_FEATURES,
        "hidden units take up to 65,536 features, not "
            + features
            + "; self-play can learn more withTable()");
    Require.that(units >= 1 && units <= MAX_UNITS, "units must be 1 to 4096, but is " + units);
    Require.that(
        features * units <= MAX_WEIGHTS,
        features + " features and " + units + " units make more than 16 million weights");
  }

  public static void checkSteps(int steps) {
    Require.that(steps >= 1 && steps <= EIGHT_BITS, "steps must be 1 to 127, but is " + steps);
  }

  public int features() {
    return rows.length - 3;
  }

  public int units() {
    return rows[0].length;
  }

  public float[] biases() {
    return rows[rows.length - 3];
  }

  public float[] outputs() {
    return rows[rows.length - 2];
  }

  public float[] outputBias() {
    return rows[rows.length - 1];
  }

  public Weights copy() {
    Weights copy = new Weights(features(), units());
    copy.setAll(all());
    copy.usesTanh = usesTanh;
    return copy;
  }

  /** The rows, end to end. */
  public float[] all() {
    float[] all = new float[(features() + 2) * units() + 1];
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(rows[row], 0, all, row * units(), rows[row].length);
    }
    return all;
  }

  public void setAll(float[] all) {
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(all, row * units(), rows[row], 0, rows[row].length);
    }
  }

  public void save(SafetensorsWriter file, String name) {
    float[] all = all();
    file.floats(name, all, all.length);
  }

  public void restore(Safetensors file, String name) throws IOException {
    setAll(file.floats(name, all().length));
  }

  /** Moves each weight a share of the way to another's. */
  public void moveTowards(Weights other, float share) {
    for (int row = 0; row < rows.length; row++) {
      for (int unit = 0; unit < rows[row].length; unit++) {
        rows[row][unit] += share * (other.rows[row][unit] - rows[row][unit]);
      }
    }
  }

  /**
   * Rescales each unit so that its input weights have the same norm as its output weight, as
   * training leaves them. One learning rate then suits both. The output stays the same.
   */
  public void balance() {
    for (int unit = 0; unit < units(); unit++) {
      double squares = 0;
      for (int row = 0; row <= features(); row++) {
        squares += (double) rows[row][unit] * rows[row][unit];
      }
      float factor = (float) Math.sqrt(Math.abs(outputs()[unit]) / Math.sqrt(squares));
      if (factor > 0 && Float.isFinite(factor)) {
        for (int row = 0; row <= features(); row++) {
          rows[row][unit] *= factor;
        }
        outputs()[unit] /= factor;
      }
    }
  }

  /** Multiplies the output, and then adds to it. */
  public void scaleOutput(double factor, double term) {
    for (int unit = 0; unit < units(); unit++) {
      outputs()[unit] = (float) (outputs()[unit] * factor);
    }
    outputBias()[0] = (float) (outputBias()[0] * factor + term);
  }

  /**
   * Quantizes to integers from {@code -steps} to {@code steps}. Since relu(k x) = k relu(x), each
   * unit's output weight can be folded into its input weights, which leaves only its sign. One
   * scale then serves all units, and those that matter less get small integers, which pack better.
   */
  public Quantized quantized(int steps) {
    double scale = Float.MIN_VALUE;
    double finest = isWhole() ? 1 : 0;
    for (int unit = 0; unit < units(); unit++) {
      double least = Math.max(finest, Math.abs(biases()[unit]) / LARGEST_BIAS);
      for (int feature = 0; feature < features(); feature++) {
        least = Math.max(least, Math.abs(rows[feature][unit]) / (double) steps);
      }
      scale = Math.max(scale, least * Math.abs(outputs()[unit]));
    }
    double[] step = new double[units()];
    int[] signs = new int[units()];
    for (int unit = 0; unit < step.length; unit++) {
      step[unit] = scale / Math.abs(outputs()[unit]);
      signs[unit] = (int) Math.signum(outputs()[unit]);
    }
    int[][] whole = new int[features()][];
    for (int feature = 0; feature < whole.length; feature++) {
      whole[feature] = inSteps(rows[feature], step);
    }
    return new Quantized(whole, inSteps(biases(), step), signs, scale, outputBias()[0]);
  }

  /** The steps for play and for a bundle: enough that rounding blurs no feature. */
  public int stepsForPlay() {
    double largest = 0;
    double leastRow = Double.POSITIVE_INFINITY;
    for (int feature = 0; feature < features(); feature++) {
      double squares = 0;
      for (int unit = 0; unit < units(); unit++) {
        double effect = Math.abs((double) rows[feature][unit] * outputs()[unit]);
        largest = Math.max(largest, effect);
        squares += effect * effect;
      }
      leastRow = squares > 0 ? Math.min(leastRow, Math.sqrt(squares / units())) : leastRow;
    }
    double needed = Math.max(EIGHT_BITS, LEAST_ROW_STEPS * largest / leastRow);
    return features() * units() <= FEW_WEIGHTS || isWhole() ? FINE : (int) Math.min(FINE, needed);
  }

  /** A copy whose weights are whole numbers of at most this size, but for those of the output. */
  public Weights inWholeSteps(int steps) {
    Quantized nearest = quantized(steps);
    Weights whole = copy();
    for (int unit = 0; unit < units(); unit++) {
      for (int feature = 0; feature < features(); feature++) {
        whole.rows[feature][unit] = (float) nearest.rows()[feature][unit];
      }
      whole.biases()[unit] = (float) nearest.biases()[unit];
      whole.outputs()[unit] = (float) (nearest.outputs()[unit] * nearest.scale());
    }
    return whole;
  }

  /** Whether a step of 1 loses nothing, as after a {@code Quantizer}. */
  public boolean isWhole() {
    float size = 0;
    for (float output : outputs()) {
      size = size == 0 ? Math.abs(output) : size;
      if (output != 0 && Math.abs(output) != size) {
        return false;
      }
    }
    for (int row = 0; row <= features(); row++) {
      for (float weight : rows[row]) {
        if (weight != Math.rint(weight)) {
          return false;
        }
      }
    }
    return true;
  }

  private static int[] inSteps(float[] row, double[] step) {
    int[] whole = new int[row.length];
    for (int unit = 0; unit < row.length; unit++) {
      whole[unit] = (int) Math.rint(row[unit] / step[unit]);
    }
    return whole;
  }
}
