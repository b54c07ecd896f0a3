package dev.yomi.search.internal.path;

import dev.yomi.search.internal.Heap;
import dev.yomi.search.internal.KeyTable;
import java.util.Arrays;

/** Dijkstra's numbers for each visited node, and the queue of the nodes that are open. */
public final class Frontier {
  final Heap queue = new Heap();
  double[] costs = new double[64];
  double[] lastSteps = new double[64];
  double[] estimates = new double[64];
  int[] depths = new int[64];
  boolean[] open = new boolean[64];

  // For an exploration: the nodes whose cost is final, the cheapest first.
  private int[] settled = new int[64];
  private int settledCount;

  void settle(int node) {
    if (settledCount == settled.length) {
      settled = Arrays.copyOf(settled, 2 * settledCount);
    }
    settled[settledCount++] = node;
  }

  /** How many nodes an exploration has settled. */
  public int settledCount() {
    return settledCount;
  }

  /** The node that was settled in this place. */
  public int settled(int place) {
    return settled[place];
  }

  /** Whether a node's cost is final. */
  public boolean isSettled(int node) {
    return node != KeyTable.ABSENT && !open[node];
  }

  /** The cost of the best line to a node. */
  public double cost(int node) {
    return costs[node];
  }

  void makeRoomFor(int node) {
    if (node == costs.length) {
      costs = Arrays.copyOf(costs, node * 2);
      lastSteps = Arrays.copyOf(lastSteps, node * 2);
      estimates = Arrays.copyOf(estimates, node * 2);
      depths = Arrays.copyOf(depths, node * 2);
      open = Arrays.copyOf(open, node * 2);
    }
  }
}
