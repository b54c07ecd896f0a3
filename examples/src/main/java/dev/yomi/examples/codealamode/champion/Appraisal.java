package dev.yomi.examples.codealamode.champion;

/**
 * What the items of a position are worth, wherever the chefs stand. Chef 0 is the one to move.
 * These are the entries of a cache, and are filled again and again.
 */
final class Appraisal {
  long key;
  float points;

  /** The walk ahead of what each chef holds, and the points that a turn of it costs. */
  float[] route0 = Routes.NO_WALK;

  float[] route1 = Routes.NO_WALK;
  float cost0;
  float cost1;

  /** The {@link Counters} at which empty hands would find work. */
  long errands;

  /**
   * How much the oven's item is wanted, from 0 to 1, and the points that its burning would cost.
   */
  float ovenShare;

  float ovenPoints;
}
