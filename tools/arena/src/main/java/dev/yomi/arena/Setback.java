package dev.yomi.arena;

/** A game worth looking into: one that a bot failed, lost badly or scored little in. */
public final class Setback {
  private final Match match;
  private final MatchResult result;
  private final int seat;

  Setback(Match match, MatchResult result, int seat) {
    this.match = match;
    this.result = result;
    this.seat = seat;
  }

  /** The match, to play again. */
  public Match match() {
    return match;
  }

  /** How it ended. */
  public MatchResult result() {
    return result;
  }

  /** The seat that did badly. */
  public int seat() {
    return seat;
  }
}
