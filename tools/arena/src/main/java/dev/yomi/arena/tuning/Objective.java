package dev.yomi.arena.tuning;

/** What a tuner tries to improve. Later releases may add to these. */
public enum Objective {
  /** The share of opponents beaten, with a draw as half. */
  WINS,
  /** The bot's own mean score: upwards, or downwards in a game where lower is better. */
  SCORE,
  /** On cases, the mean {@linkplain dev.yomi.arena.CaseReport relative score}. */
  RELATIVE
}
