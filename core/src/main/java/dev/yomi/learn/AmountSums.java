package dev.yomi.learn;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the features that have amounts add to the hidden units. It is worked out afresh for each
 * position, since rounding errors would otherwise build up.
 */
final class AmountSums {
  private final Network network;
  private final float[] sums; // [units]
  // The rows of the features met so far, in floats, on which the JIT uses vector instructions.
  private final float[] @Nullable [] rows;

  AmountSums(Network network) {
    this.network = network;
    sums = new float[network.biases.length];
    rows = new float[network.rows.length][];
  }

  /** The network's output in whole steps, given the units' sums over the other features. */
  long output(int[] others, FeatureList.Amounts amounts) {
    Arrays.fill(sums, 0);
    for (int i = 0; i < amounts.size; i++) {
      add(rowOf(amounts.features[i]), amounts.values[i]);
    }
    long total = 0;
    for (int unit = 0; unit < sums.length; unit++) {
      long sum = others[unit] + (long) sums[unit];
      total += (sum & ~(sum >> 63)) * network.outputs[unit];
    }
    return total;
  }

  private void add(float[] row, float amount) {
    for (int unit = 0; unit < sums.length; unit++) {
      sums[unit] += amount * row[unit];
    }
  }

  private float[] rowOf(int feature) {
    float[] row = rows[feature];
    if (row == null) {
      row = new float[sums.length];
      for (int unit = 0; unit < row.length; unit++) {
        row[unit] = (float) network.rows[feature][unit];
      }
      rows[feature] = row;
    }
    return row;
  }
}
