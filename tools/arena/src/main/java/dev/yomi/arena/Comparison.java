package dev.yomi.arena;

import dev.yomi.arena.internal.stats.Samples;

/** One bot against another: at the same table, or on the same seed in a game of one seat. */
public final class Comparison {
  private final String bot;
  private final String against;
  private final Outcomes outcomes;
  private final Estimate winRate;
  private final Estimate scoreDifference;
  private final Estimate elo;

  Comparison(
      String bot,
      String against,
      Outcomes outcomes,
      Estimate winRate,
      Estimate scoreDifference,
      boolean hasElo) {
    this.bot = bot;
    this.against = against;
    this.outcomes = outcomes;
    this.winRate = winRate;
    this.scoreDifference = scoreDifference;
    this.elo = hasElo ? winRate.toElo() : new Samples().mean();
  }

  /** The label of the bot whose side the figures take. */
  public String bot() {
    return bot;
  }

  /** The label of the other. */
  public String against() {
    return against;
  }

  /** How their meetings ended. */
  public Outcomes outcomes() {
    return outcomes;
  }

  /** The bot's share of the points. A draw is a half, as is a game that both failed. */
  public Estimate winRate() {
    return winRate;
  }

  /** The win rate as an Elo difference. It has no samples if failures decided the whole run. */
  public Estimate elo() {
    return elo;
  }

  /** The bot's score less the other's, over the meetings that neither failed. */
  public Estimate scoreDifference() {
    return scoreDifference;
  }
}
