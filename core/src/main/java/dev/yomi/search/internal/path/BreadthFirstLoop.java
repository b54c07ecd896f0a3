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
import dev.yomi.search.internal.StateEquality;

/**
 * Breadth-first search. Invariant: nodes are numbered in order of distance from the root, so the
 * visited nodes are also the queue, and the first goal generated is a nearest one.
 *
 * <p>A keyed state waits in the queue as (parent, action), and is rebuilt when it is expanded. So
 * the largest layer holds no states, and the JIT need not allocate duplicates.
 *
 * <p>Once the table of states outgrows the processor's cache, children are looked up in batches, so
 * that their cache misses overlap.
 */
final class BreadthFirstLoop<S extends State<S, A>, A extends Action> extends PathLoop<S, A> {
  private static final int STATES_IN_CACHE = 50_000;
  private static final int BATCH = 64;

  // The children that wait to be looked up, in order.
  private final int[] batchParents = new int[BATCH];
  private final Object[] batchActions = new Object[BATCH];
  private final Object[] batchChildren = new Object[BATCH];
  private final long[] batchKeys = new long[BATCH];
  private int batchSize;
  private boolean isFull;

  private int releasedUpTo; // the nodes before this one no longer hold their states

  BreadthFirstLoop(PathEngine.Run<S, A> run, Meter meter) {
    super(run, meter);
  }

  @Override
  Statistics search() {
    if (isGoal(LineTree.ROOT, parent)) {
      reachGoal(LineTree.ROOT, parent);
    }
    int depth = 0;
    while (!meter.isStopped() && depth < task.maxDepth) {
      int layerEnd = visited.size();
      for (; parentNode < layerEnd && meter.inTime(); parentNode++) {
        parent = dropsExpandedStates && depth > 0 ? rebuild(parentNode) : visited.state(parentNode);
        meter.countExpansion();
        parent.forEachAction(this);
      }
      lookUpBatch();
      if (visited.size() == layerEnd) {
        return meter.statistics(StopReason.SPACE_EXHAUSTED, depth);
      }
      depth++;
    }
    return meter.statistics(StopReason.DEPTH_REACHED, depth);
  }

  /** Rebuilds a node's state, and releases the states whose children are all rebuilt. */
  private S rebuild(int node) {
    int from = visited.tree.parent(node);
    for (; releasedUpTo < from; releasedUpTo++) {
      visited.setState(releasedUpTo, null);
    }
    S state = visited.<S>state(from).apply(visited.tree.<A>action(node));
    visited.setState(node, state);
    return state;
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
    S child = parent.apply(action);
    long key = child instanceof Keyed keyed ? keyed.key() : child.hashCode();
    if (visited.size() < STATES_IN_CACHE) {
      if (add(parentNode, action, child, key)) {
        reachGoal(visited.size() - 1, parent.apply(action));
      }
      return;
    }
    batchParents[batchSize] = parentNode;
    batchActions[batchSize] = action;
    batchChildren[batchSize] = child;
    batchKeys[batchSize++] = key;
    if (batchSize == BATCH) {
      lookUpBatch();
    }
  }

  @SuppressWarnings("unchecked") // accept() stores only this search's states and actions
  private void lookUpBatch() {
    visited.prefetch(batchKeys, batchSize);
    for (int i = 0; i < batchSize && !isFull; i++) {
      if (add(batchParents[i], (A) batchActions[i], (S) batchChildren[i], batchKeys[i])) {
        reachGoal(visited.size() - 1, (S) batchChildren[i]);
        break;
      }
    }
    batchSize = 0;
  }

  /** Stores a child if it is new, and returns whether it is also a goal. */
  private boolean add(int from, A action, S child, long key) {
    if (!isNew(child, key)) {
      return false;
    }
    int node = dropsExpandedStates ? store(from, action, null) : store(from, action, child);
    isFull = node == NONE;
    return !isFull && isGoal(node, child);
  }

  private boolean isNew(S child, long firstKey) {
    if (child instanceof Keyed) {
      return visited.findOrReserve(firstKey) == KeyTable.ABSENT;
    }
    for (long key = firstKey; ; key += StateEquality.NEXT_KEY) { // probe past collisions
      int node = visited.findOrReserve(key);
      if (node == KeyTable.ABSENT || child.equals(visited.state(node))) {
        return node == KeyTable.ABSENT;
      }
    }
  }

  private boolean isGoal(int node, S state) {
    if (task.heuristic != null) {
      noteEstimate(node, state, task.heuristic.applyAsDouble(state));
    }
    return task.goal != null && task.goal.test(state);
  }

  @Override
  double costTo(int node, int length) {
    return length;
  }
}
