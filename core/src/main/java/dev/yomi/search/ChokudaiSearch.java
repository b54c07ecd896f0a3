package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.StateLimit;
import dev.yomi.search.internal.beam.ChokudaiEngine;
import dev.yomi.search.internal.beam.LineTask;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * A beam search that needs no width: it keeps one queue for each depth, and sweeps them again and
 * again, expanding the best open line of each, until the budget ends.
 *
 * <pre>{@code
 * var chokudai = ChokudaiSearch.builder().depth(7).build();
 * var plan = chokudai.from(kitchen).maximizing(Kitchen::points).search(Budget.millis(40));
 * }</pre>
 *
 * <p>It returns the best line of its deepest layer, unless a line that ends the game scores as
 * much, so there is a move whenever the root has one. Of equal scores the line made first wins.
 * Given the time it tries everything, and so finds the optimum. Memory follows the children made,
 * up to a limit. It owns its buffers: keep it, on one thread.
 */
public final class ChokudaiSearch {
  private final ChokudaiEngine engine;

  private ChokudaiSearch(ChokudaiEngine engine) {
    this.engine = engine;
  }

  /** A search with the default options. */
  public static ChokudaiSearch create() {
    return builder().build();
  }

  /** Starts choosing options. */
  public static Builder builder() {
    return new Builder();
  }

  /** Starts describing a search from this state. */
  public <S extends State<S, A>, A extends Action> Query<S, A> from(S root) {
    return new Query<>(engine, root);
  }

  /** The options of a chokudai search. */
  public static final class Builder {
    private int depth = Integer.MAX_VALUE;
    private int width = 1;
    private int maxStates = StateLimit.WATCH_HEAP;
    private boolean distinct = true;

    private Builder() {}

    /** The most actions in a line. By default a sweep goes on until the game ends. */
    public Builder depth(int depth) {
      Require.atLeast("depth", depth, 1);
      this.depth = depth;
      return this;
    }

    /** How many lines a sweep expands at each depth: 1 by default. */
    public Builder width(int width) {
      Require.atLeast("width", width, 1);
      this.width = width;
      return this;
    }

    /** Stops after storing this many lines, rather than when the heap is nearly full. */
    public Builder maxStates(int maxStates) {
      Require.atLeast("maxStates", maxStates, 2);
      this.maxStates = maxStates;
      return this;
    }

    /** Whether a position is expanded again at one depth only by a better line, as by default. */
    public Builder removeDuplicates(boolean distinct) {
      this.distinct = distinct;
      return this;
    }

    /** Makes the search. */
    public ChokudaiSearch build() {
      return new ChokudaiSearch(new ChokudaiEngine(depth, width, maxStates, distinct));
    }
  }

  /**
   * One search, described a call at a time.
   *
   * @param <S> the states
   * @param <A> the actions
   */
  public static final class Query<S extends State<S, A>, A extends Action> {
    private final LineTask<ChokudaiEngine, S, A> task;

    private Query(ChokudaiEngine engine, S root) {
      this.task = new LineTask<>(engine, root);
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

    /**
     * Tries only the actions that pass this test. A line that is left without any is dropped, not
     * finished; a root that is left without any is expanded unfiltered.
     */
    public Query<S, A> filtering(BiPredicate<? super S, ? super A> filter) {
      Require.nonNull("filter", filter);
      task.filter = filter;
      return this;
    }

    /**
     * Returns the shortest line to a state that passes this test, and of those the best, with
     * {@link StopReason#GOAL_FOUND}. After the first goal it uses the rest of the budget to look
     * for a shorter line. The root may pass the test too.
     */
    public Query<S, A> until(Predicate<? super S> goal) {
      Require.nonNull("goal", goal);
      task.goal = goal;
      return this;
    }

    /**
     * Scores and keys children without building them; see {@link BeamSearch.Query#expanding}. A
     * state that is expanded is built, and its own key or {@code equals} then finds duplicates.
     */
    public Query<S, A> expanding(BiConsumer<? super S, Children<A>> expander) {
      Require.nonNull("expander", expander);
      task.expander = expander;
      return this;
    }

    /** Searches with no budget, until every line has been tried or memory is full. */
    public Plan<S, A> search() {
      return search(Budget.unlimited());
    }

    /**
     * Searches.
     *
     * @throws IllegalArgumentException naming the state, if a score is NaN
     */
    public Plan<S, A> search(Budget budget) {
      Require.nonNull("budget", budget);
      return task.engine.search(task, budget.meter(), budget::nanosLeft);
    }
  }
}
