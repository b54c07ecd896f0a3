package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Meter;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.beam.CycleDetector.KeyPolicy;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides how many passes a beam search makes from the root, and how wide they are. One pass is
 * usual, and Yomi adds three kinds:
 *
 * <ul>
 *   <li>a wider pass, if a beam of default width runs out of lines without a result;
 *   <li>a pass that keeps repeats, if dropping them by key may have lost the result;
 *   <li>a greedy pass of width 1, which estimates the depth that the budget must last to.
 * </ul>
 */
abstract class BeamPasses<S, A extends Action> extends LayerByLayer<S, A> {
  private static final int WIDENING = 4; // the factor by which a restarted beam widens
  private static final double PLANNED_SHARE = 0.9; // of the budget left, as a safety margin
  private static final double MIN_USEFUL_WIDTH = 0.25; // below this, narrowing cannot help
  private static final double DECAY = 0.1;
  // Before this many children, a timed search's speed may only reflect a cold JVM.
  private static final int WARM_UP_CHILDREN = 1000;
  // A greedy pass may take an eighth of what is left, or up to half to make this many children.
  private static final int GREEDY_CHILDREN = 5000;

  private @Nullable KeyPolicy secondPass;

  /** Whether the beam narrows once its budget runs short: in its first pass, if it has no width. */
  private boolean narrowsWhenShort;

  /** The depth that the budget must then last to; 0 if it is unknown. */
  private int lastDepth;

  // Lagging copies of the counts of children and of expansions, for the recent branching factor.
  private double madeBefore;
  private double expandedBefore;

  // The greedy pass, and its line if that reaches the goal or the end of the game.
  private @Nullable BeamPasses<S, A> greedy;
  private @Nullable Answer<A> greedyAnswer;

  /** In a greedy pass, the main beam's depth. The pass widens if it runs out of lines by then. */
  private int mainBeamDepth;

  BeamPasses(BeamEngine.Run<S, A> run, Meter meter) {
    super(run, meter);
  }

  /** Called before the search starts again from the root. */
  void rewind() {}

  /** Runs some work between two layers, with a reversible position taken back to the root. */
  <T> T atRoot(Supplier<T> work) {
    return work.get();
  }

  /** Another search of this kind, on the same meter. */
  abstract BeamPasses<S, A> newSearch(BeamEngine.Run<S, A> run);

  final Answer<A> search() {
    if (task.startsAtGoal()) {
      return rootAnswer();
    }
    selection.distinct = beam.distinct;
    selection.byEquals = beam.distinct && task.lacksKeys();
    selection.groupCap = task.groupCap;
    adaptiveWidth = isAdaptive ? new AdaptiveWidth(meter) : null;
    narrowsWhenShort = !isGreedy() && beam.width == BeamEngine.DEFAULT_WIDTH;
    lastDepth = beam.lacksDepth ? 0 : beam.depth;
    Answer<A> answer = pass();
    narrowsWhenShort = false;
    if (task.goal != null || task.filter != null) {
      answer = widenWhileExhausted(answer);
    }
    return beam.lacksDepth ? orGreedyIfBetter(retryKeepingRepeats(answer)) : answer;
  }

  /** Restarts a beam of default width, four times as wide, while it runs out of lines. */
  private Answer<A> widenWhileExhausted(Answer<A> first) {
    Answer<A> answer = first;
    while (exhausted
        && (task.goal != null || (task.filter != null && finished == LineTree.ROOT))
        && beam.width == BeamEngine.DEFAULT_WIDTH
        && widestFullLayer > 0
        && widestFullLayer < BeamEngine.MAX_CHOSEN_WIDTH
        && (!isGreedy() || (depth <= mainBeamDepth && !isCapped()))) {
      maxWidth = Math.min(BeamEngine.MAX_CHOSEN_WIDTH, WIDENING * widestFullLayer);
      adaptiveWidth = null;
      rewind();
      Answer<A> next = pass();
      answer = meter.isStopped() && goalAction == null ? answer : next;
    }
    return answer;
  }

  /** If lines ran out after some were dropped for repeating a key, restarts and keeps them. */
  private Answer<A> retryKeepingRepeats(Answer<A> first) {
    if (!exhausted || cycles == null || !cycles.droppedByKeysAlone() || isGreedy()) {
      return first;
    }
    rewind();
    secondPass = cycles.policyForSecondPass();
    maxWidth = beam.width(adaptiveWidth != null);
    if (meter.isStopped()) {
      return first;
    } else if (secondPass == KeyPolicy.KEEP) {
      Answer<A> next = widenWhileExhausted(pass());
      return meter.isStopped() && goalAction == null ? first : next;
    }
    Answer<A> earlier = bestAnswer();
    int earlierDepth = depth;
    childCap = CycleDetector.endOfRecheck(meter);
    depthCap = CycleDetector.RECHECK_DEPTH;
    Answer<A> next = pass();
    boolean isComplete = exhausted && (finished != LineTree.ROOT || cycles.best != null);
    if (goalAction != null || (isComplete && next.score() > earlier.score())) {
      return next;
    }
    depth = earlierDepth;
    return earlier;
  }

  /** Looks for the length of the game or of a way to the goal, with a beam of width 1. */
  private void searchGreedily(BeamEngine engine, long childrenLeft) {
    BeamPasses<S, A> pass = newSearch(new BeamEngine.Run<>(engine, task, nanosLeft));
    greedy = pass;
    pass.maxWidth = 1;
    pass.mainBeamDepth = depth;
    pass.childCap =
        meter.children() + Math.max(childrenLeft / 8, Math.min(childrenLeft / 2, GREEDY_CHILDREN));
    Answer<A> answer = atRoot(pass::searchAndRewind);
    if (pass.goalAction != null || pass.finished != LineTree.ROOT) {
      greedyAnswer = answer;
      // A better line may be longer.
      lastDepth = answer.actions().size() * 11 / 10 + 1;
    }
  }

  private boolean isGreedy() {
    return beam.lacksDepth && mainBeamDepth > 0;
  }

  final Answer<A> searchAndRewind() {
    try {
      return search();
    } finally {
      rewind();
    }
  }

  /** The greedy line, if it alone reaches the goal or scores more. */
  private Answer<A> orGreedyIfBetter(Answer<A> answer) {
    if (greedy == null || greedyAnswer == null || goalAction != null) {
      return answer;
    }
    goalAction = greedy.goalAction;
    goalDepth = greedy.goalDepth;
    return goalAction != null || greedyAnswer.score() > answer.score() ? greedyAnswer : answer;
  }

  private Answer<A> pass() {
    if (beam.lacksDepth && beam.distinct) {
      KeyPolicy policy = secondPass == null ? KeyPolicy.initial(task) : secondPass;
      cycles = new BeamCycleDetector<>(this, policy);
    }
    return searchLayers();
  }

  /** Runs a {@link CycleProbe} between two layers. */
  final boolean repeats(List<A> line, int start, double share) {
    long made = meter.children();
    boolean repeats = atRoot(() -> new CycleProbe<>(task, meter, line, start).repeats(share));
    madeBefore += meter.children() - made; // these are no part of the layer's cost
    return repeats;
  }

  /**
   * A beam of default width stays full while a layer takes at most half of the remaining budget.
   * Then it shares the rest among the layers to come, unless even one line could not reach the end.
   */
  @Override
  final int affordableWidth() {
    if (!narrowsWhenShort || depth == 0) {
      return maxWidth;
    }
    long made = meter.children();
    long left = meter.estimateChildrenLeft();
    double branching = (made - madeBefore) / (expansions - expandedBefore);
    madeBefore += DECAY * (made - madeBefore);
    expandedBefore += DECAY * (expansions - expandedBefore);
    if (made + 2 * branching * beam.layer.size <= left
        || (made < WARM_UP_CHILDREN && isTimed() && meter.progress() < 0.5)) {
      return maxWidth;
    }
    if (beam.lacksDepth
        && beam.greedy != null
        && greedy == null
        && (task.goal != null || cycles == null || !cycles.dropsRepeats)) {
      searchGreedily(beam.greedy, left);
      madeBefore += meter.children() - made;
      left -= meter.children() - made;
    }
    int layersLeft = lastDepth - depth;
    double width = PLANNED_SHARE * left / layersLeft / branching;
    return layersLeft < 1 || width < MIN_USEFUL_WIDTH
        ? maxWidth
        : (int) Math.max(1, Math.min(maxWidth, width));
  }
}
