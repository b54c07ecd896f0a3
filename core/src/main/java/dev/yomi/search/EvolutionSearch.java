package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.local.Cooling;
import dev.yomi.search.internal.local.EvolutionTask;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Rolling horizon evolution: improves one line of actions that are drawn and never listed, for
 * moves that are continuous, or too many to list.
 *
 * <pre>{@code
 * var evolution = EvolutionSearch.builder().depth(12).build();
 * var plan = evolution.from(car, Car::apply).drawing(Car::anyMove).mutating(Car::nudge)
 *     .startingFrom(rest).maximizing(Car::progress).search(Budget.millis(40));
 * rest = plan.rest(); // for the next turn
 * }</pre>
 *
 * <p>Each trial changes a few actions, and plays the line again from the first of them. A better
 * line replaces the old one, and so does a slightly worse one early in the search. The result is
 * the best line played, and the first of equals. Every action applied is a child. There is a move
 * unless the root ends the line, even on a budget that is already spent.
 *
 * <p>States and actions are immutable. An action is kept when those before it change, so it meets
 * states that it was not drawn for: make it relative, such as "turn by 5 degrees", and let {@code
 * apply} clamp or ignore what a state does not allow.
 */
public final class EvolutionSearch {
  private final int depth;
  private final Cooling cooling;

  private EvolutionSearch(int depth, Cooling cooling) {
    this.depth = depth;
    this.cooling = cooling;
  }

  public static EvolutionSearch create() {
    return builder().build();
  }

  public static Builder builder() {
    return new Builder();
  }

  /**
   * Starts describing a search from this state.
   *
   * @param apply returns the state after an action, and leaves the given state as it is
   */
  public <S, A extends Action> Query<S, A> from(S root, BiFunction<S, A, S> apply) {
    return new Query<>(new EvolutionTask<>(depth, cooling, root, apply));
  }

  /**
   * The same, with the class of the actions. Java needs that to infer their type from a lambda, or
   * from a method that is overloaded.
   */
  public <S, A extends Action> Query<S, A> from(
      S root, Class<A> actions, BiFunction<S, A, S> apply) {
    Require.nonNull("actions", actions);
    return from(root, apply);
  }

  /** The options of an evolution search. */
  public static final class Builder {
    private int depth = 10;
    private Cooling cooling = Cooling.MEASURED;

    private Builder() {}

    /** The most actions in a line: 10 by default. */
    public Builder depth(int depth) {
      Require.atLeast("depth", depth, 1);
      this.depth = depth;
      return this;
    }

    /**
     * How readily a worse line is taken, at first and at last, as in {@link
     * AnnealingSearch.Builder#temperatures}. By default it follows the size of the losses met.
     */
    public Builder temperatures(double hot, double cold) {
      cooling = Cooling.given(hot, cold);
      return this;
    }

    public EvolutionSearch build() {
      return new EvolutionSearch(depth, cooling);
    }
  }

  /** The inputs of one search, set by chained calls. */
  public static final class Query<S, A extends Action> {
    final EvolutionTask<S, A> task;

    private Query(EvolutionTask<S, A> task) {
      this.task = task;
    }

    /** Draws a random action for a state; required. */
    public Query<S, A> drawing(BiFunction<? super S, SplittableRandom, ? extends A> draw) {
      Require.nonNull("draw", draw);
      task.draw = draw;
      return this;
    }

    /** Makes an action near another. Without it, a changed action is always drawn anew. */
    public Query<S, A> mutating(Mutation<? super S, A> mutation) {
      Require.nonNull("mutation", mutation);
      task.mutation = mutation;
      return this;
    }

    /**
     * Begins with this line, usually the {@link Line#rest()} of last turn's plan. A short one is
     * completed with drawn actions, and a long one is cut.
     */
    public Query<S, A> startingFrom(List<? extends A> line) {
      Require.nonNull("line", line);
      task.start = List.copyOf(line);
      return this;
    }

    /** Scores the state at the end of a line. */
    public Query<S, A> maximizing(ToDoubleFunction<? super S> evaluation) {
      Require.nonNull("evaluation", evaluation);
      task.evaluation = evaluation;
      return this;
    }

    /** Adds a reward for each step to a line's score. */
    public Query<S, A> rewarding(Reward<? super S, ? super A> reward) {
      Require.nonNull("reward", reward);
      task.reward = reward;
      return this;
    }

    /** Ends a line at the first state that passes this test, such as a landing or a crash. */
    public Query<S, A> endingWhen(Predicate<? super S> isOver) {
      Require.nonNull("isOver", isOver);
      task.isOver = isOver;
      return this;
    }

    /**
     * Plays each line against an opponent's predicted line: {@code step} replaces {@code apply} for
     * as many turns as the prediction lasts. For several opponents, make each entry a list or a
     * record of their actions.
     */
    public <B> Query<S, A> facing(List<? extends B> line, OpposedStep<S, A, B> step) {
      Require.nonNull("line", line);
      Require.nonNull("step", step);
      task.face(List.<B>copyOf(line), step);
      return this;
    }

    /**
     * Scores a line by its mean over this many worlds, which are drawn once and replace the root. A
     * world holds all that is unknown, such as hidden units or a seed for the wind. Each action
     * then costs a child in every world. Actions are drawn for the first world that has not ended,
     * and the plan's end is that of the first world.
     */
    public Query<S, A> sampling(int worlds, Function<SplittableRandom, ? extends S> sample) {
      Require.atLeast("worlds", worlds, 1);
      Require.nonNull("sample", sample);
      task.worlds = worlds;
      task.sample = sample;
      return this;
    }

    /** Seeds every random choice: 0 by default. A bot passes {@code turn.random().nextLong()}. */
    public Query<S, A> seed(long seed) {
      task.seed = seed;
      return this;
    }

    /**
     * Searches until the budget is spent.
     *
     * @throws IllegalArgumentException if the budget is unlimited; or, naming the state, if a score
     *     is NaN, or if chance or an opponent is to move in a {@link TurnBased} state
     */
    public Plan<S, A> search(Budget budget) {
      Require.nonNull("budget", budget);
      Require.that(budget.isLimited(), "evolution never ends: give it a limited budget");
      return task.search(budget.meter(), budget.isTimed());
    }
  }
}
