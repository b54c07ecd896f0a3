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

  private int deepest;

  /** The root's action that gets the greatest value shown so far, or -1. */
  private int choice = -1;

  Solver(GameTask<S, A> task, Meter meter) {
    this.task = task;
    this.meter = meter;
    this.table = task.engine.bounds();
    this.mover = task.mover;
    this.bound = task.bound;
    this.payoff = task.payoff();
    this.me = task.player(task.root);
    this.maxDepth = task.engine.depth;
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
    while (low < high && !meter.isStopped()) {
      // Questions far from 0 are about quick wins, and so are cheap: ask those first.
      int middle = low + (high - low) / 2;
      int guess = middle <= 0 ? Math.min(middle, low / 2) : Math.max(middle, high / 2);
      guess = Math.max(low, Math.min(high - 1, guess));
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
    low = Math.max(low, task.lowest);
    A action = actions.get(choice < 0 ? order.indices[0] : choice);
    return Decision.of(
        List.of(action), low, List.of(Decision.Candidate.of(action, low, 0)), statistics());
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
    } else if (ply >= deepest && !deepen(ply)) {
      return 0;
    }
    int hint = BoundsTable.bestAction(known);
    arrange(state, from, to, hint);
    int best = -BoundsTable.MOST;
    for (int place = from; place < to && best < beta && meter.spend(); place++) {
      int index = order.indices[place];
      best = Math.max(best, tryAction(state, actions.get(from + index), mine, ply + 1, beta));
      hint = best >= beta ? index : hint;
    }
    actions.size = from;
    if (ply == 0 && best >= beta && !meter.isStopped()) {
      choice = hint;
    }
    int least = best >= beta ? best : BoundsTable.least(known);
    int greatest = best >= beta ? BoundsTable.greatest(known) : best;
    table.put(BoundsTable.hash(((Keyed) state).key()), BoundsTable.entry(least, greatest, hint));
    return best;
  }

  private boolean deepen(int ply) {
    if (ply == maxDepth) {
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

  private void arrange(S state, int from, int to, int hint) {
    ToDoubleBiFunction<? super S, ? super A> ordering = to - from > 1 ? task.ordering : null;
    double[] priorities = order.priorities(to);
    for (int place = from; place < to; place++) {
      A action = actions.get(place);
      priorities[place] =
          ordering != null && meter.inTime()
              ? Require.priority(ordering.applyAsDouble(state, action), action, state)
              : 0;
    }
    order.sort(from, to, hint);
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
          "a game with chance has no whole value to solve for: " + state);
    }
    return player;
  }
}
