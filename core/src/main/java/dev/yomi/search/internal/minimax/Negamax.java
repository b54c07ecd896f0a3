package dev.yomi.search.internal.minimax;

import static dev.yomi.search.internal.minimax.TranspositionTable.LOWER_BOUND;
import static dev.yomi.search.internal.minimax.TranspositionTable.PROVED;
import static dev.yomi.search.internal.minimax.TranspositionTable.UPPER_BOUND;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.Payoff;
import dev.yomi.search.Reversible;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.ActionList;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.Variation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Fail-soft alpha-beta in negamax form (Knuth and Moore, "An Analysis of Alpha-Beta Pruning",
 * 1975), as a principal variation search. The first action is searched with the window (alpha,
 * beta). Each later one gets a null window, which only tests whether it is better, and is searched
 * again if it is.
 *
 * <p>Invariant: a result inside the window is exact, one at or below alpha is an upper bound, and
 * one at or above beta is a lower bound. There are two sides, the root's player and everybody else,
 * chance included, and a value changes sign only when the side does. Chance nodes are averaged as
 * in expectimax, without pruning.
 */
@SuppressWarnings("unchecked") // the front takes no other kind of position
final class Negamax<S, A extends Action> extends IterativeDeepening<S, A>
    implements Loop<Decision<A>> {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  private final TranspositionTable table;
  private final @Nullable ToIntFunction<? super S> mover;
  private final Payoff<? super S> payoff;
  private final int rootPlayer;
  private @Nullable TableOwner owner;
  private long playerSalt;
  private long evaluations;
  private long nextSample = 1;
  private final List<MoveOrder<A>> plies = new ArrayList<>();

  /** What has been performed on a reversible position, and must be undone if anything throws. */
  private final ActionList<A> performed = new ActionList<>();

  Negamax(GameTask<S, A> task, Meter meter) {
    super(task, meter);
    this.table = task.engine.table;
    this.mover = task.mover;
    this.payoff = task.payoff();
    this.rootPlayer = task.player(task.root);
  }

  @Override
  public Decision<A> run() {
    owner = task.engine.claimTable(task);
    playerSalt = task.continues ? owner.salt(rootPlayer) : 0;
    return deepen();
  }

  @Override
  ActionList<A> rootActions() {
    return list(task.root, 0).actions;
  }

  @Override
  double rootPayoff() {
    return evaluate(task.root, true);
  }

  @Override
  boolean searchRoot(int depth) {
    try {
      expand(task.root, true, 0, depth, -INFINITY, INFINITY, firstTried);
    } finally {
      undoAll();
    }
    return proved;
  }

  @Override
  double searchAction(A action, int depth, double alpha, boolean fullWindow) {
    try {
      return tryAction(task.root, action, true, 0, depth, alpha, INFINITY, fullWindow);
    } finally {
      undoAll();
    }
  }

  private void undoAll() {
    while (mover != null && performed.size > 0) {
      undo(task.root);
    }
  }

  @Override
  int storedChoice() {
    int slot = table.find(keyOf(task.root), task.root instanceof Keyed ? null : task.root);
    return slot < 0 ? -1 : table.bestAction(slot);
  }

  /** Returns a table entry's value, and sets {@link #proved} and {@link #line} from it. */
  private double readEntry(int slot, int depth) {
    sawBeyondHorizon |= table.depth(slot) > depth;
    proved = table.has(slot, PROVED);
    line = table.variation(slot);
    return table.value(slot);
  }

  /** Whether a table entry is deep enough, and its bound tight enough, to skip the search. */
  private boolean causesTableCutoff(int slot, int depth, double alpha, double beta) {
    double value = table.value(slot);
    return (table.has(slot, PROVED) || table.depth(slot) >= depth)
        && (table.has(slot, LOWER_BOUND) || value <= alpha)
        && (table.has(slot, UPPER_BOUND) || value >= beta);
  }

  /** The value of a state for the side to move, which is the root's if {@code rootMoves}. */
  private double expand(
      S state, boolean rootMoves, int ply, int depth, double alpha, double beta, int hint) {
    MoveOrder<A> moves = list(state, ply);
    meter.countExpansion();
    int count = moves.actions.size;
    if (count == 0) {
      proved = true;
      line = null;
      return evaluate(state, rootMoves);
    } else if (!rootMoves && playerOf(state) == TurnBased.CHANCE) {
      return expectedValue(state, ply, depth, moves.actions);
    }
    moves.start(hint, killerIndex(moves));
    boolean isPvNode = beta > Math.nextUp(alpha);
    double best = -INFINITY;
    int bestIndex = -1;
    Variation bestLine = null;
    boolean allProved = true;
    for (int tried = 0; tried < count && (tried == 0 || best < beta); tried++) {
      if ((task.ordering != null && moves.needsPriorities() && !prioritize(state, moves))
          || !meter.spend()) {
        return 0;
      }
      int index = moves.next();
      A action = moves.actions.get(index);
      double value =
          tryAction(state, action, rootMoves, ply, depth, Math.max(alpha, best), beta, tried == 0);
      if (meter.isStopped()) {
        return 0;
      }
      allProved &= proved;
      if (tried == 0 || value > best) {
        best = value;
        bestIndex = index;
        bestLine = isPvNode ? new Variation(action, line) : null;
      }
      if (ply == 0 && index == bestIndex) {
        choose(index, value, proved, bestLine);
      }
    }
    if (best >= beta) {
      moves.killer = moves.actions.get(bestIndex);
    } else {
      proved = allProved; // without a cut-off, the value depends on every action
    }
    line = bestLine;
    storeEntry(
        state,
        best,
        depth,
        bestIndex,
        (best > alpha ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0));
    return best;
  }

  /**
   * The value of an action for the side that plays it. This and {@link #expand} are the only frames
   * of a ply, so that the deepest search fits a thread's usual stack.
   */
  private double tryAction(
      S state,
      A action,
      boolean rootMoves,
      int ply,
      int depth,
      double alpha,
      double beta,
      boolean first) {
    S child = play(state, action);
    int childDepth =
        task.endsAfterMoves
                && playerOf(state) == TurnBased.CHANCE
                && playerOf(child) != TurnBased.CHANCE
            ? depth
            : depth - 1;
    if (childDepth == 0) {
      // Testing for the end of the game at every leaf costs more than searching one ply deeper.
      proved = false;
      line = null;
      double value = evaluate(child, rootMoves);
      undo(state);
      return value;
    }
    boolean sameSide = (playerOf(child) == rootPlayer) == rootMoves;
    // A null window first, unless this is the first action; then the full window if it fails high.
    for (double windowTop = first ? beta : Math.nextUp(alpha); ; windowTop = beta) {
      double low = sameSide ? alpha : -windowTop;
      double high = sameSide ? windowTop : -alpha;
      int slot = table.find(keyOf(child), child instanceof Keyed ? null : child);
      double childValue =
          slot >= 0 && causesTableCutoff(slot, childDepth, low, high)
              ? readEntry(slot, childDepth)
              : expand(
                  child,
                  sameSide == rootMoves,
                  ply + 1,
                  childDepth,
                  low,
                  high,
                  slot < 0 ? -1 : table.bestAction(slot));
      double value = sameSide ? childValue : -childValue;
      if (value < windowTop || value >= beta || meter.isStopped()) {
        undo(state);
        return value;
      }
    }
  }

  /** A chance node's expected value, for the side that is not the root's. */
  private double expectedValue(S state, int ply, int depth, ActionList<A> outcomes) {
    double[] weights = new double[outcomes.size];
    double largest = 0;
    for (int i = 0; i < weights.length; i++) {
      weights[i] = weight(state, outcomes.get(i));
      largest = Math.max(largest, weights[i]);
    }
    double total = 0;
    for (double weight : weights) {
      total += weight / largest;
    }
    double mean = 0;
    double least = INFINITY;
    double most = -INFINITY;
    boolean allProved = true;
    for (int i = 0; i < weights.length && meter.spend(); i++) {
      double value =
          tryAction(state, outcomes.get(i), false, ply, depth, -INFINITY, INFINITY, true);
      mean += weights[i] / largest / total * value;
      least = Math.min(least, value);
      most = Math.max(most, value);
      allProved &= proved;
    }
    if (meter.isStopped()) {
      return 0;
    } else if (Double.isNaN(mean)) {
      throw new IllegalArgumentException(
          "the expected value is NaN, since chance leads to both infinities from " + state);
    }
    // Rounding must not make a sure win less than a win, nor a huge payoff infinite.
    mean = Math.max(least, Math.min(most, mean));
    bestChanceOutcome = least < most ? Math.max(bestChanceOutcome, -least) : bestChanceOutcome;
    proved = allProved;
    line = null;
    storeEntry(state, mean, depth, 0, LOWER_BOUND | UPPER_BOUND);
    return mean;
  }

  private double weight(S state, A outcome) {
    if (mover != null) {
      throw new IllegalArgumentException(
          "a reversible position cannot give chance a turn: " + state);
    }
    return Require.chanceWeight(((TurnBased<?, A>) state).chanceWeight(outcome), outcome, state);
  }

  private void storeEntry(S state, double value, int depth, int bestIndex, int bounds) {
    Object unkeyed = state instanceof Keyed ? null : state;
    table.store(
        keyOf(state), unkeyed, value, depth, bestIndex, bounds | (proved ? PROVED : 0), line);
  }

  /** Lists the actions that pass the filter, or all of them if none does. */
  private MoveOrder<A> list(S state, int ply) {
    if (ply == plies.size()) {
      plies.add(new MoveOrder<>());
    }
    MoveOrder<A> moves = plies.get(ply);
    moves.actions.size = 0;
    if (mover == null) {
      ((State<?, A>) state).forEachAction(moves.actions);
    } else {
      ((Reversible<A>) state).forEachAction(moves.actions);
    }
    if (task.filter != null && playerOf(state) != TurnBased.CHANCE) {
      moves.actions.keepPassing(0, state, task.filter);
    }
    return moves;
  }

  private int killerIndex(MoveOrder<A> moves) {
    A killer = moves.killer;
    for (int index = 0; killer != null && index < moves.actions.size; index++) {
      if (killer.equals(moves.actions.get(index))) {
        return index;
      }
    }
    return -1;
  }

  /** Asks the user's ordering. Returns false if time ran out. */
  private boolean prioritize(S state, MoveOrder<A> moves) {
    for (int index = 0; task.ordering != null && index < moves.actions.size; index++) {
      if (!meter.inTime()) {
        return false;
      }
      A action = moves.actions.get(index);
      moves.priorities[index] =
          Require.priority(task.ordering.applyAsDouble(state, action), action, state);
    }
    moves.applyPriorities();
    return true;
  }

  private double evaluate(S state, boolean rootMoves) {
    double value = payoff.of(state, rootPlayer);
    // The first evaluations, and ever fewer later ones, let the next search recognize the payoff.
    if (!Bundled.IN_BUNDLE && ++evaluations == nextSample) {
      sample(state, value);
    }
    if (Double.isNaN(value)) {
      throw new IllegalArgumentException("the payoff is NaN for " + state);
    }
    return rootMoves ? value : -value;
  }

  private void sample(S state, double value) {
    nextSample += 1 + nextSample / 2;
    if (owner != null && mover == null) {
      owner.sample(state, rootPlayer, value);
    }
  }

  private long keyOf(S state) {
    return (state instanceof Keyed keyed ? keyed.key() : state.hashCode()) ^ playerSalt;
  }

  private int playerOf(S state) {
    return mover == null ? ((TurnBased<?, ?>) state).player() : mover.applyAsInt(state);
  }

  private S play(S state, A action) {
    if (mover == null) {
      return (S) ((State<?, A>) state).apply(action);
    }
    ((Reversible<A>) state).perform(action);
    performed.accept(action);
    return state;
  }

  private void undo(S state) {
    if (mover != null) {
      ((Reversible<A>) state).undo(performed.get(--performed.size));
    }
  }
}
