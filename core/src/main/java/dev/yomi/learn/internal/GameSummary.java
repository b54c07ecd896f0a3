package dev.yomi.learn.internal;

import java.util.List;

/**
 * A game of self-play in figures, or the mean of several.
 *
 * @param moves those of the players, and not chance's
 * @param choices the positions to value in order to look one move ahead throughout
 * @param result the final value for player 0
 */
public record GameSummary(double moves, double choices, double result) {
  public static GameSummary meanOf(List<GameSummary> games) {
    double moves = 0;
    double choices = 0;
    double results = 0;
    for (GameSummary game : games) {
      moves += game.moves;
      choices += game.choices;
      results += game.result;
    }
    return new GameSummary(moves / games.size(), choices / games.size(), results / games.size());
  }
}
