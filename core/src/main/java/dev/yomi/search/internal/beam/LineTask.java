package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Children;
import dev.yomi.search.Keyed;
import dev.yomi.search.Recycler;
import dev.yomi.search.Reversible;
import dev.yomi.search.Reward;
import dev.yomi.search.State;
import dev.yomi.search.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntBiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of one beam or chokudai search, which a query fills in. S is an immutable state or a
 * reversible position. The methods that play the game handle both, for code outside the hot loops.
 */
@SuppressWarnings("unchecked") // the fronts take no other kind of position
public final class LineTask<S, A extends Action> {
  public final S root;
  public final int depth;
  public @Nullable ToDoubleFunction<? super S> evaluation;
  public @Nullable Reward<? super S, ? super A> reward;
  public @Nullable BiPredicate<? super S, ? super A> filter;
  public @Nullable ToLongFunction<? super S> group;
  public int groupCap;
  public @Nullable Predicate<? super S> goal;
  public @Nullable ToDoubleFunction<? super S> progress;
  public @Nullable BiConsumer<? super S, Children<A>> expander;
  public @Nullable Recycler<S, A> recycler;
  public @Nullable Supplier<? extends S> spares;
  public @Nullable ToIntBiFunction<? super S, ? super A> duration;

  /** Whether the root is a reversible position. */
  boolean inPlace;

  public LineTask(S root, int depth) {
    Require.nonNull("root", root);
    this.root = root;
    this.depth = depth;
  }

  void check() {
    Require.that(
        evaluation != null || reward != null || expander != null,
        "no score: call maximizing(...) or rewarding(...) first");
  }

  /** Whether positions have no keys, and so are compared by {@code equals}. */
  boolean lacksKeys() {
    return expander == null && !(root instanceof Keyed);
  }

  S newSpare() {
    return Objects.requireNonNull(Objects.requireNonNull(spares).get(), "a spare state is null");
  }

  boolean startsAtGoal() {
    return goal != null && goal.test(root);
  }

  /** The user's objects, whose classes select the copy of the loop. */
  @Nullable Object[] inlinedObjects() {
    return new @Nullable Object[] {
      root, evaluation, reward, filter, group, goal, expander, recycler, duration
    };
  }

  /** The score of a root that is a goal or has no action. */
  double rootScore() {
    double score = evaluation == null ? 0 : evaluation.applyAsDouble(root);
    if (Double.isNaN(score)) {
      throw Require.notANumber(root);
    }
    return score;
  }

  List<A> actionsOf(S state) {
    List<A> actions = new ArrayList<>();
    if (inPlace) {
      ((Reversible<A>) state).forEachAction(actions::add);
    } else {
      ((State<?, A>) state).forEachAction(actions::add);
    }
    return actions;
  }

  /** The child that an action makes, which for a reversible position is the position itself. */
  S play(S state, A action) {
    if (inPlace) {
      ((Reversible<A>) state).perform(action);
      return state;
    }
    return (S) ((State<?, A>) state).apply(action);
  }

  void takeBack(S state, A action) {
    if (inPlace) {
      ((Reversible<A>) state).undo(action);
    }
  }

  /** Asks about a child. A reversible position is restored afterwards. */
  <R> R atChild(S state, A action, Function<S, R> question) {
    S child = play(state, action);
    try {
      return question.apply(child);
    } finally {
      takeBack(state, action);
    }
  }
}
