package dev.yomi.learn;

import dev.yomi.search.internal.Require;
import java.io.IOException;

/** A network in floating point, or any other number for each of its weights. */
final class Weights {
  static final int MOST_UNITS = 4096;

  /** The steps on each side of zero to which weights are rounded: for play in a bundle. */
  static final int EIGHT_BITS = 127;

  /** The same, where no difference should show. */
  static final int FINE = 1 << 18;

  // So many still fit a file that can be read back.
  private static final int MOST_WEIGHTS = 16_000_000;
  private static final double LARGEST_BIAS = 1 << 29;

  /**
   * A row for each feature, then the units' biases, then their weights in the output, each with a
   * number for every unit. The last row holds only the output's bias.
   */
  final float[][] rows;

  Weights(int features, int units) {
    rows = new float[features + 3][units];
    rows[features + 2] = new float[1];
  }

  static void checkSize(Features<?> features, int units) {
    Require.that(units >= 1 && units <= MOST_UNITS, "units must be 1 to 4096, but is " + units);
    Require.that(
        features.count() * units <= MOST_WEIGHTS,
        features.count() + " features and " + units + " units make more than 16 million weights");
  }

  int features() {
    return rows.length - 3;
  }

  int units() {
    return rows[0].length;
  }

  float[] biases() {
    return rows[rows.length - 3];
  }

  float[] outputs() {
    return rows[rows.length - 2];
  }

  float[] outputBias() {
    return rows[rows.length - 1];
  }

  Weights copy() {
    Weights copy = new Weights(features(), units());
    copy.setAll(all());
    return copy;
  }

  /** The rows, end to end. */
  float[] all() {
    float[] all = new float[(features() + 2) * units() + 1];
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(rows[row], 0, all, row * units(), rows[row].length);
    }
    return all;
  }

  void setAll(float[] all) {
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(all, row * units(), rows[row], 0, rows[row].length);
    }
  }

  void save(SafetensorsWriter file, String name) {
    float[] all = all();
    file.floats(name, all, all.length);
  }

  void restore(Safetensors file, String name) throws IOException {
    setAll(file.floats(name, all().length));
  }

  /** The size of the largest weight of a feature, or NaN if any is. */
  float largest() {
    float largest = 0;
    for (int feature = 0; feature < features(); feature++) {
      for (float weight : rows[feature]) {
        largest = Math.max(largest, Math.abs(weight));
      }
    }
    return largest;
  }

  /** Moves each weight a share of the way to another's. */
  void approach(Weights other, float share) {
    for (int row = 0; row < rows.length; row++) {
      for (int unit = 0; unit < rows[row].length; unit++) {
        rows[row][unit] += share * (other.rows[row][unit] - rows[row][unit]);
      }
    }
  }

  /**
   * Makes each unit's weights in as long as its weight out, as training leaves them, so that one
   * step size suits both. The output stays the same.
   */
  void balance() {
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
  void changeOutput(double factor, double term) {
    for (int unit = 0; unit < units(); unit++) {
      outputs()[unit] = (float) (outputs()[unit] * factor);
    }
    outputBias()[0] = (float) (outputBias()[0] * factor + term);
  }

  /**
   * The network in whole numbers, which keeps these weights. A ReLU passes a factor through, so
   * each unit has a step of its own, and its weight in the output makes up for it. Every step is
   * worth the same in the output, so the units that matter less need fewer, and pack smaller.
   */
  Network rounded(int steps) {
    double worth = Float.MIN_VALUE;
    double finest = isWhole() ? 1 : 0;
    for (int unit = 0; unit < units(); unit++) {
      double least = Math.max(finest, Math.abs(biases()[unit]) / LARGEST_BIAS);
      for (int feature = 0; feature < features(); feature++) {
        least = Math.max(least, Math.abs(rows[feature][unit]) / (double) steps);
      }
      worth = Math.max(worth, least * Math.abs(outputs()[unit]));
    }
    double[] step = new double[units()];
    int[] signs = new int[units()];
    for (int unit = 0; unit < step.length; unit++) {
      step[unit] = worth / Math.abs(outputs()[unit]);
      signs[unit] = (int) Math.signum(outputs()[unit]);
    }
    int[][] whole = new int[features()][];
    for (int feature = 0; feature < whole.length; feature++) {
      whole[feature] = inSteps(rows[feature], step);
    }
    return new Network(whole, inSteps(biases(), step), signs, worth, outputBias()[0], this);
  }

  /** Whether a step of 1 loses nothing, as after a {@link Rounding}. */
  boolean isWhole() {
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
