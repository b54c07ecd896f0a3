package dev.yomi.search.internal.beam;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.Plan;
import dev.yomi.search.State;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.LinkedLine;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.Roundoff;
import dev.yomi.search.internal.StateLimit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A beam search whose actions last several turns. A child competes in the layer of the turn on
 * which its action ends, and the layers are selected and expanded in the order of their turns.
 * Invariant: when a layer's turn comes, every line that could end on it has been offered.
 *
 * <p>A beam with no width narrows so that its budget lasts to its depth. With no depth either, a
 * greedy pass first looks for the turn on which the game ends.
 */
@SuppressWarnings("unchecked") // the layers' actions are this search's lines
final class TurnBeamLoop<S extends State<S, A>, A extends Action> extends BestLineLoop
    implements Consumer<A>, Loop<Plan<S, A>> {
  // After these shares of the budget, a greedy pass follows one line alone, and then gives up.
  private static final double HURRY_AT = 0.25;
  private static final double GIVE_UP_AT = 0.5;

  private final BeamEngine beam;
  private final LineTask<S, A> task;
  private final StateLimit limit;
  private final boolean byEquals;
  private final boolean isEndless; // whether only the end of the game can stop the search

  // Of the current pass: its width, and the turn that the budget must last to, or 0.
  private int width;
  private double horizon;
  private boolean isGreedy;

  private final TreeMap<Integer, Selection> layers = new TreeMap<>(); // by turn
  private final Deque<Selection> unused = new ArrayDeque<>();
  private final Candidates offers = new Candidates();

  // The line being expanded.
  private LinkedLine<S, A> line;
  private S parent;
  private double parentRewards;
  private int turn;
  private boolean mayOutlast;

  private int expansions;
  private @Nullable LinkedLine<S, A> finishedLine;
  private LinkedLine<S, A> bestOpen;
  private double openScore;
  private double openRoundoff;

  TurnBeamLoop(BeamEngine.Run<S, A> run, Meter meter) {
    super(run.task().root, meter);
    beam = run.engine();
    task = run.task();
    limit = new StateLimit(StateLimit.WATCH_HEAP, run.nanosLeft());
    byEquals = beam.distinct && task.lacksKeys();
    isEndless = beam.lacksDepth && meter.estimateChildrenLeft() == Long.MAX_VALUE;
    parent = task.root;
    line = bestOpen = new LinkedLine<>(parent);
  }

  @Override
  public Plan<S, A> run() {
    if (task.startsAtGoal()) {
      return Plan.of(List.of(), task.root, task.rootScore(), statistics(StopReason.GOAL_FOUND, 0));
    }
    boolean narrows = beam.adaptive || beam.width == BeamEngine.DEFAULT_WIDTH;
    horizon = narrows && !beam.lacksDepth ? beam.depth : 0;
    Answer<A> greedy = null;
    Object greedyGoal = null;
    int greedyTurn = 0;
    if (narrows && beam.lacksDepth && !isEndless) {
      isGreedy = true;
      Answer<A> line = pass(1);
      isGreedy = false;
      if (goalAction != null || finishedLine != null || meter.isStopped()) {
        greedy = line;
        greedyGoal = goalAction;
        greedyTurn = turn;
        horizon = 1.1 * turn + 1; // a better line may be longer
      }
    }
    Answer<A> answer =
        greedy != null && meter.isStopped() ? greedy : pass(beam.width(beam.adaptive));
    if (greedy != null
        && goalAction == null
        && (greedyGoal != null || greedy.score() > answer.score())) {
      answer = greedy;
      goalAction = greedyGoal;
      turn = greedyTurn;
    }
    StopReason reason = turn == beam.depth ? StopReason.DEPTH_REACHED : StopReason.SPACE_EXHAUSTED;
    S end = (S) requireNonNull(answer.end());
    return Plan.of(answer.actions(), end, answer.score(), statistics(reason, turn));
  }

  private Answer<A> pass(int width) {
    this.width = width;
    layers.clear();
    goalAction = null;
    finished = LineTree.ROOT;
    finishedLine = null;
    turn = 0;
    parent = task.root;
    parentRewards = 0;
    line = new LinkedLine<>(parent);
    expand();
    // The root has a move even if the filter refuses all, or all outlast the depth.
    for (int retry = 1; retry <= 3 && offered && !passed && !meter.isStopped(); retry++) {
      mayOutlast = retry != 2;
      filterOff = retry > 1;
      expand();
    }
    mayOutlast = filterOff = false;
    bestOpen = line;
    openScore = offered ? Double.NEGATIVE_INFINITY : task.rootScore();
    expandLayers();
    if (goalAction != null) {
      turn = goalDepth;
      return answer((LinkedLine<S, A>) goalAction, goalScore);
    }
    return finishedLine != null && (!meter.isStopped() || finishedBeats(openScore, openRoundoff))
        ? answer(finishedLine, finishedScore)
        : answer(bestOpen, openScore);
  }

  private Answer<A> answer(LinkedLine<S, A> best, double score) {
    return new Answer<>(best.actions(), score, best.end());
  }

  private void expandLayers() {
    var adaptive = new AdaptiveWidth(meter);
    double credit = 0; // in lines: with less than one for each turn, some turns are passed over
    for (int done = 0; !layers.isEmpty() && (done == 0 || !meter.isStopped()); done++) {
      double spent = isGreedy ? meter.progress() : 0;
      if ((goalAction != null && layers.firstKey() >= goalDepth)
          || (done > 0 && spent > GIVE_UP_AT)) {
        return;
      }
      turn = layers.firstKey();
      Selection layer = requireNonNull(layers.remove(turn));
      Candidates lines = layer.candidates;
      if (meter.isStopped() || !layer.select()) {
        layer.keepOnlyBest();
      }
      bestOpen = (LinkedLine<S, A>) lines.actions[0];
      openScore = lines.score(0);
      openRoundoff = lines.roundoff(0);
      if (horizon > 0) {
        double layersLeft = Math.max(layers.size() + 1, (horizon - turn) * (done + 1) / turn);
        credit += Math.min(lines.size, adaptive.plan(layersLeft, expansions + 1));
      } else if (spent <= HURRY_AT) {
        credit += lines.size;
      }
      int count = (int) Math.max(credit, layers.isEmpty() ? 1 : 0);
      credit %= 1;
      for (int row = 0; row < count && meter.inTime(); row++) {
        expandLine(lines, row);
      }
      unused.push(layer);
    }
  }

  private void expandLine(Candidates lines, int row) {
    line = (LinkedLine<S, A>) lines.actions[row];
    parent = line.end();
    parentRewards = lines.rewards[row];
    if (isEndless && line.hasReturned()) {
      throw new IllegalArgumentException(
          "the game can go on for ever, so give the beam a depth or a budget. It returns to "
              + parent);
    } else if (!limit.allows(++expansions + layers.size())) {
      meter.stop(StopReason.MEMORY_LIMIT);
      return;
    }
    offered = false;
    if (turn < beam.depth) {
      expand();
    }
    if (!offered && finish(1, lines.score(row), lines.roundoff(row))) {
      finishedLine = line;
    }
  }

  private void expand() {
    beginExpansion(parent);
    if (task.expander == null) {
      parent.forEachAction(this);
      return;
    }
    offers.takeAll(task.expander, parent, turn, parentRewards, task.reward != null);
    if (offers.notANumber != null) {
      throw Require.notANumber(parent.apply((A) offers.notANumber));
    }
    boolean builds =
        (task.goal != null && offers.mayHoldGoal())
            || (task.group != null && offers.describedOffers < offers.size);
    for (int row = 0; row < offers.size; row++) {
      A action = (A) offers.actions[row];
      int end = endOf(action);
      if (end > 0) {
        S child = builds ? parent.apply(action) : null;
        add(
            action,
            end,
            child,
            offers.score(row),
            offers.rewards[row],
            offers.roundoff(row),
            offers.keys[row],
            offers.groups[row]);
      }
    }
  }

  @Override
  public void accept(A action) {
    int end = endOf(action);
    if (end == 0) {
      return;
    }
    S child = parent.apply(action);
    double value = task.evaluation == null ? 0 : task.evaluation.applyAsDouble(child);
    double rewards =
        task.reward == null ? 0 : parentRewards + task.reward.of(parent, action, child, turn);
    if (Double.isNaN(value + rewards)) {
      throw Require.notANumber(child);
    }
    long key = child instanceof Keyed keyed ? keyed.key() : byEquals ? child.hashCode() : 0;
    add(action, end, child, value + rewards, rewards, Roundoff.of(value, rewards), key, 0);
  }

  /** Charges a child, and returns the turn on which its action ends: 0 if it is not to be made. */
  private int endOf(A action) {
    int turns = requireNonNull(task.duration).applyAsInt(parent, action);
    if (turns < 1) {
      throw new IllegalArgumentException(
          "an action must last a turn or more, but "
              + action
              + " lasts "
              + turns
              + " at "
              + parent);
    }
    boolean fits = turns <= beam.depth - turn;
    offered |= fits || turn == 0;
    return (fits || mayOutlast)
            && (task.filter == null || filterOff || task.filter.test(parent, action))
            && spendOrForce()
        ? (fits ? turn + turns : beam.depth)
        : 0;
  }

  /** Enters a child in its layer. If it has been built, it is asked for its group and goal. */
  private void add(
      A action,
      int end,
      @Nullable S child,
      double score,
      double rewards,
      double roundoff,
      long key,
      long group) {
    if (child != null && task.goal != null && task.goal.test(child)) {
      reachGoal(0, new LinkedLine<>(line, action), end, score, roundoff);
      return;
    }
    Selection layer = layerAt(end);
    Candidates lines = layer.candidates;
    if (score < lines.cutoff) {
      return;
    } else if (lines.size >= layer.makeRoomAt) {
      layer.makeRoom();
    }
    int row = lines.add(new LinkedLine<>(line, action), score, 0, key);
    lines.rewards[row] = rewards;
    lines.setRoundoff(row, roundoff);
    lines.groups[row] = child == null || task.group == null ? group : task.group.applyAsLong(child);
    if (byEquals) {
      lines.states[row] = requireNonNull(child);
    }
  }

  private Selection layerAt(int end) {
    Selection layer = layers.get(end);
    if (layer == null) {
      layer = unused.isEmpty() ? new Selection() : unused.pop();
      layer.distinct = beam.distinct;
      layer.byEquals = byEquals;
      layer.groupCap = task.groupCap;
      layer.candidates.start(true);
      layer.begin(end == beam.depth ? 1 : width, meter);
      layers.put(end, layer);
    }
    return layer;
  }
}
