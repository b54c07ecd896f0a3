package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.path.PathEngine;
import java.util.function.ToDoubleBiFunction;

/**
 * Iterative-deepening A*: finds the cheapest path to a goal in little memory, by depth-first
 * searches under a rising bound on cost plus estimate.
 *
 * <pre>{@code
 * var result =
 *     IdaStarSearch.create().from(tray).until(Tray::isSolved).guidedBy(Tray::distance).search();
 * }</pre>
 *
 * <p>The path is optimal whenever the heuristic never overestimates; of equal paths it is the one
 * whose actions are offered first. The bound rises fast enough that each pass about doubles the
 * work, whatever the costs. Besides its line it keeps the keys of some of the positions met, in
 * about 8 MB, so that lines which merge there are searched once. The position is put back before it
 * returns or throws.
 */
public final class IdaStarSearch {
  private IdaStarSearch() {}

  public static IdaStarSearch create() {
    return new IdaStarSearch();
  }

  public <P extends Reversible<A>, A extends Action> Query<P, A> from(P position) {
    return new Query<>(position);
  }

  /** The same for immutable states. Unless they are {@link Keyed}, it keeps the first 65,536. */
  public <S extends State<S, A>, A extends Action> StateQuery<S, A> from(S root) {
    return new StateQuery<>(root);
  }

  /** A position that is of both kinds is searched in place. */
  @SuppressWarnings("ExtendsObject") // it gives this method an erasure of its own
  public <P extends Object & Reversible<A> & State<P, A>, A extends Action> Query<P, A> from(
      P position) {
    return new Query<>(position);
  }

  /** The inputs of one search over immutable states, set by chained calls. */
  public static final class StateQuery<S extends State<S, A>, A extends Action>
      extends PathQuery<S, A, StateQuery<S, A>> {

    private StateQuery(S root) {
      super(root);
    }

    /** Prices each step with this function, in place of {@link Action#cost()}. */
    public StateQuery<S, A> costing(Cost<? super S, ? super A> cost) {
      Require.nonNull("cost", cost);
      task.cost = cost;
      return this;
    }

    public PathResult<Plan<S, A>> search() {
      return search(Budget.unlimited());
    }

    /**
     * Searches.
     *
     * @throws IllegalArgumentException naming the state, if a cost or estimate is negative or NaN
     */
    public PathResult<Plan<S, A>> search(Budget budget) {
      Require.nonNull("budget", budget);
      Require.that(task.goal != null, "no goal: call until(...) first");
      return PathEngine.idaStarOnStates(task, new Meter(budget), budget::nanosLeft);
    }
  }

  /** The inputs of one search over a reversible position, set by chained calls. */
  public static final class Query<P extends Reversible<A>, A extends Action>
      extends PathQuery<P, A, Query<P, A>> {

    private Query(P position) {
      super(position);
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
      return PathEngine.idaStar(task, new Meter(budget), budget::nanosLeft);
    }
  }
}
