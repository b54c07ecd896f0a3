package dev.yomi.search.internal.path;

import dev.yomi.search.Action;
import dev.yomi.search.Line;
import dev.yomi.search.Meter;
import dev.yomi.search.PathResult;
import dev.yomi.search.Reversible;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.SinglePlayer;
import dev.yomi.search.internal.StateLimit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * IDA* (Korf, "Depth-First Iterative-Deepening: An Optimal Admissible Tree Search", 1985): repeated
 * depth-first passes that cut off each path whose f = g + h exceeds a rising bound. {@link
 * CostBounds} may raise the bound past the optimum, so after finding a path the search goes on as
 * branch and bound, until the path's cost meets the lower bound.
 *
 * <p>It recurses, which is much faster than a loop over a stack. The path is also kept in arrays,
 * so a recursion that grows deep can return, and be taken up again from there.
 */
final class IdaStarLoop<P extends Reversible<A>, A extends Action>
    implements Consumer<A>, Loop<PathResult<Line<A>>> {
  private static final int BUCKET_BITS = 12;
  private static final int MOST_FRAMES = 256;

  private final PathTask<P, A> task;
  private final Meter meter;
  private final P position;
  private final StateLimit limit;
  private final @Nullable SinglePlayer singlePlayer;

  // A stack of the actions of every position on the current path.
  private Object[] actions = new Object[64];
  private int actionCount;

  // Parallel arrays indexed by depth on the current path.
  private int[] next = new int[64]; // the next action to try; the path took the one before it
  private int[] ends = new int[64]; // where the position's actions end
  private double[] costs = new double[64]; // g: the cost from the root
  private long[] keys = new long[64]; // the position's key
  private int depth;
  private int deepest;

  // A hash set of the path's keys: by bucket, the deepest level in it plus 1; by level, the next.
  private final int[] buckets = new int[1 << BUCKET_BITS];
  private int[] sameBucket = new int[64];

  private final ReachedPositions reached = new ReachedPositions();
  private final CostBounds bounds = new CostBounds();
  private long passEnd; // the children at which the pass is abandoned
  private double bound; // the highest f that is searched
  private double leastCutOff; // the least f that has exceeded this pass's bound

  // The cheapest path so far. Until there is one, the line to the least estimate.
  private boolean hasPath;
  private double leastEstimate = Double.NaN;
  private final List<A> best = new ArrayList<>();
  private double bestCost;
  // How many of the best line's first actions the current line shares, and so need no copying.
  private int sharedPrefix;

  IdaStarLoop(PathEngine.InPlaceRun<P, A> run, Meter meter) {
    this.task = run.task();
    this.limit = run.limit();
    this.meter = meter;
    this.position = task.root;
    this.singlePlayer = Bundled.IN_BUNDLE ? null : SinglePlayer.of(position);
  }

  @Override
  public PathResult<Line<A>> run() {
    bounds.start(estimate(0));
    while (!meter.isStopped() && bounds.lowerBound() < Double.POSITIVE_INFINITY) {
      long before = meter.children();
      if (pass()) {
        bounds.passEnded(meter.children() - before, leastCutOff);
        stopIfProved();
      } else {
        bounds.passAbandoned();
      }
    }
    Statistics statistics = meter.statistics(StopReason.SPACE_EXHAUSTED, deepest);
    boolean any = hasPath || task.heuristic != null;
    return PathResult.of(any ? Line.of(best, bestCost, statistics) : null, statistics);
  }

  /** Searches depth first within the next bound. Returns false if it is cut short. */
  private boolean pass() {
    updateBound();
    leastCutOff = Double.POSITIVE_INFINITY;
    Arrays.fill(buckets, 0);
    passEnd = meter.children() + Math.min(bounds.maxChildren(), Long.MAX_VALUE / 2);
    reached.startPass();
    reached.visit(position.key(), 0, 0);
    try {
      enter(0, position.key(), 0);
      while (!meter.isStopped() && meter.children() <= passEnd) {
        if (tryActions(depth, depth + MOST_FRAMES)) {
          if (depth == 0) {
            return true;
          }
          buckets[bucket(keys[depth])] = sameBucket[depth];
          backtrack();
        }
      }
      return false;
    } finally {
      while (depth > 0) {
        backtrack();
      }
    }
  }

  /**
   * Searches below the untried actions of the path's last position, which is at this level. Returns
   * false, and leaves the path as it is, if the search must stop or has passed {@code lastLevel}.
   */
  private boolean tryActions(int level, int lastLevel) {
    P position = this.position;
    double parentCost = costs[level];
    for (int index = next[level], end = ends[level]; index < end; index++) {
      if (!meter.spend()) {
        return false;
      } else if (!Bundled.IN_BUNDLE && singlePlayer != null) {
        singlePlayer.check(position);
      }
      A action = actionAt(index);
      double step =
          task.costBefore == null ? action.cost() : task.costBefore.applyAsDouble(position, action);
      if (Require.cost(step, "an action's cost", position) == Double.POSITIVE_INFINITY) {
        continue; // forbidden, so it is not even performed
      }
      double cost = parentCost + step;
      position.perform(action);
      next[level] = index + 1;
      depth = level + 1;
      double total = cost + estimate(cost);
      if (total > bound) {
        if (total < leastCutOff) {
          leastCutOff = total;
        }
      } else {
        long key = position.key();
        if (reached.visitRecent(key, cost)
            && !isOnPath(key)
            && reached.visit(key, cost, level + 1)) {
          enter(level + 1, key, cost);
          if (level == lastLevel
              || meter.children() > passEnd
              || !tryActions(level + 1, lastLevel)) {
            return false;
          }
          buckets[bucket(key)] = sameBucket[level + 1];
          sharedPrefix = Math.min(sharedPrefix, level);
        }
      }
      depth = level;
      position.undo(action);
    }
    return !meter.isStopped();
  }

  private void backtrack() {
    depth--;
    sharedPrefix = Math.min(sharedPrefix, depth);
    position.undo(actionAt(next[depth] - 1));
  }

  /** Tests the position for the goal, and lists its actions. */
  private void enter(int level, long key, double cost) {
    if (level > deepest) {
      deepest = level;
      updateBound();
    }
    if (level + 2 == keys.length) {
      next = Arrays.copyOf(next, 2 * keys.length);
      ends = Arrays.copyOf(ends, next.length);
      costs = Arrays.copyOf(costs, next.length);
      keys = Arrays.copyOf(keys, next.length);
      sameBucket = Arrays.copyOf(sameBucket, next.length);
    }
    keys[level] = key;
    costs[level] = cost;
    sameBucket[level] = buckets[bucket(key)];
    buckets[bucket(key)] = level + 1;
    actionCount = level == 0 ? 0 : ends[level - 1];
    next[level] = actionCount;
    if (task.goal != null && task.goal.test(position)) {
      hasPath = true;
      saveAsBest(cost);
      stopIfProved();
    } else if (limit.allows(level)) {
      meter.countExpansion();
      position.forEachAction(this);
    } else {
      meter.stop(StopReason.MEMORY_LIMIT);
    }
    ends[level] = actionCount;
  }

  /**
   * Sets the bound to include ties with the pass's bound, and to exclude ties with the best path.
   */
  private void updateBound() {
    bound = bounds.bound() + Rounding.margin(bounds.bound(), deepest);
    if (hasPath) {
      bound = Math.min(bound, Math.nextDown(bestCost - Rounding.margin(bestCost, deepest)));
    }
  }

  /** Stops if the best path's cost has met the lower bound, which proves it the cheapest. */
  private void stopIfProved() {
    updateBound();
    if (hasPath && bound < bounds.lowerBound()) {
      meter.stop(StopReason.GOAL_FOUND);
    }
  }

  @Override
  public void accept(A action) {
    if (task.filter == null || task.filter.test(position, action)) {
      if (actionCount == actions.length) {
        actions = Arrays.copyOf(actions, 2 * actionCount);
      }
      actions[actionCount++] = action;
    }
  }

  private double estimate(double cost) {
    if (task.heuristic == null) {
      return 0;
    }
    double estimate =
        Require.cost(task.heuristic.applyAsDouble(position), "the heuristic", position);
    if (!(estimate >= leastEstimate) && !hasPath && cost < Double.POSITIVE_INFINITY) {
      leastEstimate = estimate;
      saveAsBest(cost);
    }
    return estimate;
  }

  private void saveAsBest(double cost) {
    best.subList(sharedPrefix, best.size()).clear();
    for (int level = sharedPrefix; level < depth; level++) {
      best.add(actionAt(next[level] - 1));
    }
    sharedPrefix = Math.max(0, depth - 1); // the last action may be undone without a backtrack
    bestCost = cost;
  }

  private boolean isOnPath(long key) {
    for (int entry = buckets[bucket(key)]; entry > 0; entry = sameBucket[entry - 1]) {
      if (keys[entry - 1] == key) {
        return true;
      }
    }
    return false;
  }

  private static int bucket(long key) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BUCKET_BITS));
  }

  @SuppressWarnings("unchecked") // accept() stores only this search's actions
  private A actionAt(int index) {
    return (A) actions[index];
  }
}
