package dev.yomi.search.internal.beam;

/**
 * The part of a line's rewards that rounding drops when they are added to a huge or infinite
 * evaluation. Of two lines with equal scores, the one that lost more is really the better.
 */
final class LostReward {
  /** Up to this ratio of score to rewards, the rewards keep seven digits, and nothing counts. */
  static final double HUGE = 1e9;

  private LostReward() {}

  static double of(double evaluation, double rewards) {
    double score = evaluation + rewards;
    if (Math.abs(score) <= HUGE || Math.abs(score) <= HUGE * Math.abs(rewards)) {
      return 0;
    }
    return Double.isInfinite(score) ? rewards : rewards - (score - evaluation);
  }

  /** Whether the first line is better than the second. */
  static boolean beats(double score, double lost, double otherScore, double otherLost) {
    return score > otherScore || (score == otherScore && lost > otherLost);
  }
}
