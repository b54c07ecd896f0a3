package dev.yomi.search.internal;

/**
 * The part of a line's rewards that rounding drops when they are added to a huge or infinite
 * evaluation, such as a win. It breaks ties: of two equal scores, the larger roundoff is better.
 */
public final class Roundoff {
  /**
   * Up to this ratio of score to rewards, the rewards keep seven digits, and roundoff is ignored.
   */
  public static final double HUGE = 1e9;

  private Roundoff() {}

  public static double of(double evaluation, double rewards) {
    double score = evaluation + rewards;
    if (Math.abs(score) <= HUGE || Math.abs(score) <= HUGE * Math.abs(rewards)) {
      return 0;
    }
    return Double.isInfinite(score) ? rewards : rewards - (score - evaluation);
  }

  public static boolean beats(
      double score, double roundoff, double otherScore, double otherRoundoff) {
    return score > otherScore || (score == otherScore && roundoff > otherRoundoff);
  }
}
