package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.Payoff;
import dev.yomi.search.Reversible;
import dev.yomi.search.State;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.ActionList;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds a game's exact value, an integer, by repeated null-window searches that share a table, as
 * in MTD (Plaat, Schaeffer, Pijls and de Bruin, "Best-First Fixed-Depth Minimax Algorithms", 1996).
 * Each search runs to the end of the game, and tests whether the value is above a guess. Invariant:
 * {@code low <= value <= high}, and each result moves one of the two until they meet. As in {@link
 * Negamax}, the two sides are the root's player and everybody else.
 *
 * <p>Without an ordering from the user, it tries first the actions that leave the fewest replies
 * (fastest-first), where subtrees are large enough to repay counting them, then the killer, and
 * then those with the best history.
 */
@SuppressWarnings("unchecked") // the front takes no other kind of position
final class Solver<S, A extends Action> implements Loop<Decision<A>> {
  private final GameTask<S, A> task;
  private final Meter meter;
  private final BoundsTable table;
  private final @Nullable ToIntFunction<? super S> mover;
  private final @Nullable Payoff<? super S> bound;
  private final Payoff<? super S> payoff;
  private final int rootPlayer;
  private final int maxDepth;

  // A stack of the actions of every position on the current path, and the order to try them in.
  private final ActionList<A> actions = new ActionList<>(512);
  private final SolverMoveOrder order = new SolverMoveOrder();

  private final CutoffHistory history;

  private int deepest;

  // The position that hit the depth limit, if any. Meeting its key higher up reveals a cycle.
  private boolean tooDeep;
  private long keyTooDeep;

  /** The root's action that gets the greatest value shown so far, or -1. */
  private int choice = -1;

  /** The root's action tried last. Those before it fell short of the guess. */
  private int unrefuted;

  Solver(GameTask<S, A> task, Meter meter) {
    this.task = task;
    this.meter = meter;
    this.table = task.engine.bounds();
    this.mover = task.mover;
    this.bound = task.bound;
    this.payoff = task.payoff();
    this.rootPlayer = task.player(task.root);
    this.maxDepth = task.depth;
    this.history = new CutoffHistory(maxDepth);
  }

  @Override
  public Decision<A> run() {
    table.clear();
    S root = task.root;
    list(root);
    if (actions.size == 0) {
      return Decision.of(List.<A>of(), terminalValue(root, true), List.of(), statistics());
    }
    // One more on each side, so that a value outside the range is seen.
    int low = task.lowest - 1;
    int high = task.highest + 1;
    for (int step = 0;
        low < high && !meter.isStopped();
        step = Math.min(2 * step + 1, high - low)) {
      int guess = Math.max(low, Math.min(high - 1, nextGuess(low, high, step)));
      actions.size = 0;
      int found = expand(root, true, 0, guess + 1, BoundsTable.UNKNOWN);
      if (!meter.isStopped()) {
        low = found > guess ? found : low;
        high = found > guess ? high : found;
      }
    }
    if (low > high || low > task.highest || high < task.lowest) {
      throw new IllegalArgumentException(
          "the value is outside the range given, "
              + task.lowest
              + " to "
              + task.highest
              + (bound == null ? "" : ", or a bound is wrong")
              + ", at the root "
              + root);
    }
    A action = actions.get(choice < 0 ? unrefuted : choice);
    return Decision.of(
        List.of(action),
        choice < 0 ? Double.NEGATIVE_INFINITY : low,
        low == high ? List.of(Decision.Candidate.of(action, low, 0)) : List.of(),
        statistics());
  }

  private int nextGuess(int low, int high, int step) {
    int middle = low + (high - low) / 2;
    if (bound != null) {
      // The user's bounds make guesses far from 0 cheap to test, so those come first.
      return middle <= 0 ? Math.min(middle, low / 2) : Math.max(middle, high / 2);
    }
    // The value is usually near the first answer: step away from it, ever faster, and then bisect.
    if ((low < task.lowest) == (high > task.highest)) {
      return middle;
    }
    return high > task.highest ? Math.min(middle, low + step) : Math.max(middle, high - 1 - step);
  }

  private Statistics statistics() {
    return meter.statistics(StopReason.SPACE_EXHAUSTED, deepest);
  }

  /** Bounds a child's value for the side that moved: from below if it reaches beta, else above. */
  private int search(S state, boolean rootMoved, int ply, int beta) {
    int player = playerOf(state);
    boolean rootMoves = player == rootPlayer;
    int ownBeta = rootMoves == rootMoved ? beta : 1 - beta;
    int sign = rootMoves == rootMoved ? 1 : -1;
    if (bound != null) {
      int upper = userBound(bound, state, player);
      if (upper < ownBeta) {
        return sign * upper;
      }
      int lower = -userBound(bound, state, 1 - player);
      if (lower >= ownBeta) {
        return sign * lower;
      }
    }
    long stored =
        history.isNearLeaves(ply)
            ? BoundsTable.UNKNOWN
            : table.get(BoundsTable.hash(((Keyed) state).key()));
    if (BoundsTable.lowerBound(stored) >= ownBeta) {
      return sign * BoundsTable.lowerBound(stored);
    } else if (BoundsTable.upperBound(stored) < ownBeta) {
      return sign * BoundsTable.upperBound(stored);
    }
    return sign * expand(state, rootMoves, ply, ownBeta, stored);
  }

  /**
   * The same for the side to move, by trying its actions. It is one long method, called from one
   * place in the recursion, so that the JIT compiles it once.
   */
  private int expand(S state, boolean rootMoves, int ply, int beta, long stored) {
    int from = actions.size;
    list(state);
    int to = actions.size;
    if (to == from) {
      return terminalValue(state, rootMoves);
    } else if (ply >= deepest && !recordDepth(state, ply)) {
      return 0;
    }
    int hint = BoundsTable.bestAction(stored);
    long childrenBefore = meter.children();
    boolean isNearLeaves = ply > 0 && history.isNearLeaves(ply);
    boolean isOrdered = !isNearLeaves && to - from > 1;
    if (isOrdered) {
      if (task.ordering == null) {
        prioritizeByHeuristics(state, rootMoves, ply, from, to);
      } else {
        prioritizeByUser(task.ordering, state, from, to);
      }
      order.sort(from, to, hint);
    }
    int best = -BoundsTable.MAX_VALUE;
    for (int slot = from; slot < to && best < beta && meter.spend(); slot++) {
      int index = isOrdered ? order.indices[slot] : slot - from;
      if (ply == 0) {
        unrefuted = index;
      }
      best = Math.max(best, tryAction(state, actions.get(from + index), rootMoves, ply + 1, beta));
      hint = best >= beta ? index : hint;
    }
    history.noteChildren(ply, meter.children() - childrenBefore);
    if (task.ordering == null && isOrdered && best >= beta && hint >= 0) {
      history.noteCutoff(ply, to - from, actions.get(from + hint));
    }
    actions.size = from;
    if (ply == 0 && best >= beta && !meter.isStopped()) {
      choice = hint;
    }
    if (isNearLeaves && !tooDeep) {
      return best;
    }
    int lowerBound = best >= beta ? best : BoundsTable.lowerBound(stored);
    int upperBound = best >= beta ? BoundsTable.upperBound(stored) : best;
    long key = ((Keyed) state).key();
    if (tooDeep && key == keyTooDeep) {
      throw new IllegalArgumentException(
          "solve() does not support positions that repeat; use search(). One is " + state);
    }
    table.put(BoundsTable.hash(key), BoundsTable.entry(lowerBound, upperBound, hint));
    return best;
  }

  private boolean recordDepth(S state, int ply) {
    if (ply == maxDepth) {
      tooDeep = true;
      keyTooDeep = ((Keyed) state).key();
      meter.stop(StopReason.DEPTH_REACHED);
      return false;
    }
    deepest = ply + 1;
    return true;
  }

  private int tryAction(S state, A action, boolean rootMoves, int ply, int beta) {
    S child = state;
    if (mover == null) {
      child = (S) ((State<?, A>) state).apply(action);
    } else {
      ((Reversible<A>) state).perform(action);
    }
    try {
      return search(child, rootMoves, ply, beta);
    } finally {
      if (mover != null) {
        ((Reversible<A>) state).undo(action);
      }
    }
  }

  private void list(S state) {
    meter.countExpansion();
    int from = actions.size;
    if (mover == null) {
      ((State<?, A>) state).forEachAction(actions);
    } else {
      ((Reversible<A>) state).forEachAction(actions);
    }
    if (task.filter != null) {
      actions.keepPassing(from, state, task.filter);
    }
  }

  private void prioritizeByUser(
      ToDoubleBiFunction<? super S, ? super A> ordering, S state, int from, int to) {
    double[] priorities = order.priorities(to);
    for (int slot = from; slot < to; slot++) {
      A action = actions.get(slot);
      priorities[slot] =
          meter.inTime()
              ? Require.priority(ordering.applyAsDouble(state, action), action, state)
              : 0;
    }
  }

  private void prioritizeByHeuristics(S state, boolean rootMoves, int ply, int from, int to) {
    double[] priorities = order.priorities(to);
    boolean isCostly = history.isCostly(ply, to - from);
    for (int slot = from; slot < to; slot++) {
      A action = actions.get(slot);
      priorities[slot] = action.equals(history.killers[ply]) ? 0.5 : 0;
      if (isCostly && meter.spend()) {
        priorities[slot] += history.priority(action) - countReplies(state, action, rootMoves);
      }
    }
  }

  private int countReplies(S state, A action, boolean rootMoves) {
    if (mover == null) {
      return countOpposingActions((S) ((State<?, A>) state).apply(action), rootMoves);
    }
    ((Reversible<A>) state).perform(action);
    try {
      return countOpposingActions(state, rootMoves);
    } finally {
      ((Reversible<A>) state).undo(action);
    }
  }

  private int countOpposingActions(S state, boolean rootMoved) {
    int from = actions.size;
    if ((playerOf(state) == rootPlayer) != rootMoved) {
      list(state);
    }
    int count = actions.size - from;
    actions.size = from;
    return count;
  }

  private int terminalValue(S state, boolean rootMoves) {
    double value = payoff.of(state, rootPlayer);
    if ((int) value != value || Math.abs(value) >= BoundsTable.MAX_VALUE) {
      throw new IllegalArgumentException(
          "solving needs whole payoffs within 8,000,000 of 0, but one is "
              + value
              + " for "
              + state);
    }
    return rootMoves ? (int) value : -(int) value;
  }

  private int userBound(Payoff<? super S> bounds, S state, int player) {
    if ((player & ~1) != 0) {
      throw new IllegalArgumentException(
          "bounding() needs players 0 and 1, not " + player + ", at " + state);
    }
    double most = bounds.of(state, player);
    if (Double.isNaN(most)) {
      throw new IllegalArgumentException("the bound is NaN for " + state);
    }
    // Rounding towards 0 keeps it an upper bound on whole values.
    return Math.max(-BoundsTable.MAX_VALUE, Math.min(BoundsTable.MAX_VALUE, (int) most));
  }

  private int playerOf(S state) {
    int player = mover == null ? ((TurnBased<?, ?>) state).player() : mover.applyAsInt(state);
    if (player == TurnBased.CHANCE) {
      throw new IllegalArgumentException(
          "solve() does not support chance; use search(). Chance moves at " + state);
    }
    return player;
  }
}
