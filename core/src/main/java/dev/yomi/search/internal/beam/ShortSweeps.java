package dev.yomi.search.internal.beam;

/**
 * Schedules a chokudai search that has no depth. Its sweep may never end, so while that is far
 * below any end of the game, it takes turns with short sweeps, whose horizon moves slowly down.
 */
final class ShortSweeps {
  private static final int SWEEPS_PER_LAYER = 4;

  // The short sweeps' work, for each expansion of the long one. A long game needs the long sweep to
  // reach its end, but with cycles that is likely to be only a detour.
  private static final double WORK = 1.0 / 3;
  private static final double WORK_WITH_CYCLES = 3;

  /** The last depth that the short sweeps have expanded; 0 before the first. */
  int horizon;

  private int sweeps;
  private double workOwed;

  /** Notes the expansions that the long sweep has made below the horizon. */
  void earn(int expansions, boolean hasCycles) {
    workOwed += expansions * (hasCycles ? WORK_WITH_CYCLES : WORK);
  }

  /** Starts a short sweep from this depth, if one is due. */
  boolean start(int top) {
    if (workOwed < 1) {
      return false;
    }
    horizon = top + sweeps++ / SWEEPS_PER_LAYER;
    return true;
  }

  void end(int expansions) {
    workOwed -= Math.max(1, expansions);
  }
}
