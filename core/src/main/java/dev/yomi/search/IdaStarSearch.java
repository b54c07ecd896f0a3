package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.path.PathEngine;
import dev.yomi.search.internal.path.PathTask;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;

/**
 * Iterative-deepening A*: finds the cheapest path to a goal in memory that follows only the path's
 * length, by depth-first searches under a rising bound on cost plus estimate.
 *
 * <pre>{@code
 * var result =
 *     IdaStarSearch.create().from(tray).until(Tray::isSolved).guidedBy(Tray::distance).search();
 * }</pre>
 *
 * <p>The path is optimal whenever the heuristic never overestimates; of equal paths it is the one
 * whose actions are offered first. A line never returns to a position that it has passed, but other
 * duplicates are searched again, and each distinct total cost takes a pass. So it suits puzzles
 * with few, whole costs; for maps use {@link DijkstraSearch}. The position is put back before it
 * returns or throws.
 */
public final class IdaStarSearch {
  private IdaStarSearch() {}

  /** Makes the search. */
  public static IdaStarSearch create() {
    return new IdaStarSearch();
  }

  /** Starts describing a search from this position. */
  public <P extends Reversible<A>, A extends Action> Query<P, A> from(P position) {
    return new Query<>(position);
  }

  /**
   * One search, described a call at a time.
   *
   * @param <P> the position
   * @param <A> its actions
   */
  public static final class Query<P extends Reversible<A>, A extends Action> {
    private final PathTask<P, A> task;

    private Query(P position) {
      this.task = new PathTask<>(position);
    }

    /** Looks for the cheapest position that passes this test, which may be the root. */
    public Query<P, A> until(Predicate<? super P> goal) {
      Require.nonNull("goal", goal);
      task.goal = goal;
      return this;
    }

    /**
     * Prices each step with this function, in place of {@link Action#cost()}. It sees the position
     * before the step. A cost is zero or more, and infinity forbids the step.
     */
    public Query<P, A> costing(ToDoubleBiFunction<? super P, ? super A> cost) {
      Require.nonNull("cost", cost);
      task.costBefore = cost;
      return this;
    }

    /** Estimates the cost still to pay: zero or more, and infinity where no goal can follow. */
    public Query<P, A> guidedBy(ToDoubleFunction<? super P> heuristic) {
      Require.nonNull("heuristic", heuristic);
      task.heuristic = heuristic;
      return this;
    }

    /** Tries only the actions that pass this test. */
    public Query<P, A> filtering(BiPredicate<? super P, ? super A> filter) {
      Require.nonNull("filter", filter);
      task.filter = filter;
      return this;
    }

    /** Searches with no budget. */
    public PathResult<Line<A>> search() {
      return search(Budget.unlimited());
    }

    /**
     * Searches.
     *
     * @throws IllegalArgumentException naming the position, if a cost or estimate is negative or
     *     NaN
     */
    public PathResult<Line<A>> search(Budget budget) {
      Require.nonNull("budget", budget);
      Require.that(task.goal != null, "no goal: call until(...) first");
      return PathEngine.idaStar(task, budget.meter());
    }
  }
}
