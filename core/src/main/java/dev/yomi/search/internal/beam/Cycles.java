package dev.yomi.search.internal.beam;

import dev.yomi.search.Meter;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a search with no depth from going round in circles.
 *
 * <p>A cycle is found as by Brent's algorithm: each line is compared with its own <i>anchor</i>,
 * its position at the last depth that was a power of two. Until then nothing changes. From then on,
 * a line is dropped if a shorter one has reached its position with as high a score.
 *
 * <p>Equal keys alone prove no cycle, since a key may leave out the turn. Without equal states,
 * lines are dropped on the way to a goal, or once a {@link CycleProbe} has passed. If the lines
 * then run out, the search starts again and keeps them: briefly, if a longer probe passes too.
 */
abstract class Cycles {
  /** The most layers of a brief second pass. */
  static final int RECHECK_DEPTH = 1000;

  private static final int RECHECK_CHILDREN = 50_000;

  // The shares of the budget left for a probe during the search, and for one after it.
  private static final double FIRST_SHARE = 1.0 / 16;
  private static final double LAST_SHARE = 0.25;

  /** When a line is dropped although only its key repeats. */
  enum Trust {
    AT_ONCE,
    AFTER_PROBE,
    /** Never, since a probe has failed. */
    NEVER,
    /** Never, in case the turn matters somewhere that the probe did not go. */
    RECHECK;

    static Trust atFirst(LineTask<?, ?> task) {
      return task.goal != null ? AT_ONCE : AFTER_PROBE;
    }
  }

  /** Null until a line has come back to its anchor, or at least to its key. */
  @Nullable SeenPositions seen;

  /** Whether repeats are dropped. */
  boolean drops;

  /** The highest peak of a line that can go on for ever; null while there is none. */
  @Nullable Peak best;

  private final Trust trust;
  private boolean proved;

  /** Runs the probe on a share of the budget; null unless only keys have repeated. */
  private @Nullable DoublePredicate probe;

  Cycles(Trust trust) {
    this.trust = trust;
  }

  /** The meter's count of children at which a brief second pass ends. */
  static long endOfRecheck(Meter meter) {
    return meter.children() + Math.min(RECHECK_CHILDREN, meter.estimateChildrenLeft() / 2);
  }

  static boolean isAnchor(int depth) {
    return Integer.bitCount(depth) == 1;
  }

  final void noteCycle(boolean statesAreEqual, DoublePredicate keysRepeat) {
    seen = new SeenPositions();
    probe = statesAreEqual ? null : keysRepeat;
    drops =
        statesAreEqual
            || trust == Trust.AT_ONCE
            || (trust == Trust.AFTER_PROBE && keysRepeat.test(FIRST_SHARE));
    proved = statesAreEqual || (drops && trust == Trust.AFTER_PROBE);
  }

  /** Whether lines were dropped that may not have been repeats. */
  final boolean droppedByKeysAlone() {
    return drops && probe != null;
  }

  /** Probes at length, once the lines have run out, and returns the trust of the second pass. */
  final Trust reconsider() {
    proved = probe != null && probe.test(LAST_SHARE);
    return proved ? Trust.RECHECK : Trust.NEVER;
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
