package dev.yomi.search.internal.beam;

import dev.yomi.search.Keyed;
import dev.yomi.search.internal.Heap;
import dev.yomi.search.internal.KeyTable;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Rank;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The buffers of a chokudai search. Every child is a node of the tree. Only a node that is expanded
 * has its state built and kept, as a "visit". Of a visit's children only the best stands in the
 * queue of its depth, and the next joins when it leaves, which keeps the queues small.
 */
final class ChokudaiBuffers {
  /** Here a node's parent is a visit, not another node. */
  final LineTree tree = new LineTree();

  private static final long TAKEN = Long.MAX_VALUE;
  // Finding the next child means looking at them all, so a visit with more queues them at once.
  private static final int MOST_WAITING = 32;

  /** Each node's {@link Rank}, until it has been queued. */
  private long[] ranks = new long[64];

  double[] rewards = new double[64];

  /** Each node's {@link LostReward}; empty while no node has lost any. */
  private double[] lost = {};

  /** Keeps the JIT from dropping the reads of {@link #prefetch}. */
  long prefetched;

  int visits;
  int[] visitNodes = new int[64];
  private int[] firstChildren = new int[64];
  double[] visitScores = new double[64];
  double[] visitLosses = new double[64];
  Object[] visitStates = {};

  /** How many depths are in use. Each has its open nodes, and its visits by position. */
  int depths;

  Heap[] queues = {};
  KeyTable[] seen = {};

  private @Nullable Candidates offers;

  void clear() {
    tree.clear();
    visitStates = new Object[visits + visits / 4 + 16]; // room for a search like the last
    lost = new double[0];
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

  /** Adds a child of the latest visit. */
  void addChild(Object action, double score, double reward, double lostReward, Heap queue) {
    int node = tree.add(visits - 1, action);
    if (node == ranks.length) {
      ranks = Arrays.copyOf(ranks, node * 2);
      rewards = Arrays.copyOf(rewards, node * 2);
    }
    ranks[node] = Rank.of(score);
    rewards[node] = reward;
    if (lostReward != 0) {
      lost = node < lost.length ? lost : Arrays.copyOf(lost, ranks.length);
      lost[node] = lostReward;
      queue.breakTiesBy(this::lost);
      queueAll(queue);
    } else if (node - firstChildren[visits - 1] >= MOST_WAITING) {
      queueAll(queue);
    }
  }

  /** Where an {@code expanding} function leaves one state's children. */
  Candidates offers() {
    if (offers == null) {
      offers = new Candidates();
    }
    return offers;
  }

  double lost(int node) {
    return node < lost.length ? lost[node] : 0;
  }

  /** Queues the latest visit's children that are waiting. */
  private void queueAll(Heap queue) {
    for (int node = tree.size() - 1;
        node >= firstChildren[visits - 1] && ranks[node] != TAKEN;
        node--) {
      queue.push(Rank.toScore(ranks[node]), node);
      ranks[node] = TAKEN;
    }
  }

  /** Queues the best of a visit's children that are still waiting, if there is one. */
  void queueBestChild(int visit, Heap queue) {
    int end = visit + 1 == visits ? tree.size() : firstChildren[visit + 1];
    if (end - firstChildren[visit] > MOST_WAITING) {
      return;
    }
    int best = 0;
    long bestRank = TAKEN;
    for (int node = firstChildren[visit]; node < end; node++) {
      best = ranks[node] < bestRank ? node : best;
      bestRank = Math.min(bestRank, ranks[node]);
    }
    if (bestRank != TAKEN) {
      ranks[best] = TAKEN;
      queue.push(Rank.toScore(bestRank), best);
    }
  }

  /**
   * Reads what a sweep is about to need. The cache misses of all depths then overlap, where the
   * sweep itself would wait for them one by one.
   */
  void prefetch(int fromDepth, int toDepth) {
    long sum = 0;
    for (int depth = fromDepth; depth < Math.min(depths, toDepth); depth++) {
      int node = queues[depth].isEmpty() ? LineTree.ROOT : queues[depth].peek();
      int visit = tree.parent(node);
      sum += ranks[node] + (long) rewards[node] + firstChildren[visit];
      sum += (visitStates[visit] instanceof Keyed ? 1 : 0) + (tree.action(node) == null ? 1 : 0);
    }
    prefetched = sum;
  }

  void visit(int node, double score, Object state) {
    if (visits == visitNodes.length) {
      visitNodes = Arrays.copyOf(visitNodes, visits * 2);
      firstChildren = Arrays.copyOf(firstChildren, visits * 2);
      visitScores = Arrays.copyOf(visitScores, visits * 2);
      visitLosses = Arrays.copyOf(visitLosses, visits * 2);
    }
    if (visits == visitStates.length) {
      visitStates = Arrays.copyOf(visitStates, visits * 2);
    }
    visitNodes[visits] = node;
    visitScores[visits] = score;
    visitLosses[visits] = lost(node);
    firstChildren[visits] = tree.size();
    visitStates[visits++] = state;
  }

  /** The actions from the root to a node. */
  <A> List<A> lineTo(int node) {
    List<A> line = new ArrayList<>();
    for (int at = node; at != LineTree.ROOT; at = visitNodes[tree.parent(at)]) {
      line.add(tree.action(at));
    }
    Collections.reverse(line);
    return line;
  }

  /** Lets go of the states. Dropping their array is quicker than emptying it. */
  void release() {
    visitStates = new Object[0];
  }
}
