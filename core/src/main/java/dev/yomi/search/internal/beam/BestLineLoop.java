package dev.yomi.search.internal.beam;

import dev.yomi.search.Meter;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.LineTree;

/** The rules that every search for the best-scoring line follows. */
abstract class BestLineLoop {
  final Meter meter;

  /** The best line known to end the game: its node, or the root while there is none. */
  int finished = LineTree.ROOT;

  double finishedScore;

  // Whether the state being expanded offered an action, and how many children came before it.
  boolean offered;
  private long childrenBefore;

  /** Set while the root is expanded again because the filter refused all its actions. */
  boolean filterOff;

  // Whether the first child was made although the budget refused it.
  private boolean forced;

  BestLineLoop(Meter meter) {
    this.meter = meter;
  }

  final void beginExpansion() {
    meter.countExpansion();
    offered = false;
    childrenBefore = meter.children();
  }

  /** Whether the filter has just left a state without any of its actions. */
  final boolean wasDropped() {
    return offered && meter.children() == childrenBefore && !meter.isStopped();
  }

  /** Draws a child. The very first is free if need be, so that there is always a move. */
  final boolean spendOrForce() {
    return meter.spend() || force();
  }

  private boolean force() {
    boolean first = !forced && meter.children() == 0;
    forced |= first;
    return first;
  }

  final Statistics statistics(StopReason unlessStopped, int depth) {
    Statistics counted = meter.statistics(unlessStopped, depth);
    return forced ? Statistics.of(counted.stopReason(), 1, counted.expanded(), depth) : counted;
  }

  /** Notes a line that ends the game. Returns whether it is the best such line so far. */
  final boolean finish(int node, double score) {
    boolean best = finished == LineTree.ROOT || score > finishedScore;
    if (best) {
      finished = node;
      finishedScore = score;
    }
    return best;
  }

  final boolean finishedBeats(double score) {
    return finished != LineTree.ROOT && finishedScore >= score;
  }
}
