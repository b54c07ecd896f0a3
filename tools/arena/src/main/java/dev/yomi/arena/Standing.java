package dev.yomi.arena;

/** One bot's figures over a whole arena run. */
public final class Standing {
  private final String bot;
  private final long games;
  private final Outcomes outcomes;
  private final Estimate winRate;
  private final Estimate score;
  private final TurnTimes times = new TurnTimes();

  Standing(
      String bot,
      long games,
      Outcomes outcomes,
      Estimate winRate,
      Estimate score,
      TurnTimes times) {
    this.bot = bot;
    this.games = games;
    this.outcomes = outcomes;
    this.winRate = winRate;
    this.score = score;
    this.times.addAll(times);
  }

  /** The bot's label. */
  public String bot() {
    return bot;
  }

  /** How many seats it has filled. */
  public long games() {
    return games;
  }

  /** How those ended, each against the best of the other bots at the table. */
  public Outcomes outcomes() {
    return outcomes;
  }

  /** Its share of the points against all other bots: a draw is a half, a failure nothing. */
  public Estimate winRate() {
    return winRate;
  }

  /** Its mean score over the games that it did not fail. */
  public Estimate score() {
    return score;
  }

  /** How long its answers took. */
  public TurnTimes times() {
    return times;
  }
}
