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
  private final int[] added = new int[FeatureList.LONGEST];

  // The features in the sums and those of the next position, listed and counted.
  private FeatureList held = new FeatureList();
  private FeatureList next = new FeatureList();
  private int[] heldCounts;
  private int[] nextCounts;

  Evaluator(Network network, Features<S> features) {
    this.network = network;
    this.features = features;
    sums = network.biases.clone();
    noWeights = new int[sums.length];
    heldCounts = new int[features.count()];
    nextCounts = new int[features.count()];
  }

  @Override
  public double applyAsDouble(S state) {
    next.fill(features, state);
    exchange(findAdded());
    FeatureList list = held;
    held = next;
    next = list;
    int[] counts = heldCounts;
    heldCounts = nextCounts;
    nextCounts = counts;
    return output();
  }

  /** Lists the features that are new, and leaves counted as held only those that must go. */
  private int findAdded() {
    int size = 0;
    for (int i = 0; i < next.size; i++) {
      int feature = next.on[i];
      int stillHeld = heldCounts[feature] - 1;
      int isNew = stillHeld >>> 31;
      nextCounts[feature]++;
      heldCounts[feature] = stillHeld + isNew;
      added[size] = feature;
      size += isNew;
    }
    return size;
  }

  /** A pass over the sums costs about the same with two rows as with one. */
  private void exchange(int toAdd) {
    int[][] rows = network.rows;
    for (int i = 0; i < held.size; i++) {
      int feature = held.on[i];
      if (heldCounts[feature] > 0) {
        heldCounts[feature]--;
        move(toAdd > 0 ? rows[added[--toAdd]] : noWeights, rows[feature]);
      }
    }
    while (toAdd > 0) {
      move(rows[added[--toAdd]], noWeights);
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
