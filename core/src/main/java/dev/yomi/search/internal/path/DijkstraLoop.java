package dev.yomi.search.internal.path;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.State;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.KeyTable;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.StateEquality;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Dijkstra's algorithm ("A Note on Two Problems in Connexion with Graphs", 1959) and, given a
 * heuristic, A* (Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic Determination of
 * Minimum Cost Paths", 1968). It expands the open node of least f = g + h, where g is the cost so
 * far and h the estimate. If h never overestimates, the first goal expanded is a cheapest one.
 *
 * <p>There is no decrease-key: a node whose g falls is queued again, and stale entries are skipped.
 */
final class DijkstraLoop<S extends State<S, A>, A extends Action> extends PathLoop<S, A> {
  private final @Nullable ToDoubleFunction<? super S> heuristic;
  private final Frontier frontier;
  // Null without a heuristic: the frontier's queue is then enough.
  private final @Nullable OpenList openList;
  private double parentCost;
  private int childDepth;

  DijkstraLoop(PathEngine.Run<S, A> run, Meter meter) {
    super(run, meter);
    this.heuristic = exploring ? null : task.heuristic;
    this.frontier = visited.frontier();
    this.openList = heuristic == null ? null : new OpenList(frontier, meter);
  }

  @Override
  Statistics search() {
    frontier.queue.clear();
    estimate(LineTree.ROOT, parent);
    open(LineTree.ROOT, 0);
    int deepest = 0;
    while (!(openList == null ? frontier.queue.isEmpty() : openList.isEmpty())
        && !meter.isStopped()) {
      parentNode = openList == null ? frontier.queue.pop() : openList.pop();
      if (frontier.open[parentNode]) {
        deepest = Math.max(deepest, frontier.depths[parentNode]);
        expand();
      }
    }
    return meter.statistics(StopReason.SPACE_EXHAUSTED, deepest);
  }

  private void expand() {
    frontier.open[parentNode] = false;
    parent = visited.state(parentNode);
    if (dropsExpandedStates) {
      visited.setState(parentNode, null);
    } else if (exploring) {
      frontier.settle(parentNode);
    }
    if (task.goal != null && task.goal.test(parent)) {
      reachGoal(parentNode, parent);
    } else if (meter.inTime()) {
      parentCost = frontier.costs[parentNode];
      childDepth = frontier.depths[parentNode] + 1;
      meter.countExpansion();
      parent.forEachAction(this);
    }
  }

  @Override
  public void accept(A action) {
    if ((task.filter != null && (meter.isStopped() || !task.filter.test(parent, action)))
        || !meter.spend()) {
      return;
    }
    if (!Bundled.IN_BUNDLE && singlePlayer != null) {
      singlePlayer.check(parent);
    }
    double step = task.cost == null ? action.cost() : 0;
    if (step == Double.POSITIVE_INFINITY) {
      return; // forbidden, so it is not even applied
    }
    S child = parent.apply(action);
    if (task.cost != null) {
      step = task.cost.of(parent, action, child);
    }
    if (!(step >= 0)) {
      Require.cost(step, "the cost of " + action, parent);
    } else if (step == Double.POSITIVE_INFINITY) {
      return;
    }
    int node = find(child);
    if (node == KeyTable.ABSENT) {
      node = store(parentNode, action, child);
      if (node != NONE) {
        estimate(node, child);
        open(node, step);
      }
    } else if (parentCost + step < frontier.costs[node]) {
      relax(node, action, child, step);
    }
  }

  private void relax(int node, A action, S child, double step) {
    if (openList != null && !frontier.open[node]) {
      double cost = parentCost + step;
      if (frontier.costs[node] - cost <= Rounding.margin(cost, childDepth)) {
        return; // an expanded node is not expanded again for a gain that is only rounding
      }
      openList.reopen(node);
    }
    visited.tree.set(node, parentNode, action);
    visited.setState(node, child);
    open(node, step);
  }

  private int find(S child) {
    if (child instanceof Keyed keyed) {
      return visited.findOrReserve(keyed.key());
    }
    for (long key = child.hashCode(); ; key += StateEquality.NEXT_KEY) { // probe past collisions
      int node = visited.findOrReserve(key);
      if (node == KeyTable.ABSENT || child.equals(visited.state(node))) {
        return node;
      }
    }
  }

  private void estimate(int node, S state) {
    frontier.makeRoomFor(node);
    frontier.estimates[node] =
        heuristic == null ? 0 : noteEstimate(node, state, heuristic.applyAsDouble(state));
  }

  private void open(int node, double step) {
    frontier.costs[node] = parentCost + step;
    frontier.lastStepCosts[node] = step;
    frontier.depths[node] = childDepth;
    frontier.open[node] = true;
    double total = parentCost + step + frontier.estimates[node];
    if (total == Double.POSITIVE_INFINITY) {
      return;
    }
    if (openList == null) {
      frontier.queue.push(-total, node); // the queue pops its highest first
    } else {
      openList.add(node, total);
    }
  }

  // A node's own cost is out of date if an ancestor has improved since, so add up the steps.
  @Override
  double costTo(int node, int length) {
    double[] steps = new double[length];
    for (int i = length - 1, at = node; i >= 0; i--, at = visited.tree.parent(at)) {
      steps[i] = frontier.lastStepCosts[at];
    }
    double cost = 0;
    for (double step : steps) {
      cost += step;
    }
    return cost;
  }
}
