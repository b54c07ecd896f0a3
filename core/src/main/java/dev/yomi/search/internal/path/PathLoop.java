package dev.yomi.search.internal.path;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.PathResult;
import dev.yomi.search.Plan;
import dev.yomi.search.State;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.SinglePlayer;
import dev.yomi.search.internal.StateLimit;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What breadth-first search and Dijkstra share: storing nodes, and building the result. */
abstract class PathLoop<S extends State<S, A>, A extends Action>
    implements Loop<PathResult<Plan<S, A>>>, Consumer<A> {
  static final int NONE = -1;

  final PathTask<S, A> task;
  final Meter meter;
  final VisitedStates visited;
  final boolean exploring; // whether the result is all reachable states, rather than one path

  /** Whether expanded states can be released: they have keys, and the result does not need them. */
  final boolean dropsExpandedStates;

  /** Null in an exploration, which follows every player's actions. */
  final @Nullable SinglePlayer singlePlayer;

  private final StateLimit limit;
  S parent;
  int parentNode;

  /** The goal once found; until then the node of least estimate, if there is a heuristic. */
  private int target = NONE;

  private S targetState;
  private double leastEstimate;

  PathLoop(PathEngine.Run<S, A> run, Meter meter) {
    this.task = run.task();
    this.meter = meter;
    this.visited = run.visited();
    this.limit = run.limit();
    this.exploring = run.exploring();
    this.parent = task.root;
    this.targetState = parent;
    this.dropsExpandedStates = !exploring && parent instanceof Keyed;
    this.singlePlayer = Bundled.IN_BUNDLE || exploring ? null : SinglePlayer.of(parent);
  }

  /** Searches from the root, which is stored already. */
  abstract Statistics search();

  abstract double costTo(int node, int length);

  @Override
  public final PathResult<Plan<S, A>> run() {
    visited.start(parent);
    Statistics statistics = search();
    if (!exploring) {
      visited.release();
    }
    if (target == NONE) {
      return PathResult.of(null, statistics);
    }
    List<A> line = visited.tree.lineTo(target);
    return PathResult.of(
        Plan.of(line, targetState, costTo(target, line.size()), statistics), statistics);
  }

  /** Stores a new child of a node, or stops the search and returns {@link #NONE}. */
  final int store(int from, A action, @Nullable S child) {
    if (limit.allows(visited.size())) {
      return visited.add(from, action, child);
    }
    meter.stop(StopReason.MEMORY_LIMIT);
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
    meter.stop(StopReason.GOAL_FOUND);
  }
}
