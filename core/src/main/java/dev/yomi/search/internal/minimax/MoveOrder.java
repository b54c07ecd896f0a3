package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The actions of one position, handed out in the order that alpha-beta should try them: the best of
 * an earlier search, then by priority. Among equal priorities the killer comes first (the action
 * that last refuted a position at this ply), then the order offered. One instance serves a ply.
 */
final class MoveOrder<A extends Action> implements Consumer<A> {
  private final ArrayList<A> actions = new ArrayList<>();
  // Indices into actions. The first `taken` have been handed out.
  private int[] order = new int[0];
  private double[] priorities = new double[0];
  private boolean prioritized;
  private boolean hinted;
  private int taken;
  private @Nullable A killer;

  /** Lists a state's actions and returns how many it has. The hint is an index, or -1. */
  int load(State<?, A> state, int hint) {
    actions.clear();
    state.forEachAction(this);
    int count = actions.size();
    if (order.length < count) {
      order = Arrays.copyOf(order, 2 * count);
      priorities = new double[order.length];
    }
    // After a collision of keys, a hint may be out of range.
    hinted = hint >= 0 && hint < count;
    int placed = 0;
    if (hinted) {
      order[placed++] = hint;
    }
    int killerIndex = killer == null ? -1 : actions.indexOf(killer);
    if (killerIndex >= 0 && killerIndex != hint) {
      order[placed++] = killerIndex;
    }
    for (int index = 0; index < count; index++) {
      if (index != hint && index != killerIndex) {
        order[placed++] = index;
      }
    }
    prioritized = false;
    taken = 0;
    return count;
  }

  @Override
  public void accept(A action) {
    actions.add(action);
  }

  A action(int index) {
    return actions.get(index);
  }

  /** Whether priorities matter from now on. The hinted action often cuts off without them. */
  boolean needsPriorities() {
    return taken == (hinted ? 1 : 0);
  }

  void prioritize(int index, double priority) {
    priorities[index] = priority;
    prioritized = true;
  }

  /** The index of the next action to try. Selects rather than sorts: most lists are cut short. */
  int next() {
    if (prioritized) {
      int best = taken;
      for (int at = taken + 1; at < actions.size(); at++) {
        if (priorities[order[at]] > priorities[order[best]]) {
          best = at;
        }
      }
      int index = order[best];
      System.arraycopy(order, taken, order, taken + 1, best - taken);
      order[taken] = index;
    }
    return order[taken++];
  }

  void rememberKiller(int index) {
    killer = actions.get(index);
  }
}
