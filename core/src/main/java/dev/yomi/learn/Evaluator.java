package dev.yomi.learn;

import java.util.function.ToDoubleFunction;

/**
 * A network's output. Positions in a search are much alike, so it keeps the units' sums and changes
 * them by the features that differ from the last position's. The sums are whole numbers, so a value
 * never depends on what was valued before.
 */
final class Evaluator<S> implements ToDoubleFunction<S> {
  private final Network network;
  private final Features<S> features;
  private final int[] sums;
  private final int[] noWeights;

  // The features in the sums, and those of the next position.
  private FeatureList held = new FeatureList();
  private FeatureList next = new FeatureList();

  // What may leave the sums and what may join them, and for each feature how often it must leave.
  private final int[] leaving = new int[FeatureList.LONGEST];
  private final int[] joining = new int[FeatureList.LONGEST];
  private final int[] surplus;

  Evaluator(Network network, Features<S> features) {
    this.network = network;
    this.features = features;
    sums = network.biases.clone();
    noWeights = new int[sums.length];
    surplus = new int[features.count()];
  }

  @Override
  public double applyAsDouble(S state) {
    next.fill(features, state);
    int common = Math.min(held.size, next.size);
    int differing = listDiffering(common);
    System.arraycopy(held.on, common, leaving, differing, held.size - common);
    System.arraycopy(next.on, common, joining, differing, next.size - common);
    int toLeave = differing + held.size - common;
    exchange(toLeave, cancel(toLeave, differing + next.size - common));
    FeatureList list = held;
    held = next;
    next = list;
    return output();
  }

  /** Most features have the same place in both lists, and need no further look. */
  private int listDiffering(int common) {
    int[] before = held.on;
    int[] after = next.on;
    int size = 0;
    for (int i = 0; i < common; i++) {
      leaving[size] = before[i];
      joining[size] = after[i];
      size += -(before[i] ^ after[i]) >>> 31;
    }
    return size;
  }

  /** Drops the features that only changed places, and returns how many still join. */
  private int cancel(int toLeave, int toJoin) {
    for (int i = 0; i < toLeave; i++) {
      surplus[leaving[i]]++;
    }
    int size = 0;
    for (int i = 0; i < toJoin; i++) {
      int feature = joining[i];
      int left = surplus[feature] - 1;
      int isNew = left >>> 31;
      surplus[feature] = left + isNew;
      joining[size] = feature;
      size += isNew;
    }
    return size;
  }

  /** A pass over the sums costs about the same with two rows as with one. */
  private void exchange(int toLeave, int toJoin) {
    int[][] rows = network.rows;
    for (int i = 0; i < toLeave; i++) {
      int feature = leaving[i];
      if (surplus[feature] > 0) {
        surplus[feature]--;
        move(toJoin > 0 ? rows[joining[--toJoin]] : noWeights, rows[feature]);
      }
    }
    while (toJoin > 0) {
      move(rows[joining[--toJoin]], noWeights);
    }
  }

  private void move(int[] in, int[] out) {
    for (int unit = 0; unit < sums.length; unit++) {
      sums[unit] += in[unit] - out[unit];
    }
  }

  private double output() {
    int[] outputs = network.outputs;
    long total = 0;
    for (int unit = 0; unit < sums.length; unit++) {
      // The sum if it is above zero, without a branch.
      total += (long) (sums[unit] & ~(sums[unit] >> 31)) * outputs[unit];
    }
    return network.offset + network.scale * (double) total;
  }
}
