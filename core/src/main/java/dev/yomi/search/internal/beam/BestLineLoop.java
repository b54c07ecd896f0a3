package dev.yomi.search.internal.beam;

import dev.yomi.search.Meter;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Roundoff;
import dev.yomi.search.internal.SinglePlayer;
import org.jspecify.annotations.Nullable;

/**
 * What beams and chokudai search share: the best line that ends the game, the best line to a goal,
 * and the guarantee of a move. Equal scores are compared by their {@link Roundoff}.
 */
abstract class BestLineLoop {
  final Meter meter;
  final @Nullable SinglePlayer singlePlayer;

  /** The best line known to end the game: its node, or the root while there is none. */
  int finished = LineTree.ROOT;

  double finishedScore;
  double finishedRoundoff;

  /** The last action of the best line to a goal; null while there is none. */
  @Nullable Object goalAction;

  // That line's parent, as the subclass numbers lines, and its length and score.
  int goalParent;
  int goalDepth;
  double goalScore;
  private double goalRoundoff;

  // Whether the state being expanded offered an action, and whether the filter passed one.
  boolean offered;
  boolean passed;

  /** Set while the root is expanded again because the filter refused all its actions. */
  boolean filterOff;

  // Whether the first child was made although the budget refused it.
  private boolean forced;

  BestLineLoop(Object root, Meter meter) {
    this.meter = meter;
    this.singlePlayer = Bundled.IN_BUNDLE ? null : SinglePlayer.of(root);
  }

  final void beginExpansion(Object state) {
    if (!Bundled.IN_BUNDLE && singlePlayer != null) {
      singlePlayer.check(state);
    }
    meter.countExpansion();
    offered = false;
    passed = false;
  }

  /** Whether the filter has just left a state without any of its actions. */
  final boolean wasDropped() {
    return offered && !passed && !meter.isStopped();
  }

  /** Charges one child. The very first is allowed on an empty budget, so there is always a move. */
  final boolean spendOrForce() {
    passed = true;
    return meter.spend() || force();
  }

  private boolean force() {
    boolean first = !forced && meter.children() == 0;
    forced |= first;
    return first;
  }

  final Statistics statistics(StopReason unlessStopped, int depth) {
    Statistics counted = meter.statistics(unlessStopped, depth);
    StopReason reason = goalAction == null ? counted.stopReason() : StopReason.GOAL_FOUND;
    return Statistics.of(reason, forced ? 1 : counted.children(), counted.expanded(), depth);
  }

  /** Notes a line that ends the game. Returns whether it is the best such line so far. */
  final boolean finish(int node, double score, double roundoff) {
    boolean best =
        finished == LineTree.ROOT
            || Roundoff.beats(score, roundoff, finishedScore, finishedRoundoff);
    if (best) {
      finished = node;
      finishedScore = score;
      finishedRoundoff = roundoff;
    }
    return best;
  }

  final boolean finishedBeats(double score, double roundoff) {
    return finished != LineTree.ROOT
        && !Roundoff.beats(score, roundoff, finishedScore, finishedRoundoff);
  }

  /** Notes a line to a goal. The shorter wins, then the better, then that of the earlier parent. */
  final void reachGoal(int parent, Object action, int length, double score, double roundoff) {
    boolean better =
        parent < goalParent
            ? !Roundoff.beats(goalScore, goalRoundoff, score, roundoff)
            : Roundoff.beats(score, roundoff, goalScore, goalRoundoff);
    if (goalAction == null || length < goalDepth || (length == goalDepth && better)) {
      goalParent = parent;
      goalAction = action;
      goalDepth = length;
      goalScore = score;
      goalRoundoff = roundoff;
    }
  }
}
