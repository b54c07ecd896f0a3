package dev.yomi.search.internal.minimax;

import dev.yomi.search.internal.Heap;
import java.util.Arrays;

/** The order in which a solver tries the actions of each position on its line, end to end. */
final class TryingOrder {
  private static final int LONGEST_INSERTION_SORT = 32;

  /** For each position, indices into its own actions. */
  int[] indices = new int[64];

  private double[] priorities = new double[64];

  /** Where to put the actions' priorities, with room for this many. */
  double[] priorities(int size) {
    if (size > indices.length) {
      indices = Arrays.copyOf(indices, 2 * size);
      priorities = new double[2 * size];
    }
    return priorities;
  }

  /** Orders one position's actions: the hinted index, then by priority, then as offered. */
  void sort(int from, int to, int hint) {
    double[] worth = priorities;
    int[] sorted = indices;
    if (hint >= 0 && hint < to - from) {
      worth[from + hint] = Double.POSITIVE_INFINITY;
    }
    if (to - from > LONGEST_INSERTION_SORT) {
      sortMany(from, to);
      return;
    }
    for (int place = from; place < to; place++) {
      double priority = worth[place];
      int at = place;
      for (; at > from && worth[at - 1] < priority; at--) {
        worth[at] = worth[at - 1];
        sorted[at] = sorted[at - 1];
      }
      worth[at] = priority;
      sorted[at] = place - from;
    }
  }

  private void sortMany(int from, int to) {
    Heap heap = new Heap();
    for (int place = from; place < to; place++) {
      heap.push(priorities[place], place - from);
    }
    for (int place = from; place < to; place++) {
      indices[place] = heap.pop();
    }
  }
}
