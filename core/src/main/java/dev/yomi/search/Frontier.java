package dev.yomi.search;

import java.util.Arrays;

/** Dijkstra's numbers for each visited node, and the queue of the nodes that are open. */
final class Frontier {
  final Heap queue = new Heap();
  double[] costs = new double[64];
  double[] lastSteps = new double[64];
  double[] estimates = new double[64];
  int[] depths = new int[64];
  boolean[] open = new boolean[64];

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
