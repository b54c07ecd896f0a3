package dev.yomi.search;

/** The rules that every search for the best-scoring line follows. */
abstract class LineWalk extends Walk {
  /** The best line known to end the game: its node, or the root while there is none. */
  int finished = Trail.ROOT;

  double finishedScore;

  // Whether the state being expanded offered an action, and how many children came before it.
  boolean offered;
  private long childrenBefore;

  /** Set while the root is expanded again because the filter refused all its actions. */
  boolean filterOff;

  final void beginExpansion() {
    expanded++;
    offered = false;
    childrenBefore = children;
  }

  /** Whether the filter has just left a state without any of its actions. */
  final boolean wasDropped() {
    return offered && children == childrenBefore && stopped == null;
  }

  /** Draws a child. The very first is free if need be, so that there is always a move. */
  final boolean spendOrForce() {
    if (spend()) {
      return true;
    }
    boolean first = children == 0;
    children += first ? 1 : 0;
    return first;
  }

  /** Notes a line that ends the game. Returns whether it is the best such line so far. */
  final boolean finish(int node, double score) {
    boolean best = finished == Trail.ROOT || score > finishedScore;
    if (best) {
      finished = node;
      finishedScore = score;
    }
    return best;
  }

  final boolean finishedBeats(double score) {
    return finished != Trail.ROOT && finishedScore >= score;
  }
}
