package dev.yomi.search.internal.beam;

import org.jspecify.annotations.Nullable;

/**
 * Keeps a search with no depth from going round in circles.
 *
 * <p>A cycle is found as by Brent's algorithm: each line is compared with its own <i>anchor</i>,
 * its position at the last depth that was a power of two. Until then nothing changes. From then on,
 * a line is dropped if a shorter one has reached its position with as high a score.
 *
 * <p>Equal keys alone prove no cycle, since a key may leave out the turn. Without equal states,
 * lines are dropped only on the way to a goal, and the search starts again if it finds none.
 */
abstract class Cycles {
  /** Null until a line has come back to its anchor, or at least to its key. */
  @Nullable SeenPositions seen;

  /** Whether repeats are dropped. */
  boolean drops;

  /** The highest peak of a line that can go on for ever; null while there is none. */
  @Nullable Peak best;

  private final boolean trustsKeys;
  private boolean proved;

  Cycles(boolean trustsKeys) {
    this.trustsKeys = trustsKeys;
  }

  static boolean isAnchor(int depth) {
    return Integer.bitCount(depth) == 1;
  }

  final void noteCycle(boolean statesAreEqual) {
    seen = new SeenPositions();
    proved = statesAreEqual;
    drops = proved || trustsKeys;
  }

  /** Whether lines were dropped that may not have been repeats. */
  final boolean droppedByKeysAlone() {
    return drops && !proved;
  }

  /**
   * Whether the best peak is the answer, rather than the best open line or the best finished one.
   * Where the cycles may be only in the keys, a game that can end may have to.
   */
  final boolean bestWins(double openScore, boolean anyFinished, double finishedScore) {
    return best != null
        && best.score() >= openScore
        && (!anyFinished || (proved && best.score() > finishedScore));
  }
}
