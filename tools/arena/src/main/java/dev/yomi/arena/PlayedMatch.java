package dev.yomi.arena;

import java.util.List;

/** A match that was played and recorded. */
public final class PlayedMatch {
  private final MatchResult result;
  private final Recording recording;

  PlayedMatch(MatchResult result, List<Exchange> exchanges) {
    this.result = result;
    this.recording =
        new Recording(result.game(), result.seed(), result.league(), result.players(), exchanges);
  }

  /** How it ended. */
  public MatchResult result() {
    return result;
  }

  /** What was said. */
  public Recording recording() {
    return recording;
  }
}
