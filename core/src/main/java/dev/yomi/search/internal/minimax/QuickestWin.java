package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the action of the root that forces a finished game of some value in the fewest plies. */
final class QuickestWin<S, A extends Action> {
  // The table forgets everything when it holds this many positions.
  private static final int MOST_KNOWN = 1 << 16;

  private final GameTask<S, A> task;
  private final Meter meter;
  private final double value;
  private final int me;

  /** By key or state: the most plies known to be too few, and the fewest known to be enough. */
  private final Map<Object, int[]> known = new HashMap<>();

  QuickestWin(GameTask<S, A> task, Meter meter, double value) {
    this.task = task;
    this.meter = meter;
    this.value = value;
    this.me = task.player(task.root);
  }

  /** The index of that action, the preferred one if it ties; or -1 if these plies are too few. */
  int find(int preferred, int mostPlies) {
    List<A> actions = task.actions(task.root);
    for (int plies = 1; plies <= mostPlies && !meter.isStopped(); plies++) {
      for (int i = 0; i < actions.size(); i++) {
        int index = (preferred + i) % actions.size();
        if (winsBy(task.root, actions.get(index), plies)) {
          return index;
        }
      }
    }
    return -1;
  }

  boolean endsTheGame(List<A> line) {
    return endsTheGame(task.root, line, 0);
  }

  private boolean endsTheGame(S state, List<A> line, int ply) {
    if (ply == line.size()) {
      return task.actions(state).isEmpty();
    }
    return meter.inTime()
        && task.afterPlaying(state, line.get(ply), child -> endsTheGame(child, line, ply + 1));
  }

  private boolean winsBy(S state, A action, int plies) {
    return meter.spend() && task.afterPlaying(state, action, child -> isWon(child, plies - 1));
  }

  private boolean isWon(S state, int plies) {
    Object key = state instanceof Keyed keyed ? (Object) keyed.key() : state;
    int[] bounds = known.getOrDefault(key, new int[] {-1, Integer.MAX_VALUE});
    if (plies <= bounds[0] || plies >= bounds[1]) {
      return plies >= bounds[1];
    }
    boolean won = search(state, plies);
    if (known.size() == MOST_KNOWN) {
      known.clear();
    }
    bounds[won ? 1 : 0] = plies;
    known.put(key, bounds);
    return won;
  }

  private boolean search(S state, int plies) {
    meter.countExpansion();
    List<A> actions = task.actions(state);
    int player = task.player(state);
    if (actions.isEmpty() || plies == 0) {
      // An infinite payoff is a win even if the game goes on.
      return (actions.isEmpty() || Double.isInfinite(value))
          && task.payoff().of(state, me) >= value;
    }
    for (A action : actions) {
      if (winsBy(state, action, plies) == (player == me)) {
        return player == me;
      }
    }
    return player != me;
  }
}
