package dev.yomi.learn;

import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Computes a network's output incrementally, like the accumulator in {@code docs/nnue.md} of
 * Stockfish's nnue-pytorch. It keeps the hidden units' sums, subtracts the rows of the features
 * that went off since the last position, and adds those that came on. The sums are integers, so a
 * value never depends on what was evaluated before.
 */
final class Evaluator<S> implements ToDoubleFunction<S> {
  private final Network network;
  private final Features<S> features;
  private final int[] sums; // [units], before the ReLU
  private final int[] zeros;

  // The features in the sums, and those of the next position.
  private FeatureList current = new FeatureList();
  private FeatureList next = new FeatureList();

  // The features that may have gone off and come on, each [CAPACITY], and [features]: how many
  // times each is still to be subtracted.
  private final int[] removed = new int[FeatureList.CAPACITY];
  private final int[] added = new int[FeatureList.CAPACITY];
  private final int[] removals;
  private @Nullable AmountSums amountSums;

  Evaluator(Network network, Features<S> features) {
    this.network = network;
    this.features = features;
    sums = network.biases.clone();
    zeros = new int[sums.length];
    removals = new int[features.count()];
  }

  @Override
  public double applyAsDouble(S state) {
    next.fill(features, state);
    int common = Math.min(current.size, next.size);
    int differing = listDiffering(common);
    System.arraycopy(current.on, common, removed, differing, current.size - common);
    System.arraycopy(next.on, common, added, differing, next.size - common);
    int toRemove = differing + current.size - common;
    updateSums(toRemove, cancel(toRemove, differing + next.size - common));
    FeatureList list = current;
    current = next;
    next = list;
    return network.offset
        + network.scale
            * (double) (current.amounts == null ? output() : outputWith(current.amounts));
  }

  /**
   * Copies the entries at which the two lists differ, without a branch, and returns their count.
   */
  private int listDiffering(int common) {
    int[] before = current.on;
    int[] after = next.on;
    int size = 0;
    for (int i = 0; i < common; i++) {
      removed[size] = before[i];
      added[size] = after[i];
      size += -(before[i] ^ after[i]) >>> 31;
    }
    return size;
  }

  /** Cancels the features that only moved within the list, and returns how many are left to add. */
  private int cancel(int toRemove, int toAdd) {
    for (int i = 0; i < toRemove; i++) {
      removals[removed[i]]++;
    }
    int size = 0;
    for (int i = 0; i < toAdd; i++) {
      int feature = added[i];
      int left = removals[feature] - 1;
      int isNew = left >>> 31;
      removals[feature] = left + isNew;
      added[size] = feature;
      size += isNew;
    }
    return size;
  }

  /**
   * Pairs each removal with an addition, since a pass costs about the same with two rows as one.
   */
  private void updateSums(int toRemove, int toAdd) {
    int[][] rows = network.rows;
    for (int i = 0; i < toRemove; i++) {
      int feature = removed[i];
      if (removals[feature] > 0) {
        removals[feature]--;
        addDifference(toAdd > 0 ? rows[added[--toAdd]] : zeros, rows[feature]);
      }
    }
    while (toAdd > 0) {
      addDifference(rows[added[--toAdd]], zeros);
    }
  }

  private void addDifference(int[] in, int[] out) {
    for (int unit = 0; unit < sums.length; unit++) {
      sums[unit] += in[unit] - out[unit];
    }
  }

  private long outputWith(FeatureList.Amounts amounts) {
    if (amountSums == null) {
      amountSums = new AmountSums(network);
    }
    return amountSums.output(sums, amounts);
  }

  private long output() {
    int[] outputs = network.outputs;
    long total = 0;
    for (int unit = 0; unit < sums.length; unit++) {
      // The sum if it is above zero, without a branch.
      total += (long) (sums[unit] & ~(sums[unit] >> 31)) * outputs[unit];
    }
    return total;
  }
}
