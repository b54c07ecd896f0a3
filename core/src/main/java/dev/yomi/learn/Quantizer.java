package dev.yomi.learn;

import dev.yomi.learn.internal.Weights;
import java.util.Arrays;

/**
 * Quantizes a network so that its rounding errors cancel. Units are often active together, so an
 * error in a feature's weight for one can be offset in another.
 *
 * <p>For each feature, let e be the errors of its weights, and C[a][b] the share of its samples in
 * which units a and b are both active, times their output weights. The output's mean squared error
 * is then about e' C e. A local search lowers that, starting from the nearest integers.
 */
final class Quantizer {
  // For each feature, the units' activity is noted in at most this many samples. The first few are
  // any samples at all, so that a rare feature has some.
  private static final int MAX_SAMPLES = 4096;
  private static final int GENERAL_SAMPLES = 64;
  // Added to C's diagonal. Keeps each error small by itself, for positions unlike the samples.
  private static final double RIDGE = 0.01;
  private static final double MIN_GAIN = 1e-6;

  private final Weights exact;
  private final Samples<?> samples;
  private final int steps;
  private final Network nearest;
  private final int units;

  Quantizer(Weights exact, Samples<?> samples, int steps) {
    this.exact = exact;
    this.samples = samples;
    this.steps = steps;
    nearest = Network.rounded(exact, steps);
    units = exact.units();
  }

  /** Weights that are whole numbers, but for those of the output. */
  Weights weights() {
    Weights whole = exact.inWholeSteps(steps);
    int[][] samplesWith = samplesByFeature();
    for (int feature = 0; feature < exact.features(); feature++) {
      int[] row = nearest.rows[feature].clone();
      improve(row, exact.rows[feature], costs(samplesWith[feature]));
      for (int unit = 0; unit < units; unit++) {
        whole.rows[feature][unit] = row[unit];
      }
    }
    return whole;
  }

  private int[][] samplesByFeature() {
    int size = samples.size();
    int[] general = new int[GENERAL_SAMPLES];
    Arrays.setAll(general, i -> (int) ((long) i * size / GENERAL_SAMPLES));
    int[][] lists = new int[exact.features()][];
    Arrays.setAll(lists, feature -> general);
    int[] counts = new int[lists.length];
    Arrays.fill(counts, GENERAL_SAMPLES);
    // Consecutive samples are alike, so they are visited in strides.
    int stride = 1 + size / MAX_SAMPLES;
    for (int first = 0; first < stride; first++) {
      for (int sample = first; sample < size; sample += stride) {
        for (int at = samples.starts[sample]; at < samples.starts[sample + 1]; at++) {
          int feature = samples.on[at];
          if (counts[feature] < MAX_SAMPLES) {
            if (counts[feature] == lists[feature].length) {
              lists[feature] = Arrays.copyOf(lists[feature], 2 * counts[feature]);
            }
            lists[feature][counts[feature]++] = sample;
          }
        }
      }
    }
    Arrays.setAll(lists, feature -> Arrays.copyOf(lists[feature], counts[feature]));
    return lists;
  }

  /** C, [units][units], over these samples. */
  private double[][] costs(int[] chosen) {
    long[][] active = new long[units][(chosen.length + Long.SIZE - 1) / Long.SIZE];
    for (int i = 0; i < chosen.length; i++) {
      float[] sums = sumsIn(chosen[i]);
      for (int unit = 0; unit < units; unit++) {
        active[unit][i / Long.SIZE] |= sums[unit] > 0 ? 1L << i : 0;
      }
    }
    double[][] costs = new double[units][units];
    for (int a = 0; a < units; a++) {
      for (int b = 0; b <= a; b++) {
        double both = 0;
        for (int word = 0; word < active[a].length; word++) {
          both += Long.bitCount(active[a][word] & active[b][word]);
        }
        costs[a][b] = both / chosen.length * nearest.outputs[a] * nearest.outputs[b];
        costs[b][a] = costs[a][b];
      }
      costs[a][a] += RIDGE;
    }
    return costs;
  }

  private float[] sumsIn(int sample) {
    float[] sums = exact.biases().clone();
    for (int at = samples.starts[sample]; at < samples.starts[sample + 1]; at++) {
      float[] row = exact.rows[samples.on[at]];
      for (int unit = 0; unit < units; unit++) {
        sums[unit] += samples.amount(at) * row[unit];
      }
    }
    return sums;
  }

  /** Makes the best move of one or two weights by a step, until none lowers the error. */
  private void improve(int[] row, float[] exactRow, double[][] costs) {
    double[] gradient = new double[units];
    for (int unit = 0; unit < units; unit++) {
      double wanted = exactRow[unit] * Math.abs(exact.outputs()[unit]) / nearest.scale;
      addTo(gradient, costs[unit], row[unit] - wanted);
    }
    int[] move = bestMove(row, gradient, costs);
    while (move.length > 0) {
      for (int change : move) {
        row[unitOf(change)] += stepOf(change);
        addTo(gradient, costs[unitOf(change)], stepOf(change));
      }
      move = bestMove(row, gradient, costs);
    }
  }

  /** Up to two changes. A change is twice its unit, plus one if it is upwards. */
  private int[] bestMove(int[] row, double[] gradient, double[][] costs) {
    double[] alone = new double[2 * units];
    int[] best = {};
    double least = -MIN_GAIN;
    for (int change = 0; change < alone.length; change++) {
      int unit = unitOf(change);
      int step = stepOf(change);
      boolean fits = Math.abs(row[unit] + step) <= steps;
      alone[change] =
          fits ? 2 * step * gradient[unit] + costs[unit][unit] : Double.POSITIVE_INFINITY;
      if (alone[change] < least) {
        least = alone[change];
        best = new int[] {change};
      }
      for (int other = 0; other < 2 * unit; other++) {
        double cost =
            alone[change] + alone[other] + 2 * step * stepOf(other) * costs[unit][unitOf(other)];
        if (cost < least) {
          least = cost;
          best = new int[] {change, other};
        }
      }
    }
    return best;
  }

  private static int unitOf(int change) {
    return change >> 1;
  }

  private static int stepOf(int change) {
    return 2 * (change & 1) - 1;
  }

  private static void addTo(double[] sums, double[] terms, double factor) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += factor * terms[i];
    }
  }
}
