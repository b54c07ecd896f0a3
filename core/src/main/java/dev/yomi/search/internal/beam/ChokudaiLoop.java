package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.Plan;
import dev.yomi.search.State;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Heap;
import dev.yomi.search.internal.Identity;
import dev.yomi.search.internal.KeyTable;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.StateLimit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One chokudai search. Most children are never expanded, so a child is queued without being hashed
 * or kept, and a duplicate is found when it leaves its queue. Only once that proves common, as when
 * a small space is searched to its end, are children screened before they are queued.
 */
final class ChokudaiLoop<S extends State<S, A>, A extends Action> extends BestLineLoop
    implements Consumer<A>, Loop<Plan<S, A>> {
  // Screening starts after this many duplicates, if they are one in so many of the children.
  private static final int LEAST_DUPLICATES = 100;
  private static final int CHILDREN_PER_DUPLICATE = 8;

  private final ChokudaiEngine engine;
  private final LineTask<ChokudaiEngine, S, A> task;
  private final ChokudaiBuffers buffers;
  private final LineTree tree;
  private final StateLimit limit;
  private S parent;
  private double parentReward;
  private int depth;
  private double scoreToBeat;
  private int deepest;
  private int deepestFinished;
  private int unfinished = LineTree.ROOT;
  private int duplicates;
  private @Nullable RecentChildren recent;

  // The deepest line that the filter dropped: the move of last resort.
  private int dropped = LineTree.ROOT;
  private int droppedDepth;
  private double droppedScore;

  ChokudaiLoop(ChokudaiEngine.Run<S, A> run, Meter meter) {
    super(meter);
    this.task = run.task();
    this.limit = run.limit();
    this.engine = task.engine;
    this.buffers = engine.buffers;
    this.tree = buffers.tree;
    this.parent = task.root;
  }

  @Override
  public Plan<S, A> run() {
    buffers.clear();
    buffers.queue(0);
    expand(LineTree.ROOT, 0, parent);
    if (wasDropped()) {
      filterOff = true;
      expand(LineTree.ROOT, 0, parent);
      filterOff = false;
    }
    // Nothing feeds the shallowest queue, so once it is empty the sweeps start below it.
    for (int top = 1; top <= deepest && top < engine.depth && !meter.isStopped(); ) {
      buffers.prefetch(top);
      for (depth = top; depth <= deepest && depth < engine.depth && meter.inTime(); depth++) {
        visitBest(buffers.queues[depth]);
      }
      while (top <= deepest && buffers.queues[top].isEmpty()) {
        top++;
      }
    }
    boolean full = deepest == engine.depth;
    Plan<S, A> plan =
        best(statistics(full ? StopReason.DEPTH_REACHED : StopReason.SPACE_EXHAUSTED, deepest));
    buffers.release();
    return plan;
  }

  private void visitBest(Heap queue) {
    for (int taken = 0; taken < engine.width && !queue.isEmpty() && meter.inTime(); ) {
      double score = queue.bestScore();
      int node = queue.pop();
      buffers.queueBestChild(tree.parent(node), queue);
      S state = stateOf(node);
      if (engine.distinct && !improves(state, score)) {
        if (recent == null
            && ++duplicates > Math.max(LEAST_DUPLICATES, tree.size() / CHILDREN_PER_DUPLICATE)) {
          recent = new RecentChildren();
        }
        continue;
      }
      taken++;
      expand(node, score, state);
      if (!offered) {
        finish(node, score);
        deepestFinished = Math.max(deepestFinished, depth);
      } else if (meter.isStopped()) {
        queue.push(score, node); // it may have no child yet, so it still competes
        unfinished = node;
      } else if (wasDropped()
          && (depth > droppedDepth || (depth == droppedDepth && score > droppedScore))) {
        dropped = node;
        droppedDepth = depth;
        droppedScore = score;
      }
    }
  }

  @SuppressWarnings("unchecked") // the buffers hold this search's states
  private S stateOf(int node) {
    return ((S) buffers.visitStates[tree.parent(node)]).apply(tree.<A>action(node));
  }

  /** Whether no line as good has been expanded to this position at this depth. */
  private boolean improves(S state, double score) {
    long key = state instanceof Keyed keyed ? keyed.key() : state.hashCode();
    for (; ; key += Identity.NEXT_KEY) {
      int visit = buffers.seen[depth].putIfAbsent(key, buffers.visits);
      if (visit == KeyTable.ABSENT) {
        return true;
      } else if (state instanceof Keyed || state.equals(buffers.visitStates[visit])) {
        boolean better = score > buffers.visitScores[visit];
        if (better) {
          buffers.visitScores[visit] = score;
        }
        return better;
      }
    }
  }

  private void expand(int node, double score, S state) {
    parent = state;
    buffers.visit(node, score, state);
    parentReward = buffers.rewards[node];
    Heap childQueue = buffers.queue(depth + 1);
    // The last layer is never expanded, so only its best line matters.
    scoreToBeat =
        depth + 1 < engine.depth || childQueue.isEmpty() ? Double.NaN : childQueue.bestScore();
    beginExpansion();
    state.forEachAction(this);
    buffers.queueBestChild(buffers.visits - 1, childQueue);
    if (depth == deepest && !childQueue.isEmpty()) {
      deepest++;
    }
  }

  @Override
  public void accept(A action) {
    offered = true;
    if ((task.filter != null
            && !filterOff
            && (meter.isStopped() || !task.filter.test(parent, action)))
        || !spendOrForce()) {
      return;
    }
    S child = parent.apply(action);
    double score = task.evaluation == null ? 0 : task.evaluation.applyAsDouble(child);
    double reward = 0;
    if (task.reward != null) {
      reward = parentReward + task.reward.of(parent, action, child, depth);
      score += reward;
    }
    if (Double.isNaN(score)) {
      throw Require.notANumber(child);
    }
    if (isOutdone(child, score)) {
      return;
    } else if (!limit.allows(tree.size())) {
      meter.stop(StopReason.MEMORY_LIMIT);
      return;
    }
    buffers.addChild(action, score, reward);
  }

  private boolean isOutdone(S child, double score) {
    if (depth + 1 == engine.depth) {
      return score <= scoreToBeat;
    }
    return recent != null
        && child instanceof Keyed keyed
        && !recent.admits(keyed.key(), depth + 1, score);
  }

  private Plan<S, A> best(Statistics statistics) {
    depth = deepest;
    Heap queue = openLines();
    // A layer whose lines were all dropped is no layer.
    while (depth > deepestFinished && queue.isEmpty()) {
      depth--;
      queue = openLines();
    }
    if (!queue.isEmpty() && !finishedBeats(queue.bestScore())) {
      return planTo(queue.peek(), queue.bestScore(), statistics);
    } else if (finished != LineTree.ROOT) {
      return planTo(finished, finishedScore, statistics);
    }
    return dropped == LineTree.ROOT
        ? Plan.of(List.<A>of(), task.root, task.rootScore(), statistics)
        : planTo(dropped, droppedScore, statistics);
  }

  /** The queue of this depth, with no duplicate of a dropped line at its head. */
  private Heap openLines() {
    Heap queue = buffers.queues[depth];
    while (engine.distinct
        && dropped != LineTree.ROOT
        && !queue.isEmpty()
        && queue.peek() != unfinished
        && !improves(stateOf(queue.peek()), queue.bestScore())) {
      buffers.queueBestChild(tree.parent(queue.pop()), queue);
    }
    return queue;
  }

  private Plan<S, A> planTo(int node, double score, Statistics statistics) {
    List<A> line = new ArrayList<>();
    for (int at = node; at != LineTree.ROOT; at = buffers.visitNodes[tree.parent(at)]) {
      line.add(tree.action(at));
    }
    Collections.reverse(line);
    return Plan.of(line, stateOf(node), score, statistics);
  }
}
