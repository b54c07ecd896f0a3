package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.Reversible;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.GameTree;
import dev.yomi.search.internal.Reporter;
import dev.yomi.search.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of one alpha-beta search, which a query fills in. S is an immutable state or a
 * reversible position. The {@link GameTree} methods handle both, for code outside the hot loops.
 * The loops have their own versions, so that the JIT sees one game in each copy of a loop.
 */
@SuppressWarnings("unchecked") // the front takes no other kind of position
public final class GameTask<S, A extends Action> implements GameTree<S, A> {
  final MinimaxEngine engine;
  public final S root;

  /** Who is to move in a reversible position; null for immutable states. */
  public final @Nullable ToIntFunction<? super S> mover;

  public @Nullable Payoff<? super S> payoff;
  public @Nullable Payoff<? super S> bound;
  public @Nullable ToDoubleBiFunction<? super S, ? super A> ordering;
  public @Nullable BiPredicate<? super S, ? super A> filter;
  public @Nullable DoublePredicate decisive;
  public @Nullable MultiPv multiPv;
  public @Nullable Reporter<A> reporter;
  public int depth;

  /** Whether the table keeps the entries of earlier searches. */
  public boolean continues;

  /** Whether lines end only after a player's move, and the outcome before that move is no ply. */
  boolean endsAfterMoves;

  // The range of values, for a solver.
  public int lowest;
  public int highest;

  public GameTask(MinimaxEngine engine, S root, @Nullable ToIntFunction<? super S> mover) {
    Require.nonNull("root", root);
    this.engine = engine;
    this.root = root;
    this.mover = mover;
    this.depth = engine.depth;
  }

  Payoff<? super S> payoff() {
    if (payoff == null) {
      throw new IllegalStateException("call maximizing(payoff) before search");
    }
    return payoff;
  }

  /** The user's objects, whose classes select the copy of the loop. */
  @Nullable Object[] inlinedObjects() {
    return new @Nullable Object[] {root, mover, payoff, bound, ordering, filter};
  }

  @Override
  public double payoff(S state, int player) {
    return payoff().of(state, player);
  }

  @Override
  public int player(S state) {
    return mover == null ? ((TurnBased<?, ?>) state).player() : mover.applyAsInt(state);
  }

  /** The actions that pass the filter, or all of them if none does or chance is to move. */
  @Override
  public List<A> actions(S state) {
    List<A> all = new ArrayList<>();
    if (mover == null) {
      ((State<?, A>) state).forEachAction(all::add);
    } else {
      ((Reversible<A>) state).forEachAction(all::add);
    }
    List<A> passed = new ArrayList<>();
    for (A action : all) {
      if (filter == null || player(state) == TurnBased.CHANCE || filter.test(state, action)) {
        passed.add(action);
      }
    }
    return passed.isEmpty() ? all : passed;
  }

  @Override
  public boolean afterPlaying(S state, A action, Predicate<S> question) {
    if (mover == null) {
      return question.test((S) ((State<?, A>) state).apply(action));
    }
    ((Reversible<A>) state).perform(action);
    try {
      return question.test(state);
    } finally {
      ((Reversible<A>) state).undo(action);
    }
  }
}
