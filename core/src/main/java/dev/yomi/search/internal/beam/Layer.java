package dev.yomi.search.internal.beam;

import dev.yomi.search.internal.Rank;
import java.util.Arrays;

/** Lines of one depth of a beam, a column for each thing known about them. */
final class Layer {
  int size;

  /** Scores as {@link Rank} encodes them. */
  long[] ranks = new long[64];

  double[] rewards = new double[64];
  long[] keys = new long[64];
  long[] groups = new long[64];

  /** Places in the layer before. */
  int[] parents = new int[64];

  Object[] actions = new Object[64];

  /** Only states that are compared by {@code equals} are kept; the others are built again. */
  Object[] states = new Object[64];

  double score(int line) {
    return Rank.toScore(ranks[line]);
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
