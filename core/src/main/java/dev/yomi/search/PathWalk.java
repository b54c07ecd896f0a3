package dev.yomi.search;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What breadth-first search and Dijkstra share while they run. */
abstract class PathWalk<S extends State<S, A>, A extends Action> extends Walk
    implements Consumer<A> {
  static final int NONE = -1;

  final Visited visited;
  private final StateLimit limit;
  S parent;
  int parentNode;

  /** The goal once found; until then the node of least estimate, if there is a heuristic. */
  int target = NONE;

  /** Whether states may be let go once expanded: they have keys, and the result needs none. */
  boolean forgetful;

  private S targetState;
  private double leastEstimate;

  PathWalk(S root, Visited visited, int maxStates) {
    this.parent = root;
    this.targetState = root;
    this.visited = visited;
    this.limit = new StateLimit(maxStates);
  }

  /** Searches from the root, which is stored already. */
  abstract Statistics walk();

  abstract double costTo(int node, int length);

  final Statistics run(Budget allowance) {
    Identity.check(parent);
    budget = allowance.forNewWork();
    visited.start(parent);
    return walk();
  }

  final PathResult<Plan<S, A>> search(Budget allowance) {
    forgetful = parent instanceof Keyed;
    Statistics statistics = run(allowance);
    Plan<S, A> plan = plan(statistics);
    visited.release();
    return new PathResult<>(plan, statistics);
  }

  private @Nullable Plan<S, A> plan(Statistics statistics) {
    if (target == NONE) {
      return null;
    }
    List<A> line = visited.trail.lineTo(target);
    return new Plan<>(line, targetState, costTo(target, line.size()), statistics);
  }

  /** Stores a new child of the parent, or stops the search and returns {@link #NONE}. */
  final int store(A action, @Nullable S child) {
    if (limit.allows(visited.size())) {
      return visited.add(parentNode, action, child);
    }
    stopped = StopReason.MEMORY_LIMIT;
    return NONE;
  }

  final double noteEstimate(int node, S state, double estimate) {
    Require.cost(estimate, "the heuristic", state);
    if (target == NONE || estimate < leastEstimate) {
      target = node;
      targetState = state;
      leastEstimate = estimate;
    }
    return estimate;
  }

  final void reachGoal(int node, S state) {
    target = node;
    targetState = state;
    stopped = StopReason.GOAL_FOUND;
  }
}
