package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Children;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.Plan;
import dev.yomi.search.State;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Heap;
import dev.yomi.search.internal.Identity;
import dev.yomi.search.internal.KeyTable;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.StateLimit;
import java.util.List;
import java.util.Objects;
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
  private final LineTask<S, A> task;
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

  /** The shallowest depth that has open lines. Nothing feeds it, so it only moves down. */
  private int top;

  // Both are null if the search has a depth.
  private @Nullable ChokudaiCycles<A> cycles;
  private @Nullable ShortSweeps shortSweeps;
  private Cycles.@Nullable Trust secondPass;
  private long endOfRecheck = Long.MAX_VALUE;

  // The deepest line that was dropped: the move of last resort.
  private int dropped = LineTree.ROOT;
  private int droppedDepth;
  private double droppedScore;

  ChokudaiLoop(ChokudaiEngine.Run<S, A> run, Meter meter) {
    super(run.task().root, meter);
    this.task = run.task();
    this.limit = run.limit();
    this.engine = run.engine();
    this.buffers = engine.buffers;
    this.tree = buffers.tree;
    this.parent = task.root;
    this.lastDepth = engine.depth;
  }

  @Override
  public Plan<S, A> run() {
    if (task.startsAtGoal()) {
      return Plan.of(List.of(), task.root, task.rootScore(), statistics(StopReason.GOAL_FOUND, 0));
    }
    search();
    Answer<A> answer =
        cycles != null && cycles.droppedByKeysAlone() && goalAction == null && !meter.isStopped()
            ? keepRepeats(cycles.reconsider())
            : bestAnswer();
    buffers.release();
    StopReason reason =
        deepest == engine.depth ? StopReason.DEPTH_REACHED : StopReason.SPACE_EXHAUSTED;
    @SuppressWarnings("unchecked") // the answer holds one of this search's states
    S end = (S) Objects.requireNonNull(answer.end());
    return Plan.of(
        answer.actions(), end, answer.score(), statistics(reason, Math.max(deepest, goalDepth)));
  }

  /** Starts again with the lines that were dropped on the evidence of keys alone. */
  private Answer<A> keepRepeats(Cycles.Trust trust) {
    Answer<A> first = bestAnswer();
    endOfRecheck = trust == Cycles.Trust.RECHECK ? Cycles.endOfRecheck(meter) : Long.MAX_VALUE;
    secondPass = trust;
    search();
    Answer<A> next = bestAnswer();
    boolean lasts = finished != LineTree.ROOT || (cycles != null && cycles.best != null);
    boolean better = goalAction != null || (lasts && next.score() > first.score());
    return better || (trust == Cycles.Trust.NEVER && !meter.isStopped()) ? next : first;
  }

  private void search() {
    if (engine.lacksDepth) {
      cycles = new ChokudaiCycles<>(engine, task, meter, secondPass);
      shortSweeps = new ShortSweeps();
    }
    depth = deepest = deepestFinished = droppedDepth = 0;
    finished = dropped = LineTree.ROOT;
    recent = null;
    buffers.clear();
    buffers.queue(0);
    expand(LineTree.ROOT, 0, task.root);
    if (wasDropped()) {
      filterOff = true;
      expand(LineTree.ROOT, 0, task.root);
      filterOff = false;
    }
    for (top = 1; top <= deepest && top < lastDepth && !meter.isStopped() && !isRechecked(); ) {
      sweep(Integer.MAX_VALUE, shortSweeps);
    }
  }

  private boolean isRechecked() {
    return engine.lacksDepth && meter.children() >= endOfRecheck && goalAction == null;
  }

  /** Sweeps down to a depth, and lets these short sweeps take their turns. */
  private void sweep(int toDepth, @Nullable ShortSweeps turns) {
    buffers.prefetch(top, toDepth);
    for (int at = top; at <= Math.min(deepest, toDepth) && at < lastDepth && meter.inTime(); at++) {
      int visits = buffers.visits;
      depth = at;
      visitBest(buffers.queues[at]);
      if (turns != null && isRechecked()) {
        return;
      } else if (turns != null && isOpenEnded(at, turns)) {
        turns.earn(buffers.visits - visits, cycles != null && cycles.drops);
        while (at > turns.horizon && !meter.isStopped() && turns.start(top)) {
          visits = buffers.visits;
          sweep(turns.horizon, null);
          turns.end(buffers.visits - visits);
        }
      }
    }
    while (top <= deepest && buffers.queues[top].isEmpty()) {
      top++;
    }
  }

  /** Whether a line this long is below the horizon, with no sign that the game is about to end. */
  private boolean isOpenEnded(int length, ShortSweeps turns) {
    return length > turns.horizon
        && ((cycles != null && cycles.drops)
            || length / 2 > Math.max(deepestFinished, droppedDepth));
  }

  private void visitBest(Heap queue) {
    for (int taken = 0; taken < engine.width && !queue.isEmpty() && meter.inTime(); ) {
      double score = queue.bestScore();
      int node = queue.pop();
      buffers.queueBestChild(tree.parent(node), queue);
      S state = stateOf(node);
      if (cycles != null && cycles.isRepeat(tree.parent(node), depth, state, score)) {
        noteDropped(node, score);
        continue;
      } else if (engine.distinct && !improves(node, state, score)) {
        // Short sweeps follow the queues' lengths, which must not depend on offered keys.
        if (recent == null
            && (cycles == null || state instanceof Keyed)
            && ++duplicates > Math.max(LEAST_DUPLICATES, tree.size() / CHILDREN_PER_DUPLICATE)) {
          recent = new RecentChildren();
        }
        continue;
      }
      taken++;
      expand(node, score, state);
      if (cycles != null) {
        cycles.follow(tree.parent(node), depth, state, score);
      }
      if (!offered) {
        finish(node, score, buffers.lost(node));
        deepestFinished = Math.max(deepestFinished, depth);
      } else if (meter.isStopped()) {
        queue.push(score, node); // it may have no child yet, so it still competes
        unfinished = node;
      } else if (wasDropped()) {
        noteDropped(node, score);
      }
    }
  }

  private void noteDropped(int node, double score) {
    if (depth > droppedDepth || (depth == droppedDepth && score > droppedScore)) {
      dropped = node;
      droppedDepth = depth;
      droppedScore = score;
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

  private Answer<A> bestAnswer() {
    if (goalAction != null) {
      return answerAt(tree.add(goalParent, goalAction), goalScore);
    }
    depth = deepest;
    Heap queue = openLines();
    // A layer whose lines were all dropped is no layer.
    while (depth > deepestFinished && queue.isEmpty()) {
      depth--;
      queue = openLines();
    }
    queue = isRechecked() ? new Heap() : queue; // its open lines may only put off a loss
    double openScore = queue.isEmpty() ? Double.NEGATIVE_INFINITY : queue.bestScore();
    if (cycles != null
        && cycles.best != null
        && cycles.bestWins(openScore, finished != LineTree.ROOT, finishedScore)) {
      return cycles.best.cut(buffers.<A>lineTo(buffers.visitNodes[cycles.bestVisit]));
    } else if (!queue.isEmpty() && !finishedBeats(openScore, buffers.lost(queue.peek()))) {
      return openAnswer(queue.peek(), openScore);
    } else if (finished != LineTree.ROOT) {
      return answerAt(finished, finishedScore);
    }
    return dropped == LineTree.ROOT
        ? new Answer<>(List.of(), task.rootScore(), task.root)
        : answerAt(dropped, droppedScore);
  }

  /** Given the best line of the deepest layer, leaves out what was hardly searched, or a detour. */
  private Answer<A> openAnswer(int deepNode, double deepScore) {
    int node = deepNode;
    double score = deepScore;
    if (cycles == null || shortSweeps == null) {
      return answerAt(node, score);
    } else if (shortSweeps.horizon > 0 && isOpenEnded(depth - 1, shortSweeps)) {
      for (; depth > shortSweeps.horizon + 1; depth--) {
        score = cycles.scores[tree.parent(node)];
        node = buffers.visitNodes[tree.parent(node)];
      }
      Heap rivals = openLines();
      if (!rivals.isEmpty() && rivals.bestScore() > score) {
        node = rivals.peek();
        score = rivals.bestScore();
      }
    }
    Peak peak = cycles.seen != null ? cycles.peaks[tree.parent(node)] : null;
    return peak != null && peak.score() >= score
        ? peak.cut(buffers.<A>lineTo(node))
        : answerAt(node, score);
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

  private Answer<A> answerAt(int node, double score) {
    return new Answer<>(buffers.lineTo(node), score, stateOf(node));
  }
}
