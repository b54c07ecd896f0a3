package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Children;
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
import java.util.function.BiConsumer;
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
  private Heap childQueue = new Heap();
  private double scoreToBeat;

  /** The depth of the last layer. Once a goal is known, only lines as short are of use. */
  private int lastDepth;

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
    super(run.task().root, meter);
    this.task = run.task();
    this.limit = run.limit();
    this.engine = task.engine;
    this.buffers = engine.buffers;
    this.tree = buffers.tree;
    this.parent = task.root;
    this.lastDepth = engine.depth;
  }

  @Override
  public Plan<S, A> run() {
    if (task.startsAtGoal()) {
      return emptyPlan(statistics(StopReason.GOAL_FOUND, 0));
    }
    buffers.clear();
    buffers.queue(0);
    expand(LineTree.ROOT, 0, parent);
    if (wasDropped()) {
      filterOff = true;
      expand(LineTree.ROOT, 0, parent);
      filterOff = false;
    }
    // Nothing feeds the shallowest queue, so once it is empty the sweeps start below it.
    for (int top = 1; top <= deepest && top < lastDepth && !meter.isStopped(); ) {
      buffers.prefetch(top);
      for (depth = top; depth <= deepest && depth < lastDepth && meter.inTime(); depth++) {
        visitBest(buffers.queues[depth]);
      }
      while (top <= deepest && buffers.queues[top].isEmpty()) {
        top++;
      }
    }
    boolean full = deepest == engine.depth;
    Plan<S, A> plan =
        best(
            statistics(
                full ? StopReason.DEPTH_REACHED : StopReason.SPACE_EXHAUSTED,
                Math.max(deepest, goalDepth)));
    buffers.release();
    return plan;
  }

  private void visitBest(Heap queue) {
    for (int taken = 0; taken < engine.width && !queue.isEmpty() && meter.inTime(); ) {
      double score = queue.bestScore();
      int node = queue.pop();
      buffers.queueBestChild(tree.parent(node), queue);
      S state = stateOf(node);
      if (engine.distinct && !improves(node, state, score)) {
        if (recent == null
            && ++duplicates > Math.max(LEAST_DUPLICATES, tree.size() / CHILDREN_PER_DUPLICATE)) {
          recent = new RecentChildren();
        }
        continue;
      }
      taken++;
      expand(node, score, state);
      if (!offered) {
        finish(node, score, buffers.lost(node));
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
  private boolean improves(int node, S state, double score) {
    long key = state instanceof Keyed keyed ? keyed.key() : state.hashCode();
    for (; ; key += Identity.NEXT_KEY) {
      int visit = buffers.seen[depth].putIfAbsent(key, buffers.visits);
      if (visit == KeyTable.ABSENT) {
        return true;
      } else if (state instanceof Keyed || state.equals(buffers.visitStates[visit])) {
        boolean better =
            LostReward.beats(
                score, buffers.lost(node), buffers.visitScores[visit], buffers.visitLosses[visit]);
        if (better) {
          buffers.visitScores[visit] = score;
          buffers.visitLosses[visit] = buffers.lost(node);
        }
        return better;
      }
    }
  }

  private void expand(int node, double score, S state) {
    parent = state;
    buffers.visit(node, score, state);
    parentReward = buffers.rewards[node];
    childQueue = buffers.queue(depth + 1);
    // The last layer is never expanded, so only its best line matters.
    scoreToBeat =
        depth + 1 < lastDepth || childQueue.isEmpty()
            ? Double.NEGATIVE_INFINITY
            : childQueue.bestScore();
    beginExpansion(state);
    if (task.expander == null) {
      state.forEachAction(this);
    } else {
      takeOffers(task.expander);
    }
    buffers.queueBestChild(buffers.visits - 1, childQueue);
    if (depth == deepest && !childQueue.isEmpty()) {
      deepest++;
    }
  }

  private boolean tries(A action) {
    offered = true;
    return (task.filter == null
            || filterOff
            || (!meter.isStopped() && task.filter.test(parent, action)))
        && spendOrForce();
  }

  @Override
  public void accept(A action) {
    if (!tries(action)) {
      return;
    }
    S child = parent.apply(action);
    double worth = task.evaluation == null ? 0 : task.evaluation.applyAsDouble(child);
    double rewards =
        task.reward == null ? 0 : parentReward + task.reward.of(parent, action, child, depth);
    if (Double.isNaN(worth + rewards)) {
      throw Require.notANumber(child);
    } else if (task.goal != null && task.goal.test(child)) {
      noteGoal(action, worth + rewards, LostReward.of(worth, rewards));
    } else if (recent == null
        || !(child instanceof Keyed keyed)
        || isFresh(keyed.key(), worth + rewards)) {
      store(action, worth + rewards, rewards, LostReward.of(worth, rewards));
    }
  }

  /** Takes children that are not built, unless a goal asks about them. */
  @SuppressWarnings("unchecked") // the buffer holds this search's actions
  private void takeOffers(BiConsumer<? super S, Children<A>> expander) {
    Candidates offers = buffers.offers();
    offers.start(task.reward != null);
    offers.rewarded = true;
    offers.size = 0;
    offers.depth = depth;
    offers.parentRewards = parentReward;
    expander.accept(parent, offers.asChildren());
    if (offers.notANumber != null) {
      throw Require.notANumber(parent.apply((A) offers.notANumber));
    }
    for (int line = 0; line < offers.size; line++) {
      A action = (A) offers.actions[line];
      if (!tries(action)) {
        continue;
      }
      if (task.goal != null && task.goal.test(parent.apply(action))) {
        noteGoal(action, offers.score(line), offers.lost(line));
      } else if (isFresh(offers.keys[line], offers.score(line))) {
        store(action, offers.score(line), offers.rewards[line], offers.lost(line));
      }
    }
  }

  private void noteGoal(A action, double score, double lost) {
    reachGoal(buffers.visits - 1, action, depth + 1, score, lost);
    lastDepth = depth + 1;
  }

  /** False only if a child as good is known to be queued. A huge score may hide a better line. */
  private boolean isFresh(long key, double score) {
    return recent == null
        || depth + 1 == lastDepth
        || Math.abs(score) > LostReward.HUGE
        || recent.admits(key, depth + 1, score);
  }

  private void store(A action, double score, double rewards, double lost) {
    if (score < scoreToBeat || (score == scoreToBeat && Math.abs(score) <= LostReward.HUGE)) {
      return;
    } else if (limit.allows(tree.size())) {
      buffers.addChild(action, score, rewards, lost, childQueue);
    } else {
      meter.stop(StopReason.MEMORY_LIMIT);
    }
  }

  private Plan<S, A> emptyPlan(Statistics statistics) {
    return Plan.of(List.<A>of(), task.root, task.rootScore(), statistics);
  }

  private Plan<S, A> best(Statistics statistics) {
    if (goalAction != null) {
      return planTo(tree.add(goalParent, goalAction), goalScore, statistics);
    }
    depth = deepest;
    Heap queue = openLines();
    // A layer whose lines were all dropped is no layer.
    while (depth > deepestFinished && queue.isEmpty()) {
      depth--;
      queue = openLines();
    }
    if (!queue.isEmpty() && !finishedBeats(queue.bestScore(), buffers.lost(queue.peek()))) {
      return planTo(queue.peek(), queue.bestScore(), statistics);
    } else if (finished != LineTree.ROOT) {
      return planTo(finished, finishedScore, statistics);
    }
    return dropped == LineTree.ROOT
        ? emptyPlan(statistics)
        : planTo(dropped, droppedScore, statistics);
  }

  /** The queue of this depth, with no duplicate of a dropped line at its head. */
  private Heap openLines() {
    Heap queue = buffers.queues[depth];
    while (engine.distinct
        && dropped != LineTree.ROOT
        && !queue.isEmpty()
        && queue.peek() != unfinished
        && !improves(queue.peek(), stateOf(queue.peek()), queue.bestScore())) {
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
