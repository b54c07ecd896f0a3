package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Children;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.Plan;
import dev.yomi.search.State;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Heap;
import dev.yomi.search.internal.KeyTable;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.Roundoff;
import dev.yomi.search.internal.StateEquality;
import dev.yomi.search.internal.StateLimit;
import dev.yomi.search.internal.beam.CycleDetector.KeyPolicy;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The sweeps of a chokudai search (see {@link ChokudaiEngine}). Most children are never expanded,
 * so a child is queued without being hashed, and duplicates are detected as they leave the queue.
 * Only if duplicates prove common does {@link RecentChildren} screen children before queueing.
 */
@SuppressWarnings("unchecked") // the buffers hold this search's states and actions
final class ChokudaiLoop<S extends State<S, A>, A extends Action> extends BestLineLoop
    implements Consumer<A>, Loop<Plan<S, A>> {
  // Screening starts after this many duplicates, if they are at least one child in eight.
  private static final int MIN_DUPLICATES = 100;
  private static final int CHILDREN_PER_DUPLICATE = 8;

  private final ChokudaiEngine engine;
  private final LineTask<S, A> task;
  private final ChokudaiBuffers buffers;
  private final LineTree tree; // a node's parent is a visit: the number of an expansion
  private final StateLimit limit;
  private S parent;
  private double parentReward;
  private int depth;
  private Heap childQueue = new Heap();
  private double scoreToBeat; // a child must exceed it to be queued

  private int firstOpen; // the shallowest depth with open (queued) lines; it only increases
  private int lastDepth; // the depth limit, or the length of the shortest line to a goal
  private int deepest; // the deepest layer reached
  private int deepestFinished;
  private int unfinished = LineTree.ROOT; // the node whose expansion the budget cut short
  private int duplicates;
  private @Nullable RecentChildren recent;

  // Both are null if the search has a depth.
  private @Nullable ChokudaiCycleDetector<A> cycles;
  private @Nullable ShortSweeps shortSweeps;
  private @Nullable KeyPolicy secondPass;
  private long endOfRecheck = Long.MAX_VALUE; // the children at which a brief second pass ends

  // The deepest line dropped by the filter or as a repeat: the answer if there is no other.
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
            ? keepRepeats(cycles.policyForSecondPass())
            : bestAnswer();
    buffers.release();
    StopReason reason =
        deepest == engine.depth ? StopReason.DEPTH_REACHED : StopReason.SPACE_EXHAUSTED;
    S end = (S) Objects.requireNonNull(answer.end());
    return Plan.of(
        answer.actions(), end, answer.score(), statistics(reason, Math.max(deepest, goalDepth)));
  }

  /** Searches again, keeping the lines that were dropped only because their keys repeated. */
  private Answer<A> keepRepeats(KeyPolicy policy) {
    Answer<A> first = bestAnswer();
    endOfRecheck =
        policy == KeyPolicy.KEEP_BRIEFLY ? CycleDetector.endOfRecheck(meter) : Long.MAX_VALUE;
    secondPass = policy;
    search();
    Answer<A> next = bestAnswer();
    boolean isComplete = finished != LineTree.ROOT || (cycles != null && cycles.best != null);
    boolean better = goalAction != null || (isComplete && next.score() > first.score());
    return better || (policy == KeyPolicy.KEEP && !meter.isStopped()) ? next : first;
  }

  private void search() {
    if (engine.lacksDepth) {
      cycles = new ChokudaiCycleDetector<>(engine, task, meter, secondPass);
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
    for (firstOpen = 1;
        firstOpen <= deepest && firstOpen < lastDepth && !meter.isStopped() && !isRecheckOver(); ) {
      sweep(Integer.MAX_VALUE, shortSweeps);
    }
  }

  private boolean isRecheckOver() {
    return engine.lacksDepth && meter.children() >= endOfRecheck && goalAction == null;
  }

  /** Sweeps down to a depth. If a schedule is given, short sweeps are interleaved. */
  private void sweep(int toDepth, @Nullable ShortSweeps schedule) {
    buffers.prefetch(firstOpen, toDepth);
    for (int at = firstOpen;
        at <= Math.min(deepest, toDepth) && at < lastDepth && meter.inTime();
        at++) {
      int visits = buffers.visits;
      depth = at;
      visitBest(buffers.queues[at]);
      if (schedule != null && isRecheckOver()) {
        return;
      } else if (schedule != null && isOpenEnded(at, schedule)) {
        schedule.addCredit(buffers.visits - visits, cycles != null && cycles.dropsRepeats);
        while (at > schedule.horizon && !meter.isStopped() && schedule.start(firstOpen)) {
          visits = buffers.visits;
          sweep(schedule.horizon, null);
          schedule.end(buffers.visits - visits);
        }
      }
    }
    while (firstOpen <= deepest && buffers.queues[firstOpen].isEmpty()) {
      firstOpen++;
    }
  }

  /** Whether a line this long is past the short sweeps' horizon, with no end of the game near. */
  private boolean isOpenEnded(int length, ShortSweeps schedule) {
    return length > schedule.horizon
        && ((cycles != null && cycles.dropsRepeats)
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
        // Without a depth, screen keyed states only. Screening changes the queues, and so the short
        // sweeps, and the plain and the expanding form must still agree.
        if (recent == null
            && (cycles == null || state instanceof Keyed)
            && ++duplicates > Math.max(MIN_DUPLICATES, tree.size() / CHILDREN_PER_DUPLICATE)) {
          recent = new RecentChildren();
        }
        continue;
      }
      taken++;
      expand(node, score, state);
      if (cycles != null) {
        cycles.track(tree.parent(node), depth, state, score);
      }
      if (!offered) {
        finish(node, score, buffers.roundoff(node));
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

  private S stateOf(int node) {
    return ((S) buffers.visitStates[tree.parent(node)]).apply(tree.<A>action(node));
  }

  /** Whether no line as good has been expanded to this position at this depth. */
  private boolean improves(int node, S state, double score) {
    long key = state instanceof Keyed keyed ? keyed.key() : state.hashCode();
    for (; ; key += StateEquality.NEXT_KEY) {
      int visit = buffers.seen[depth].putIfAbsent(key, buffers.visits);
      if (visit == KeyTable.ABSENT) {
        return true;
      } else if (state instanceof Keyed || state.equals(buffers.visitStates[visit])) {
        double roundoff = buffers.roundoff(node);
        boolean better =
            Roundoff.beats(
                score, roundoff, buffers.visitScores[visit], buffers.visitRoundoffs[visit]);
        if (better) {
          buffers.visitScores[visit] = score;
          buffers.visitRoundoffs[visit] = roundoff;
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

  private boolean mayTry(A action) {
    offered = true;
    return (task.filter == null
            || filterOff
            || (!meter.isStopped() && task.filter.test(parent, action)))
        && spendOrForce();
  }

  @Override
  public void accept(A action) {
    if (!mayTry(action)) {
      return;
    }
    S child = parent.apply(action);
    double value = task.evaluation == null ? 0 : task.evaluation.applyAsDouble(child);
    double rewards =
        task.reward == null ? 0 : parentReward + task.reward.of(parent, action, child, depth);
    if (Double.isNaN(value + rewards)) {
      throw Require.notANumber(child);
    } else if (task.goal != null && task.goal.test(child)) {
      noteGoal(action, value + rewards, Roundoff.of(value, rewards));
    } else if (recent == null
        || !(child instanceof Keyed keyed)
        || mayBeNew(keyed.key(), value + rewards)) {
      store(action, value + rewards, rewards, Roundoff.of(value, rewards));
    }
  }

  /** Takes children from the user's {@code expanding} function. Only a goal test builds them. */
  private void takeOffers(BiConsumer<? super S, Children<A>> expander) {
    Candidates offers = buffers.offers();
    offers.takeAll(expander, parent, depth, parentReward, task.reward != null);
    if (offers.notANumber != null) {
      throw Require.notANumber(parent.apply((A) offers.notANumber));
    }
    for (int row = 0; row < offers.size; row++) {
      A action = (A) offers.actions[row];
      if (!mayTry(action)) {
        continue;
      }
      if (task.goal != null && offers.mayHoldGoal() && task.goal.test(parent.apply(action))) {
        noteGoal(action, offers.score(row), offers.roundoff(row));
      } else if (mayBeNew(offers.keys[row], offers.score(row))) {
        store(action, offers.score(row), offers.rewards[row], offers.roundoff(row));
      }
    }
  }

  private void noteGoal(A action, double score, double roundoff) {
    reachGoal(buffers.visits - 1, action, depth + 1, score, roundoff);
    lastDepth = depth + 1;
  }

  /** False only if a child as good is known to be queued. A huge score may hide a better line. */
  private boolean mayBeNew(long key, double score) {
    return recent == null
        || depth + 1 == lastDepth
        || Math.abs(score) > Roundoff.HUGE
        || recent.admits(key, depth + 1, score);
  }

  private void store(A action, double score, double rewards, double roundoff) {
    if (score < scoreToBeat || (score == scoreToBeat && Math.abs(score) <= Roundoff.HUGE)) {
      return;
    } else if (limit.allows(tree.size())) {
      buffers.addChild(action, score, rewards, roundoff, childQueue);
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
    // Skip the deepest layers if all their lines were dropped.
    while (depth > deepestFinished && queue.isEmpty()) {
      depth--;
      queue = openLines();
    }
    queue = isRecheckOver() ? new Heap() : queue; // its open lines may only put off a loss
    double openScore = queue.isEmpty() ? Double.NEGATIVE_INFINITY : queue.bestScore();
    if (cycles != null
        && cycles.best != null
        && cycles.bestPrefixWins(openScore, finished != LineTree.ROOT, finishedScore)) {
      return cycles.best.cut(buffers.<A>lineTo(buffers.visitNodes[cycles.bestVisit]));
    } else if (!queue.isEmpty() && !finishedBeats(openScore, buffers.roundoff(queue.peek()))) {
      return openAnswer(queue.peek(), openScore);
    } else if (finished != LineTree.ROOT) {
      return answerAt(finished, finishedScore);
    }
    return dropped == LineTree.ROOT
        ? new Answer<>(List.of(), task.rootScore(), task.root)
        : answerAt(dropped, droppedScore);
  }

  /** Cuts the deepest open line back to the short sweeps' horizon, or to its best prefix. */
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
    BestPrefix prefix = cycles.seen != null ? cycles.prefixes[tree.parent(node)] : null;
    return prefix != null && prefix.score() >= score
        ? prefix.cut(buffers.<A>lineTo(node))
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
