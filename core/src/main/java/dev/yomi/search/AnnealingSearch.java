package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.local.AnnealingEngine;
import dev.yomi.search.internal.local.AnnealingTask;
import dev.yomi.search.internal.local.Cooling;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Simulated annealing: improves one whole solution by small random changes, and accepts a loss with
 * a chance that falls as the budget is spent.
 *
 * <pre>{@code
 * var result = AnnealingSearch.create().from(schedule).maximizing(Schedule::score)
 *     .trying(2, new Change()).trying(5, new Swap())
 *     .search(Schedule::copy, Budget.millis(1800));
 * }</pre>
 *
 * <p>A step proposes one change, and is one child of the budget. At temperature T a loss of L is
 * accepted with the chance exp(-L / T). The result is the best state ever held, the start included.
 * The state itself is left where the last step put it.
 */
public final class AnnealingSearch {
  private final AnnealingEngine engine;

  private AnnealingSearch(AnnealingEngine engine) {
    this.engine = engine;
  }

  /** A search that measures its temperatures. */
  public static AnnealingSearch create() {
    return builder().build();
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Starts describing a search that changes this state in place. */
  public <S> Query<S> from(S state) {
    return new Query<>(engine, state);
  }

  /** The options of an annealing search. */
  public static final class Builder {
    private Cooling cooling = Cooling.MEASURED;

    private Builder() {}

    /**
     * The first and the last temperature, in units of the score. It falls geometrically, or in a
     * straight line if the last is 0. Two zeros make a hill climb, which still accepts a gain of 0.
     * By default each search measures both, by a climb and a heating at its start.
     */
    public Builder temperatures(double hot, double cold) {
      cooling = Cooling.given(hot, cold);
      return this;
    }

    public AnnealingSearch build() {
      return new AnnealingSearch(new AnnealingEngine(cooling));
    }
  }

  /** The inputs of one search, set by chained calls. */
  public static final class Query<S> {
    private final AnnealingTask<S> task;

    private Query(AnnealingEngine engine, S state) {
      this.task = new AnnealingTask<>(engine, state);
    }

    /**
     * Scores the whole state, from scratch. It is called at the start, and a few times later to
     * check that the gains add up to it. For a cost, negate it and the gains.
     */
    public Query<S> maximizing(ToDoubleFunction<? super S> evaluation) {
      Require.nonNull("evaluation", evaluation);
      task.evaluation = evaluation;
      return this;
    }

    /** Adds a neighbourhood, which is tried in proportion to its weight; never, if that is 0. */
    public Query<S> trying(double weight, Neighborhood<? super S> neighborhood) {
      Require.that(
          weight >= 0 && Double.isFinite(weight),
          "weight must be a number from 0 up, but is " + weight);
      Require.nonNull("neighborhood", neighborhood);
      task.add(weight, neighborhood);
      return this;
    }

    /** Seeds every random choice: 0 by default. A bot passes {@code turn.random().nextLong()}. */
    public Query<S> seed(long seed) {
      task.seed = seed;
      return this;
    }

    /**
     * Searches until the budget, which must have a limit, is spent. One last score and one copy
     * come after the deadline.
     *
     * @param copy takes what is worth keeping of the state, such as a clone of one array. It is
     *     called only when a loss is about to leave the best state so far, and at the end. Only its
     *     last result is kept, so it may fill one buffer again and again
     * @throws IllegalArgumentException naming the state, if a score or a gain is NaN
     * @throws IllegalStateException if the gains do not add up to the score
     */
    public <B> AnnealingResult<B> search(Function<? super S, ? extends B> copy, Budget budget) {
      Require.nonNull("copy", copy);
      Require.nonNull("budget", budget);
      Require.that(
          budget.isLimited(), "annealing needs a budget with a limit, to schedule its cooling");
      return new AnnealingResult<>(task.search(copy, budget.meter()));
    }
  }
}
