package dev.yomi.search;

import java.util.Arrays;

/** Lines of one depth of a beam, a column for each thing known about them. */
final class Layer {
  int size;

  /** Scores as {@link #rankOf} encodes them. */
  long[] ranks = new long[64];

  double[] rewards = new double[64];
  long[] keys = new long[64];
  long[] groups = new long[64];

  /** Places in the layer before. */
  int[] parents = new int[64];

  Object[] actions = new Object[64];

  /** Only states that are compared by {@code equals} are kept; the others are built again. */
  Object[] states = new Object[64];

  /** Maps a score to a {@code long}, such that the higher score has the lower number. */
  static long rankOf(double score) {
    long bits = Double.doubleToRawLongBits(score + 0.0); // the sum turns -0.0 into 0.0
    return ~(bits ^ (bits >> 63 >>> 1));
  }

  double score(int line) {
    long bits = ~ranks[line];
    return Double.longBitsToDouble(bits ^ (bits >> 63 >>> 1));
  }

  void makeRoomFor(int lines) {
    if (lines > ranks.length) {
      ranks = Arrays.copyOf(ranks, lines);
      rewards = Arrays.copyOf(rewards, lines);
      keys = Arrays.copyOf(keys, lines);
      groups = Arrays.copyOf(groups, lines);
      parents = Arrays.copyOf(parents, lines);
      actions = Arrays.copyOf(actions, lines);
      states = Arrays.copyOf(states, lines);
    }
  }
}
