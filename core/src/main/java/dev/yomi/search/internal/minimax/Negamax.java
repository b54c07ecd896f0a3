package dev.yomi.search.internal.minimax;

import static dev.yomi.search.internal.minimax.TranspositionTable.AT_LEAST;
import static dev.yomi.search.internal.minimax.TranspositionTable.AT_MOST;
import static dev.yomi.search.internal.minimax.TranspositionTable.PROVED;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.Payoff;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.TurnBased;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One run of alpha-beta: a fail-soft principal variation search. There are two sides, the root's
 * player and everybody else, and a value changes sign only when the side to move does.
 */
final class Negamax<S extends TurnBased<S, A>, A extends Action> {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  private final TranspositionTable table;
  private final S root;
  private final int me;
  private final Payoff<? super S> payoff;
  private final @Nullable ToDoubleBiFunction<? super S, ? super A> ordering;
  private final Meter meter;
  private final List<MoveOrder<A>> plies = new ArrayList<>();

  private boolean stopped;
  // The second result of search(): whether its value rests on finished games alone.
  private boolean proved;
  private int rootChoice = -1;
  private double rootValue;

  Negamax(
      TranspositionTable table,
      S root,
      Payoff<? super S> payoff,
      @Nullable ToDoubleBiFunction<? super S, ? super A> ordering,
      Meter meter) {
    this.table = table;
    this.root = root;
    this.me = root.player();
    this.payoff = payoff;
    this.ordering = ordering;
    this.meter = meter;
  }

  Decision<A> deepen(int maxDepth, DoublePredicate decisive) {
    table.clear();
    if (movesAt(0).load(root, -1) == 0) {
      var statistics = Statistics.of(StopReason.SPACE_EXHAUSTED, 0, 1, 0);
      return Decision.of(List.<A>of(), evaluate(root, true), List.of(), statistics);
    }
    int depth = 0;
    StopReason reason = null;
    while (reason == null) {
      search(root, true, 0, depth + 1, -INFINITY, INFINITY);
      if (stopped) {
        reason = StopReason.BUDGET_SPENT;
        break;
      }
      depth++;
      if (proved) {
        reason = StopReason.SPACE_EXHAUSTED;
      } else if (decisive.test(rootValue + 0.0)) {
        reason = StopReason.GOAL_FOUND;
      } else if (depth == maxDepth) {
        reason = StopReason.DEPTH_REACHED;
      }
    }
    return Decision.of(
        List.of(movesAt(0).action(Math.max(0, rootChoice))),
        rootChoice < 0 ? evaluate(root, true) : rootValue,
        List.of(),
        meter.statistics(reason, depth));
  }

  /** The worth of a state to the side to move, which is the root's if {@code mine}. */
  private double search(S state, boolean mine, int ply, int depth, double alpha, double beta) {
    if (depth == 0) {
      // Asking whether the game is over here would cost more than the extra ply that finds out.
      proved = false;
      return evaluate(state, mine);
    }
    long key = TranspositionTable.keyOf(state);
    int hint = ply == 0 ? rootChoice : -1;
    int slot = ply == 0 ? -1 : table.find(key, state);
    if (slot >= 0) {
      if (settles(slot, depth, alpha, beta)) {
        proved = table.has(slot, PROVED);
        return table.value(slot);
      }
      hint = table.bestAction(slot);
    }
    MoveOrder<A> moves = movesAt(ply);
    int count = moves.load(state, hint);
    meter.countExpansion();
    if (count == 0) {
      proved = true;
      return evaluate(state, mine);
    }

    double best = -INFINITY;
    int bestIndex = -1;
    boolean allProved = true;
    for (int tried = 0; tried < count; tried++) {
      if (!prioritize(state, moves, count) || !meter.spend()) {
        stopped = true;
        return 0;
      }
      int index = moves.next();
      S child = state.apply(moves.action(index));
      double floor = Math.max(alpha, best);
      // After the first action, it is cheaper to ask only whether another is better.
      double ceiling = tried == 0 || depth == 1 ? beta : Math.nextUp(floor);
      double value = searchChild(child, mine, ply, depth, floor, ceiling);
      if (!stopped && value >= ceiling && value < beta) {
        value = searchChild(child, mine, ply, depth, floor, beta);
      }
      if (stopped) {
        return 0;
      }
      allProved &= proved;
      if (tried == 0 || value > best) {
        best = value;
        bestIndex = index;
        if (ply == 0) {
          // The last choice is tried first, so even an unfinished iteration can only improve on it.
          rootChoice = index;
          rootValue = value;
        }
      }
      if (best >= beta) {
        moves.rememberKiller(index);
        allProved = proved; // a refutation stands by itself
        break;
      }
    }
    proved = allProved;
    int flags = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0) | (proved ? PROVED : 0);
    table.store(key, state, best, depth, bestIndex, flags);
    return best;
  }

  private double searchChild(S child, boolean mine, int ply, int depth, double alpha, double beta) {
    return (child.player() == me) == mine
        ? search(child, mine, ply + 1, depth - 1, alpha, beta)
        : -search(child, !mine, ply + 1, depth - 1, -beta, -alpha);
  }

  /** Whether what the table knows makes searching the position needless. */
  private boolean settles(int slot, int depth, double alpha, double beta) {
    double value = table.value(slot);
    return (table.has(slot, PROVED) || table.depth(slot) >= depth)
        && (table.has(slot, AT_LEAST) || value <= alpha)
        && (table.has(slot, AT_MOST) || value >= beta);
  }

  /** Asks the user's ordering once it is needed. Returns false if time ran out. */
  private boolean prioritize(S state, MoveOrder<A> moves, int count) {
    if (ordering != null && moves.needsPriorities()) {
      for (int index = 0; index < count; index++) {
        if (!meter.inTime()) {
          return false;
        }
        A action = moves.action(index);
        double priority = ordering.applyAsDouble(state, action);
        if (Double.isNaN(priority)) {
          throw new IllegalArgumentException("the priority of " + action + " is NaN in " + state);
        }
        moves.prioritize(index, priority);
      }
    }
    return true;
  }

  private double evaluate(S state, boolean mine) {
    double value = payoff.of(state, me);
    if (Double.isNaN(value)) {
      throw new IllegalArgumentException("the payoff is NaN for " + state);
    }
    return mine ? value : -value;
  }

  private MoveOrder<A> movesAt(int ply) {
    if (ply == plies.size()) {
      plies.add(new MoveOrder<>());
    }
    return plies.get(ply);
  }
}
