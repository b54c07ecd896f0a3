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
 * Finds a game's exact value, a whole number, by asking again and again whether it reaches a guess.
 * Each question is a fail-soft search with a null window, to the end of the game. As in {@link
 * Negamax}, there are two sides: the root's player and everybody else.
 *
 * <p>Without an ordering from the user, it tries first the actions that leave the fewest replies
 * (fastest-first), where subtrees are large enough to repay counting them, then the killer, and
 * then those with the best history.
 */
final class Solver<S, A extends Action> implements Loop<Decision<A>> {
  private final GameTask<S, A> task;
  private final Meter meter;
  private final BoundsTable table;
  private final @Nullable ToIntFunction<? super S> mover;
  private final @Nullable Payoff<? super S> bound;
  private final Payoff<? super S> payoff;
  private final int me;
  private final int maxDepth;

  // The actions of every position on the line, end to end, and the order in which to try them.
  private final ActionList<A> actions = new ActionList<>();
  private final TryingOrder order = new TryingOrder();

  private final CutoffHistory history;

  private int deepest;

  // The position at which a line grew too long, if one did.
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
    this.me = task.player(task.root);
    this.maxDepth = task.engine.depth;
    this.history = new CutoffHistory(maxDepth);
  }

  @Override
  public Decision<A> run() {
    table.clear();
    S root = task.root;
    list(root);
    if (actions.size == 0) {
      return Decision.of(List.<A>of(), result(root, true), List.of(), statistics());
    }
    // One more on each side, so that a value outside the range is seen.
    int low = task.lowest - 1;
    int high = task.highest + 1;
    for (int step = 0;
        low < high && !meter.isStopped();
        step = Math.min(2 * step + 1, high - low)) {
      int guess = Math.max(low, Math.min(high - 1, nextGuess(low, high, step)));
      actions.size = 0;
      int found = expand(root, true, 0, guess + 1, BoundsTable.NOTHING);
      if (!meter.isStopped()) {
        low = found > guess ? found : low;
        high = found > guess ? high : found;
      }
    }
    if (low > high || low > task.highest || high < task.lowest) {
      throw new IllegalArgumentException(
          "the value is outside the range given, or a bound is wrong, from " + root);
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
      // Bounds make questions far from 0 cheap, so those are asked first.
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

  /** A bound on a child's worth to the side that moved, on the same side of beta as that worth. */
  private int search(S state, boolean moverWasMine, int ply, int beta) {
    int player = playerOf(state);
    boolean mine = player == me;
    int ownBeta = mine == moverWasMine ? beta : 1 - beta;
    int sign = mine == moverWasMine ? 1 : -1;
    if (bound != null) {
      int most = most(bound, state, player);
      if (most < ownBeta) {
        return sign * most;
      }
      int least = -most(bound, state, 1 - player);
      if (least >= ownBeta) {
        return sign * least;
      }
    }
    long known = table.get(BoundsTable.hash(((Keyed) state).key()));
    if (BoundsTable.least(known) >= ownBeta) {
      return sign * BoundsTable.least(known);
    } else if (BoundsTable.greatest(known) < ownBeta) {
      return sign * BoundsTable.greatest(known);
    }
    return sign * expand(state, mine, ply, ownBeta, known);
  }

  /** The same for the side to move, by trying its actions. */
  private int expand(S state, boolean mine, int ply, int beta, long known) {
    int from = actions.size;
    list(state);
    int to = actions.size;
    if (to == from) {
      return result(state, mine);
    } else if (ply >= deepest && !deepen(state, ply)) {
      return 0;
    }
    int hint = BoundsTable.bestAction(known);
    long childrenBefore = meter.children();
    if (task.ordering == null) {
      guessOrder(state, mine, ply, from, to);
    } else {
      askOrder(task.ordering, state, from, to);
    }
    order.sort(from, to, hint);
    int best = -BoundsTable.MOST;
    for (int place = from; place < to && best < beta && meter.spend(); place++) {
      int index = order.indices[place];
      if (ply == 0) {
        unrefuted = index;
      }
      best = Math.max(best, tryAction(state, actions.get(from + index), mine, ply + 1, beta));
      hint = best >= beta ? index : hint;
    }
    if (task.ordering == null) {
      history.noteChildren(ply, meter.children() - childrenBefore);
      if (best >= beta && hint >= 0) {
        history.noteCutoff(ply, to - from, actions.get(from + hint));
      }
    }
    actions.size = from;
    if (ply == 0 && best >= beta && !meter.isStopped()) {
      choice = hint;
    }
    int least = best >= beta ? best : BoundsTable.least(known);
    int greatest = best >= beta ? BoundsTable.greatest(known) : best;
    long key = ((Keyed) state).key();
    if (tooDeep && key == keyTooDeep) {
      throw new IllegalArgumentException(
          "solve() does not support positions that repeat; use search(). One is " + state);
    }
    table.put(BoundsTable.hash(key), BoundsTable.entry(least, greatest, hint));
    return best;
  }

  private boolean deepen(S state, int ply) {
    if (ply == maxDepth) {
      tooDeep = true;
      keyTooDeep = ((Keyed) state).key();
      meter.stop(StopReason.DEPTH_REACHED);
      return false;
    }
    deepest = ply + 1;
    return true;
  }

  @SuppressWarnings("unchecked") // the front takes no other kind of position
  private int tryAction(S state, A action, boolean mine, int ply, int beta) {
    if (mover == null) {
      return search((S) ((State<?, A>) state).apply(action), mine, ply, beta);
    }
    ((Reversible<A>) state).perform(action);
    try {
      return search(state, mine, ply, beta);
    } finally {
      ((Reversible<A>) state).undo(action);
    }
  }

  @SuppressWarnings("unchecked") // the front takes no other kind of position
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

  private void askOrder(
      ToDoubleBiFunction<? super S, ? super A> ordering, S state, int from, int to) {
    double[] priorities = order.priorities(to);
    for (int place = from; place < to; place++) {
      A action = actions.get(place);
      priorities[place] =
          to - from > 1 && meter.inTime()
              ? Require.priority(ordering.applyAsDouble(state, action), action, state)
              : 0;
    }
  }

  private void guessOrder(S state, boolean mine, int ply, int from, int to) {
    double[] priorities = order.priorities(to);
    boolean isCostly = history.isCostly(ply, to - from);
    for (int place = from; place < to; place++) {
      A action = actions.get(place);
      priorities[place] = action.equals(history.killers[ply]) ? 0.5 : 0;
      if (isCostly && meter.spend()) {
        priorities[place] += history.priority(action) - countReplies(state, action, mine);
      }
    }
  }

  @SuppressWarnings("unchecked") // the front takes no other kind of position
  private int countReplies(S state, A action, boolean mine) {
    if (mover == null) {
      return countOpposingActions((S) ((State<?, A>) state).apply(action), mine);
    }
    ((Reversible<A>) state).perform(action);
    try {
      return countOpposingActions(state, mine);
    } finally {
      ((Reversible<A>) state).undo(action);
    }
  }

  private int countOpposingActions(S state, boolean moverWasMine) {
    int from = actions.size;
    if ((playerOf(state) == me) != moverWasMine) {
      list(state);
    }
    int count = actions.size - from;
    actions.size = from;
    return count;
  }

  private int result(S state, boolean mine) {
    double value = payoff.of(state, me);
    if ((int) value != value || Math.abs(value) >= BoundsTable.MOST) {
      throw new IllegalArgumentException(
          "solving needs whole payoffs within 8,000,000 of 0, but one is "
              + value
              + " for "
              + state);
    }
    return mine ? (int) value : -(int) value;
  }

  private int most(Payoff<? super S> bounds, S state, int player) {
    if ((player & ~1) != 0) {
      throw new IllegalArgumentException("bounds need a game of players 0 and 1, unlike " + state);
    }
    double most = bounds.of(state, player);
    if (Double.isNaN(most)) {
      throw new IllegalArgumentException("the bound is NaN for " + state);
    }
    // Rounding towards 0 keeps it an upper bound on whole values.
    return Math.max(-BoundsTable.MOST, Math.min(BoundsTable.MOST, (int) most));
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
