package dev.yomi.search.internal.minimax;

import dev.yomi.search.internal.Heap;
import java.util.Arrays;

/** The solver's move ordering, in arrays parallel to its stack of actions. */
final class SolverMoveOrder {
  private static final int LONGEST_INSERTION_SORT = 32;

  /** For each position's range of the stack: its actions' indices, in the order to try them. */
  int[] indices = new int[512];

  private double[] priorities = new double[512];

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
    double[] keys = priorities;
    int[] sorted = indices;
    if (hint >= 0 && hint < to - from) {
      keys[from + hint] = Double.POSITIVE_INFINITY;
    }
    if (to - from > LONGEST_INSERTION_SORT) {
      sortMany(from, to);
      return;
    }
    for (int slot = from; slot < to; slot++) {
      double priority = keys[slot];
      int at = slot;
      for (; at > from && keys[at - 1] < priority; at--) {
        keys[at] = keys[at - 1];
        sorted[at] = sorted[at - 1];
      }
      keys[at] = priority;
      sorted[at] = slot - from;
    }
  }

  private void sortMany(int from, int to) {
    Heap heap = new Heap();
    for (int slot = from; slot < to; slot++) {
      heap.push(priorities[slot], slot - from);
    }
    for (int slot = from; slot < to; slot++) {
      indices[slot] = heap.pop();
    }
  }
}
