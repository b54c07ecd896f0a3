package dev.yomi.search.internal.path;

import dev.yomi.search.internal.Heap;
import dev.yomi.search.internal.KeyTable;
import java.util.Arrays;

/** Dijkstra's queue, and its data in parallel arrays indexed by {@link VisitedStates} node. */
public final class Frontier {
  final Heap queue = new Heap();
  double[] costs = new double[64]; // g: the cost of the best known path
  double[] lastStepCosts = new double[64]; // the cost of that path's last step
  double[] estimates = new double[64]; // h: the heuristic's estimate
  int[] depths = new int[64]; // that path's length in actions
  boolean[] open = new boolean[64]; // whether the node waits to be expanded

  // For an exploration: the nodes whose cost is final, the cheapest first.
  private int[] settled = new int[64];
  private int settledCount;

  void settle(int node) {
    if (settledCount == settled.length) {
      settled = Arrays.copyOf(settled, 2 * settledCount);
    }
    settled[settledCount++] = node;
  }

  public int settledCount() {
    return settledCount;
  }

  /** The node with the i-th lowest final cost. */
  public int settled(int i) {
    return settled[i];
  }

  public boolean isSettled(int node) {
    return node != KeyTable.ABSENT && !open[node];
  }

  public double cost(int node) {
    return costs[node];
  }

  void makeRoomFor(int node) {
    if (node == costs.length) {
      costs = Arrays.copyOf(costs, node * 2);
      lastStepCosts = Arrays.copyOf(lastStepCosts, node * 2);
      estimates = Arrays.copyOf(estimates, node * 2);
      depths = Arrays.copyOf(depths, node * 2);
      open = Arrays.copyOf(open, node * 2);
    }
  }
}
