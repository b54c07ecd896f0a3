package dev.yomi.learn;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The samples of one step, each under a random symmetry, copied so that cache misses overlap. */
final class Batch {
  private static final float LEAST_AMOUNT = 1e-6f;

  // Sample i has values[i], and the features on[starts[i] .. starts[i + 1]), as in Samples.
  final int[] starts = new int[Optimizer.BATCH + 1];
  final float[] values = new float[Optimizer.BATCH];
  char[] on = new char[0];
  float @Nullable [] amounts;

  /** The features that are on in any sample, in its first {@link #distinctCount} places. */
  final int[] distinct;

  int distinctCount;

  private final int[][] symmetries; // [symmetries][features]: each feature's image

  // By feature: its total amount, the samples that have it, and 1 plus the last of those.
  private final float[] totals;
  private final int[] counts;
  private final int[] lastSamples;

  Batch(Features<?> features) {
    symmetries = Symmetries.of(features);
    distinct = new int[features.count()];
    totals = new float[features.count()];
    counts = new int[features.count()];
    lastSamples = new int[features.count()];
  }

  void gather(Samples<?> samples, int[] chosen, SplittableRandom random) {
    for (int i = 0; i < values.length; i++) {
      starts[i + 1] = starts[i] + samples.starts[chosen[i] + 1] - samples.starts[chosen[i]];
      values[i] = samples.values[chosen[i]];
    }
    if (on.length < starts[values.length] || (amounts == null) != (samples.amounts == null)) {
      on = new char[2 * starts[values.length]];
      amounts = samples.amounts == null ? null : new float[on.length];
    }
    for (int i = 0; i < values.length; i++) {
      int length = starts[i + 1] - starts[i];
      System.arraycopy(samples.on, samples.starts[chosen[i]], on, starts[i], length);
      if (amounts != null && samples.amounts != null) {
        System.arraycopy(samples.amounts, samples.starts[chosen[i]], amounts, starts[i], length);
      }
    }
    for (int i = 0; i < values.length && symmetries.length > 1; i++) {
      int[] image = symmetries[random.nextInt(symmetries.length)];
      for (int at = starts[i]; at < starts[i + 1]; at++) {
        on[at] = (char) image[on[at]];
      }
    }
    count();
  }

  private void count() {
    for (; distinctCount > 0; distinctCount--) {
      int feature = distinct[distinctCount - 1];
      totals[feature] = 0;
      counts[feature] = 0;
      lastSamples[feature] = 0;
    }
    for (int i = 0; i < values.length; i++) {
      for (int at = starts[i]; at < starts[i + 1]; at++) {
        int feature = on[at];
        if (counts[feature] == 0) {
          distinct[distinctCount++] = feature;
        }
        totals[feature] += amounts == null ? 1 : Math.abs(amounts[at]);
        counts[feature] += lastSamples[feature] > i ? 0 : 1;
        lastSamples[feature] = i + 1;
      }
    }
  }

  /** The mean size of a feature's amount in the samples that have it. */
  float meanAmount(int feature) {
    return Math.max(LEAST_AMOUNT, totals[feature] / (float) counts[feature]);
  }

  /** How many different features a sample has, on average. */
  double meanFeatures() {
    double sum = 0;
    for (int i = 0; i < distinctCount; i++) {
      sum += counts[distinct[i]];
    }
    return sum / values.length;
  }
}
