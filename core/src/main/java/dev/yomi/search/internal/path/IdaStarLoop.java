package dev.yomi.search.internal.path;

import dev.yomi.search.Action;
import dev.yomi.search.Line;
import dev.yomi.search.Meter;
import dev.yomi.search.PathResult;
import dev.yomi.search.Reversible;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** One IDA* search. Its stack is in arrays, so that a long line cannot overflow the JVM's. */
final class IdaStarLoop<P extends Reversible<A>, A extends Action>
    implements Consumer<A>, Loop<PathResult<Line<A>>> {
  private static final int FILTER_BITS = 10;

  private final PathTask<P, A> task;
  private final Meter meter;
  private final P position;

  // The actions of every level of the line, end to end. A level's untried ones are next..ends, and
  // the one before next is the action that the line took.
  private Object[] actions = new Object[64];
  private int actionCount;
  private int[] next = new int[64];
  private int[] ends = new int[64];
  private double[] costs = new double[64];
  private long[] keys = new long[64];
  private int depth;
  private int deepest;

  // How many of the line's keys fall in each bucket. An empty bucket spares a scan of the line.
  private final int[] keysInBucket = new int[1 << FILTER_BITS];

  private double nextBound;
  private double leastEstimate = Double.NaN;
  private final List<A> best = new ArrayList<>();
  private double bestCost;
  // How many of the best line's first actions the current line shares, and so need no copying.
  private int bestShared;

  IdaStarLoop(PathTask<P, A> task, Meter meter) {
    this.task = task;
    this.meter = meter;
    this.position = task.root;
  }

  @Override
  public PathResult<Line<A>> run() {
    try {
      nextBound = estimate();
      while (!meter.isStopped() && nextBound < Double.POSITIVE_INFINITY) {
        double bound = nextBound;
        nextBound = Double.POSITIVE_INFINITY;
        pass(bound);
      }
    } finally {
      while (depth > 0) {
        retreat();
      }
    }
    Statistics statistics = meter.statistics(StopReason.SPACE_EXHAUSTED, deepest);
    boolean any = statistics.stopReason() == StopReason.GOAL_FOUND || task.heuristic != null;
    return PathResult.of(any ? Line.of(best, bestCost, statistics) : null, statistics);
  }

  private void pass(double bound) {
    enter(position.key());
    while (!meter.isStopped()) {
      if (next[depth] < ends[depth]) {
        if (meter.spend()) {
          advance(bound);
        }
      } else {
        keysInBucket[bucket(keys[depth])]--;
        if (depth == 0) {
          return;
        }
        retreat();
      }
    }
  }

  private void advance(double bound) {
    A action = actionAt(next[depth]++);
    double step =
        task.costBefore == null ? action.cost() : task.costBefore.applyAsDouble(position, action);
    if (Require.cost(step, "an action's cost", position) == Double.POSITIVE_INFINITY) {
      return; // forbidden, so it is not even performed
    }
    double cost = costs[depth] + step;
    position.perform(action);
    costs[++depth] = cost;
    double total = cost + estimate();
    if (total > bound) {
      nextBound = Math.min(nextBound, total);
      retreat();
      return;
    }
    long key = position.key();
    if (keysInBucket[bucket(key)] > 0 && isOnLine(key)) {
      retreat();
    } else {
      enter(key);
    }
  }

  private void retreat() {
    depth--;
    bestShared = Math.min(bestShared, depth);
    position.undo(actionAt(next[depth] - 1));
  }

  /** Tests the position for the goal, and lists its actions. */
  private void enter(long key) {
    deepest = Math.max(deepest, depth);
    if (task.goal != null && task.goal.test(position)) {
      meter.stop(StopReason.GOAL_FOUND);
      keepLine();
      return;
    }
    if (depth + 2 == keys.length) {
      next = Arrays.copyOf(next, 2 * keys.length);
      ends = Arrays.copyOf(ends, next.length);
      costs = Arrays.copyOf(costs, next.length);
      keys = Arrays.copyOf(keys, next.length);
    }
    keys[depth] = key;
    keysInBucket[bucket(key)]++;
    actionCount = depth == 0 ? 0 : ends[depth - 1];
    next[depth] = actionCount;
    meter.countExpansion();
    position.forEachAction(this);
    ends[depth] = actionCount;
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

  private double estimate() {
    if (task.heuristic == null) {
      return 0;
    }
    double estimate =
        Require.cost(task.heuristic.applyAsDouble(position), "the heuristic", position);
    if (!(estimate >= leastEstimate) && costs[depth] < Double.POSITIVE_INFINITY) {
      leastEstimate = estimate;
      keepLine();
    }
    return estimate;
  }

  private void keepLine() {
    best.subList(bestShared, best.size()).clear();
    for (; bestShared < depth; bestShared++) {
      best.add(actionAt(next[bestShared] - 1));
    }
    bestCost = costs[depth];
  }

  private boolean isOnLine(long key) {
    for (int level = depth - 1; level >= 0; level--) {
      if (keys[level] == key) {
        return true;
      }
    }
    return false;
  }

  private static int bucket(long key) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - FILTER_BITS));
  }

  @SuppressWarnings("unchecked") // accept() stores only this search's actions
  private A actionAt(int index) {
    return (A) actions[index];
  }
}
