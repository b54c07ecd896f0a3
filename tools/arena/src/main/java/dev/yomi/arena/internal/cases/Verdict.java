package dev.yomi.arena.internal.cases;

import org.jspecify.annotations.Nullable;

/** A bot's score on a case, which is above 0 unless there is a failure. */
public record Verdict(long score, @Nullable String failure) {
  /** How the failure starts where a scorer or tester ran and printed no score. */
  static final String NO_SCORE = "got no \"Score = N\" from ";

  /** How the failure starts where there was a score. */
  static final String SCORED = "scored ";

  /**
   * This score, which is a failure unless it is above 0.
   *
   * @param remark what to add to the failure
   */
  public static Verdict scored(long score, String remark) {
    return score > 0 ? new Verdict(score, null) : failed(SCORED + score + remark);
  }

  /** A failure, for a reason that reads on from the bot's name. */
  public static Verdict failed(String reason) {
    return new Verdict(0, reason);
  }
}
