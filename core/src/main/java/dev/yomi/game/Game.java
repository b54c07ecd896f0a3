package dev.yomi.game;

import dev.yomi.bot.TimeLimits;

/**
 * A game that the arena can play. List the implementing class, which needs a public constructor
 * with no arguments, in {@code META-INF/services/dev.yomi.game.Game}. One instance serves many
 * matches at once, so it holds no state.
 */
public interface Game {
  /** The name typed on the command line, such as {@code witchbrew}. */
  String name();

  /** How many bots take part in a match: one or more. */
  int seats();

  /**
   * Starts a match. The same seed, league and answers must give the same match.
   *
   * @param league 1 or more; a game treats a league above its highest as its highest
   */
  Referee newReferee(long seed, int league);

  /** One line for {@code yomi list}. */
  default String description() {
    return "";
  }

  /** Whether the lowest score wins. */
  default boolean lowerIsBetter() {
    return false;
  }

  /** How long the judge waits for an answer. */
  default TimeLimits timeLimits() {
    return TimeLimits.CODINGAME;
  }
}
