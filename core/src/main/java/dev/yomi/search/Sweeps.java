package dev.yomi.search;

import java.util.Arrays;

/**
 * The buffers of a chokudai search. Every child is a node of the trail, in the queue of its depth.
 * Only a node that is expanded has its state built and kept, as a "visit".
 */
final class Sweeps {
  /** Here a node's parent is a visit, not another node. */
  final Trail trail = new Trail();

  double[] rewards = new double[64];

  int visits;
  int[] visitNodes = new int[64];
  double[] visitScores = new double[64];
  Object[] visitStates = {};

  /** How many depths are in use. Each has its open nodes, and its visits by position. */
  int depths;

  Heap[] queues = {};
  KeyTable[] seen = {};

  void clear() {
    trail.clear();
    visitStates = new Object[visits + visits / 4 + 16]; // room for a search like the last
    visits = 0;
    depths = 0;
  }

  /** The queue of a depth that is in use, or of the next one. */
  Heap queue(int depth) {
    if (depth == queues.length) {
      queues = Arrays.copyOf(queues, 2 * depth + 8);
      seen = Arrays.copyOf(seen, queues.length);
    }
    // Made one depth at a time, so that the limit on memory sees them grow.
    if (queues[depth] == null) {
      queues[depth] = new Heap();
      seen[depth] = new KeyTable();
    }
    if (depth == depths) {
      queues[depth].clear();
      seen[depth].clear();
      depths++;
    }
    return queues[depth];
  }

  void setReward(int node, double reward) {
    if (node >= rewards.length) {
      rewards = Arrays.copyOf(rewards, node * 2);
    }
    rewards[node] = reward;
  }

  int visit(int node, double score, Object state) {
    if (visits == visitNodes.length) {
      visitNodes = Arrays.copyOf(visitNodes, visits * 2);
      visitScores = Arrays.copyOf(visitScores, visits * 2);
    }
    if (visits == visitStates.length) {
      visitStates = Arrays.copyOf(visitStates, visits * 2);
    }
    visitNodes[visits] = node;
    visitScores[visits] = score;
    visitStates[visits] = state;
    return visits++;
  }

  /** Lets go of the states. Dropping their array is quicker than emptying it. */
  void release() {
    visitStates = new Object[0];
  }
}
