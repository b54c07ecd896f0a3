package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.StateLimit;
import dev.yomi.search.internal.path.PathEngine;

/**
 * Finds the path of fewest actions to a goal, or the distance to every reachable state.
 *
 * <pre>{@code
 * var result = BreadthFirstSearch.create().from(puzzle).until(Puzzle::isSolved).search();
 * result.path().ifPresent(plan -> System.out.println(plan.actions()));
 * }</pre>
 *
 * <p>Action costs are ignored. Of equally short paths it returns the one whose actions are offered
 * first. Time and memory are proportional to the number of states met. It owns its buffers: reuse
 * it, on one thread.
 */
public final class BreadthFirstSearch {
  private final PathEngine engine;

  private BreadthFirstSearch(int maxStates) {
    this.engine = new PathEngine(maxStates);
  }

  /** A search that stores as many states as the heap can hold. */
  public static BreadthFirstSearch create() {
    return builder().build();
  }

  public static Builder builder() {
    return new Builder();
  }

  public <S extends State<S, A>, A extends Action> Query<S, A> from(S root) {
    return new Query<>(engine, root);
  }

  /** The options of a breadth-first search. */
  public static final class Builder {
    private int maxStates = StateLimit.WATCH_HEAP;

    private Builder() {}

    /**
     * Stops after storing this many states, rather than when the heap is nearly full. Set it if
     * several large searches share a heap, or if the stop must be reproducible.
     */
    public Builder maxStates(int maxStates) {
      Require.atLeast("maxStates", maxStates, 1);
      this.maxStates = maxStates;
      return this;
    }

    public BreadthFirstSearch build() {
      return new BreadthFirstSearch(maxStates);
    }
  }

  /** The inputs of one search, set by chained calls. */
  public static final class Query<S extends State<S, A>, A extends Action>
      extends PathQuery<S, A, Query<S, A>> {
    private final PathEngine engine;

    private Query(PathEngine engine, S root) {
      super(root);
      this.engine = engine;
    }

    /** Looks no further than this many actions from the root. */
    public Query<S, A> maxDepth(int maxDepth) {
      Require.atLeast("maxDepth", maxDepth, 0);
      task.maxDepth = maxDepth;
      return this;
    }

    public PathResult<Plan<S, A>> search() {
      return search(Budget.unlimited());
    }

    public PathResult<Plan<S, A>> search(Budget budget) {
      Require.nonNull("budget", budget);
      Require.that(task.goal != null, "no goal: call until(...) first, or use explore()");
      return engine.breadthFirst(task, new Meter(budget), budget::nanosLeft, false);
    }

    /** Finds the distance to every reachable state, with no budget. */
    public Distances<S, A> explore() {
      return explore(Budget.unlimited());
    }

    /** Finds the distance to every state met before the budget, the depth or a goal stops it. */
    public Distances<S, A> explore(Budget budget) {
      Require.nonNull("budget", budget);
      var result = engine.breadthFirst(task, new Meter(budget), budget::nanosLeft, true);
      return new Distances<>(engine.takeVisited(), result.statistics());
    }
  }
}
