package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.internal.ActionList;
import dev.yomi.search.internal.Heap;
import org.jspecify.annotations.Nullable;

/**
 * Move ordering for one ply of alpha-beta. First comes the <i>hint</i>, the best action in the
 * transposition table, and then the user's priorities decide. Ties go to the <i>killer</i>, the
 * action that last caused a cut-off at this ply, and then to the order offered.
 */
final class MoveOrder<A extends Action> {
  // A cut-off usually comes early, so short lists use a lazy selection sort. Longer ones a full
  // sort.
  private static final int LONGEST_UNSORTED = 64;

  final ActionList<A> actions = new ActionList<>();
  @Nullable A killer;

  /** By action index. Fill it in before calling {@link #applyPriorities}. */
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

  void applyPriorities() {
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
