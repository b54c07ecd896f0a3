package dev.yomi.search;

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
final class ChokudaiLoop<S extends State<S, A>, A extends Action> extends LineWalk
    implements Consumer<A>, Planner<Plan<S, A>> {
  // Screening starts after this many duplicates, if they are one in so many of the children.
  private static final int LEAST_DUPLICATES = 100;
  private static final int CHILDREN_A_DUPLICATE = 8;

  private final ChokudaiSearch engine;
  private final Objective<S, A> objective;
  private final Sweeps sweeps;
  private final Trail trail;
  private final StateLimit limit;
  private S parent;
  private double parentReward;
  private int depth;
  private Heap childQueue;
  private int deepest;
  private int deepestFinished;
  private int unfinished = Trail.ROOT;
  private int duplicates;
  private @Nullable RecentChildren recent;

  // The deepest line that the filter dropped: the move of last resort.
  private int dropped = Trail.ROOT;
  private int droppedDepth;
  private double droppedScore;

  ChokudaiLoop(ChokudaiSearch.Query<S, A> query) {
    this.engine = query.engine;
    this.objective = query.objective;
    this.sweeps = engine.sweeps;
    this.trail = sweeps.trail;
    this.limit = new StateLimit(engine.maxStates);
    this.parent = objective.root;
    sweeps.clear();
    this.childQueue = sweeps.queue(0);
  }

  @Override
  public Plan<S, A> plan(Budget allowance) {
    budget = allowance.forNewWork();
    expand(Trail.ROOT, 0, parent);
    if (wasDropped()) {
      filterOff = true;
      expand(Trail.ROOT, 0, parent);
      filterOff = false;
    }
    // Nothing feeds the shallowest queue, so once it is empty the sweeps start below it.
    for (int top = 1; top <= deepest && top < engine.depth && stopped == null; ) {
      sweeps.prefetch(top);
      for (depth = top; depth <= deepest && depth < engine.depth && proceed(); depth++) {
        visitBest(sweeps.queues[depth]);
      }
      while (top <= deepest && sweeps.queues[top].isEmpty()) {
        top++;
      }
    }
    boolean full = deepest == engine.depth;
    Plan<S, A> plan =
        best(statistics(full ? StopReason.DEPTH_REACHED : StopReason.SPACE_EXHAUSTED, deepest));
    sweeps.release();
    return plan;
  }

  private void visitBest(Heap queue) {
    for (int taken = 0; taken < engine.width && !queue.isEmpty() && proceed(); ) {
      double score = queue.bestScore();
      int node = queue.pop();
      sweeps.queueBestChild(trail.parent(node), queue);
      S state = stateOf(node);
      if (engine.distinct && !improves(state, score)) {
        if (recent == null
            && ++duplicates > Math.max(LEAST_DUPLICATES, trail.size() / CHILDREN_A_DUPLICATE)) {
          recent = new RecentChildren();
        }
        continue;
      }
      taken++;
      expand(node, score, state);
      if (!offered) {
        finish(node, score);
        deepestFinished = Math.max(deepestFinished, depth);
      } else if (stopped != null) {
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
    return ((S) sweeps.visitStates[trail.parent(node)]).apply(trail.<A>action(node));
  }

  /** Whether no line as good has been expanded to this position at this depth. */
  private boolean improves(S state, double score) {
    long key = state instanceof Keyed keyed ? keyed.key() : state.hashCode();
    for (; ; key += Identity.NEXT_KEY) {
      int visit = sweeps.seen[depth].putIfAbsent(key, sweeps.visits);
      if (visit == KeyTable.ABSENT) {
        return true;
      } else if (state instanceof Keyed || state.equals(sweeps.visitStates[visit])) {
        boolean better = score > sweeps.visitScores[visit];
        if (better) {
          sweeps.visitScores[visit] = score;
        }
        return better;
      }
    }
  }

  private void expand(int node, double score, S state) {
    parent = state;
    sweeps.visit(node, score, state);
    parentReward = sweeps.rewards[node];
    childQueue = sweeps.queue(depth + 1);
    beginExpansion();
    state.forEachAction(this);
    sweeps.queueBestChild(sweeps.visits - 1, childQueue);
    if (depth == deepest && !childQueue.isEmpty()) {
      deepest++;
    }
  }

  @Override
  public void accept(A action) {
    offered = true;
    if (stopped != null
        || (objective.filter != null && !filterOff && !objective.filter.test(parent, action))
        || !spendOrForce()) {
      return;
    }
    S child = parent.apply(action);
    double score = objective.evaluation.applyAsDouble(child);
    double reward = 0;
    if (objective.reward != null) {
      reward = parentReward + objective.reward.of(parent, action, child, depth);
      score += reward;
    }
    if (Double.isNaN(score)) {
      throw Require.notANumber(child);
    }
    if (isOutdone(child, score)) {
      return;
    } else if (!limit.allows(trail.size())) {
      stopped = StopReason.MEMORY_LIMIT;
      return;
    }
    sweeps.addChild(action, score, reward);
  }

  private boolean isOutdone(S child, double score) {
    // The last layer is never expanded, so only its best line matters.
    if (depth + 1 == engine.depth) {
      return !childQueue.isEmpty() && score <= childQueue.bestScore();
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
    } else if (finished != Trail.ROOT) {
      return planTo(finished, finishedScore, statistics);
    }
    return dropped == Trail.ROOT
        ? objective.emptyPlan(statistics)
        : planTo(dropped, droppedScore, statistics);
  }

  /** The queue of this depth, with no duplicate of a dropped line at its head. */
  private Heap openLines() {
    Heap queue = sweeps.queues[depth];
    while (engine.distinct
        && dropped != Trail.ROOT
        && !queue.isEmpty()
        && queue.peek() != unfinished
        && !improves(stateOf(queue.peek()), queue.bestScore())) {
      sweeps.queueBestChild(trail.parent(queue.pop()), queue);
    }
    return queue;
  }

  private Plan<S, A> planTo(int node, double score, Statistics statistics) {
    List<A> line = new ArrayList<>();
    for (int at = node; at != Trail.ROOT; at = sweeps.visitNodes[trail.parent(at)]) {
      line.add(trail.action(at));
    }
    Collections.reverse(line);
    return new Plan<>(line, stateOf(node), score, statistics);
  }
}
