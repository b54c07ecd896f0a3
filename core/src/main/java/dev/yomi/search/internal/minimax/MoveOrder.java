package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.internal.ActionList;
import dev.yomi.search.internal.Heap;
import org.jspecify.annotations.Nullable;

/**
 * The actions of one position, handed out in the order that alpha-beta should try them: the best of
 * an earlier search, then by priority. Among equal priorities the killer comes first (the action
 * that last refuted a position at this ply), then the order offered. One instance serves a ply.
 */
final class MoveOrder<A extends Action> {
  // Most lists are cut short, so the next action is selected. A list longer than this is sorted.
  private static final int LONGEST_UNSORTED = 64;

  final ActionList<A> actions = new ActionList<>();
  @Nullable A killer;

  /** By index into the actions; whoever calls {@link #prioritized} fills them in. */
  double[] priorities = new double[16];

  // Indices into the actions. The first `taken` have been handed out.
  private int[] order = new int[16];
  private boolean selecting;
  private int hinted;
  private int taken;

  /** Starts on the actions now listed. The hint and the killer are indices, or -1. */
  void start(int hint, int killerIndex) {
    int count = actions.size;
    if (order.length < count) {
      order = new int[2 * count];
      priorities = new double[2 * count];
    }
    int[] indices = order;
    // After a collision of keys, a hint may be out of range.
    hinted = hint >= 0 && hint < count ? 1 : 0;
    indices[0] = hint;
    int placed = hinted;
    if (killerIndex >= 0 && killerIndex != hint) {
      indices[placed++] = killerIndex;
    }
    for (int index = 0; index < count; index++) {
      if (index != hint && index != killerIndex) {
        indices[placed++] = index;
      }
    }
    selecting = false;
    taken = 0;
  }

  /** Whether priorities matter from now on. The hinted action often cuts off without them. */
  boolean needsPriorities() {
    return taken == hinted && actions.size - taken > 1;
  }

  /** Goes by the priorities from now on. */
  void prioritized() {
    selecting = actions.size <= LONGEST_UNSORTED;
    if (!selecting) {
      sort();
    }
  }

  private void sort() {
    Heap heap = new Heap();
    int[] unsorted = order.clone();
    for (int at = taken; at < actions.size; at++) {
      heap.push(priorities[order[at]], at);
    }
    for (int at = taken; at < actions.size; at++) {
      order[at] = unsorted[heap.pop()];
    }
  }

  /** The index of the next action to try. */
  int next() {
    int[] indices = order;
    if (selecting) {
      int best = taken;
      for (int at = taken + 1; at < actions.size; at++) {
        best = priorities[indices[at]] > priorities[indices[best]] ? at : best;
      }
      int index = indices[best];
      for (; best > taken; best--) {
        indices[best] = indices[best - 1];
      }
      indices[taken] = index;
    }
    return indices[taken++];
  }
}
