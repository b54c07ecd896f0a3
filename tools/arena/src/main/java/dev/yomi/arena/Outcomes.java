package dev.yomi.arena;

/**
 * A count of games by how they ended for one bot. A game that it failed is not among its losses.
 */
public final class Outcomes {
  static final Outcomes NONE = new Outcomes(0, 0, 0, 0);

  private final long wins;
  private final long draws;
  private final long losses;
  private final long failures;

  private Outcomes(long wins, long draws, long losses, long failures) {
    this.wins = wins;
    this.draws = draws;
    this.losses = losses;
    this.failures = failures;
  }

  /** With one more game, worth 1, a half or 0 points; NaN if there was nobody to beat. */
  Outcomes plus(double points, boolean failed) {
    if (failed) {
      return new Outcomes(wins, draws, losses, failures + 1);
    }
    return new Outcomes(
        wins + (points == 1 ? 1 : 0),
        draws + (points == 0.5 ? 1 : 0),
        losses + (points == 0 ? 1 : 0),
        failures);
  }

  /** Games won, those that the other side failed included. */
  public long wins() {
    return wins;
  }

  /** Games drawn. */
  public long draws() {
    return draws;
  }

  /** Games played to the end and lost. */
  public long losses() {
    return losses;
  }

  /** Games in which it was disqualified. */
  public long failures() {
    return failures;
  }
}
