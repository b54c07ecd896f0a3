package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Meter;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.beam.Cycles.Trust;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One beam search: how many passes it makes from the root, and how wide they are. */
abstract class BeamPasses<S, A extends Action> extends LayerByLayer<S, A> {
  private static final int WIDENING = 4;
  private static final double PLANNED_SHARE = 0.9;
  private static final double HOPELESS_WIDTH = 0.25;
  private static final double DECAY = 0.1;
  // Before so many children, the pace of a timed search may be that of a JVM that is starting.
  private static final int WARM_UP_CHILDREN = 1000;
  // A greedy pass may take an eighth of what is left, or up to half to make so many children.
  private static final int GREEDY_CHILDREN = 5000;

  private @Nullable Trust secondPass;

  /** Whether the beam narrows once its budget runs short: in its first pass, if it has no width. */
  private boolean narrowsLate;

  /** The depth that the budget must then last to; 0 if it is unknown. */
  private int lastDepth;

  // The children made and the lines expanded before the recent layers, whose weights decay.
  private double madeBefore;
  private double expandedBefore;

  // With no depth, the greedy pass that looks for it, and its line if that is a whole answer.
  private @Nullable BeamPasses<S, A> greedy;
  private @Nullable Answer<A> greedyAnswer;

  /** In a greedy pass, the depth of the beam that it serves. If it dies no deeper, it widens. */
  private int depthToPass;

  BeamPasses(BeamEngine.Run<S, A> run, Meter meter) {
    super(run, meter);
  }

  /** Called before the search starts again from the root. */
  void rewind() {}

  /** Does something that needs the root as it was, between two layers. */
  <T> T atRoot(Supplier<T> work) {
    return work.get();
  }

  /** Whether the root is a reversible position. */
  abstract boolean isInPlace();

  /** Another search of this kind, on the same meter. */
  abstract BeamPasses<S, A> another(BeamEngine.Run<S, A> run);

  final Answer<A> search() {
    if (task.startsAtGoal()) {
      return rootAnswer();
    }
    selection.distinct = beam.distinct;
    selection.byEquals = beam.distinct && task.lacksKeys();
    selection.groupCap = task.groupCap;
    adaptiveWidth = narrowing ? new AdaptiveWidth(meter) : null;
    narrowsLate = !isGreedy() && beam.width == BeamEngine.DEFAULT_WIDTH;
    lastDepth = beam.lacksDepth ? 0 : beam.depth;
    Answer<A> answer = pass();
    narrowsLate = false;
    if (task.goal != null || task.filter != null) {
      answer = widenWhileDead(answer);
    }
    return beam.lacksDepth ? orGreedy(keepRepeatsIfDead(answer)) : answer;
  }

  /** A beam that dies out starts again wider, if it chooses its own width. */
  private Answer<A> widenWhileDead(Answer<A> first) {
    Answer<A> answer = first;
    while (exhausted
        && (task.goal != null || (task.filter != null && finished == LineTree.ROOT))
        && beam.width == BeamEngine.DEFAULT_WIDTH
        && widestFullLayer > 0
        && widestFullLayer < BeamEngine.MAX_CHOSEN_WIDTH
        && (!isGreedy() || (depth <= depthToPass && !isCapped()))) {
      maxWidth = Math.min(BeamEngine.MAX_CHOSEN_WIDTH, WIDENING * widestFullLayer);
      adaptiveWidth = null;
      rewind();
      Answer<A> next = pass();
      answer = meter.isStopped() && goalAction == null ? answer : next;
    }
    return answer;
  }

  /** Then it starts again with the lines that it dropped on the evidence of keys alone. */
  private Answer<A> keepRepeatsIfDead(Answer<A> first) {
    if (!exhausted || cycles == null || !cycles.droppedByKeysAlone() || isGreedy()) {
      return first;
    }
    rewind();
    secondPass = cycles.reconsider();
    maxWidth = beam.width(adaptiveWidth != null);
    if (meter.isStopped()) {
      return first;
    } else if (secondPass == Trust.NEVER) {
      Answer<A> next = widenWhileDead(pass());
      return meter.isStopped() && goalAction == null ? first : next;
    }
    Answer<A> proved = bestAnswer();
    int provedDepth = depth;
    childCap = Cycles.endOfRecheck(meter);
    depthCap = Cycles.RECHECK_DEPTH;
    Answer<A> next = pass();
    boolean lasts = exhausted && (finished != LineTree.ROOT || cycles.best != null);
    if (goalAction != null || (lasts && next.score() > proved.score())) {
      return next;
    }
    depth = provedDepth;
    return proved;
  }

  /** Looks for the length of the game or of a way to the goal, with a beam of width 1. */
  private void searchGreedily(BeamEngine engine, long childrenLeft) {
    BeamPasses<S, A> pass = another(new BeamEngine.Run<>(engine, task, nanosLeft));
    greedy = pass;
    pass.maxWidth = 1;
    pass.depthToPass = depth;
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
    return beam.lacksDepth && depthToPass > 0;
  }

  final Answer<A> searchAndRewind() {
    try {
      return search();
    } finally {
      rewind();
    }
  }

  /** The greedy line, if it alone reaches the goal or scores more. */
  private Answer<A> orGreedy(Answer<A> answer) {
    if (greedy == null || greedyAnswer == null || goalAction != null) {
      return answer;
    }
    goalAction = greedy.goalAction;
    goalDepth = greedy.goalDepth;
    return goalAction != null || greedyAnswer.score() > answer.score() ? greedyAnswer : answer;
  }

  private Answer<A> pass() {
    if (beam.lacksDepth && beam.distinct) {
      Trust trust = secondPass == null ? Trust.atFirst(task) : secondPass;
      cycles = new BeamCycles<>(beam, trust, nanosLeft, this::repeats);
    }
    return searchLayers();
  }

  private boolean repeats(List<A> line, int start, double share) {
    long made = meter.children();
    boolean repeats =
        atRoot(() -> new CycleProbe<>(task, isInPlace(), meter, line, start).repeats(share));
    madeBefore += meter.children() - made; // these are no part of the layer's cost
    return repeats;
  }

  /**
   * A beam with no width keeps its full width while that takes at most half of the budget. Then it
   * shares the rest among the layers to come, unless even one line would not get to the end.
   */
  @Override
  final int widthThatLasts() {
    if (!narrowsLate || depth == 0) {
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
        && (task.goal != null || cycles == null || !cycles.drops)) {
      searchGreedily(beam.greedy, left);
      madeBefore += meter.children() - made;
      left -= meter.children() - made;
    }
    int layersLeft = lastDepth - depth;
    double width = PLANNED_SHARE * left / layersLeft / branching;
    return layersLeft < 1 || width < HOPELESS_WIDTH
        ? maxWidth
        : (int) Math.max(1, Math.min(maxWidth, width));
  }
}
