package dev.yomi.game;

import dev.yomi.bot.TimeLimits;
import java.util.Optional;

/**
 * A game that the arena can play. List the implementing class, which needs a public constructor
 * with no arguments, in {@code META-INF/services/dev.yomi.game.Game}. One instance serves many
 * matches at once, so it holds no state.
 */
public interface Game {
  /** The name typed on the command line, such as {@code witchbrew}. */
  String name();

  /**
   * How many bots take part in a match: one or more. In a game that allows several table sizes,
   * this is the size that is played unless another is asked for.
   */
  int seats();

  /**
   * Starts a match. The same seed, league and answers must give the same match.
   *
   * @param league 1 or more; a game treats a league above its highest as its highest
   */
  Referee newReferee(long seed, int league);

  /**
   * Starts a match at a table of this size. A game that overrides {@link #minSeats} or {@link
   * #maxSeats} overrides this too, and calls it with {@link #seats()} from the shorter form.
   *
   * @param seats from {@link #minSeats} to {@link #maxSeats}
   */
  default Referee newReferee(long seed, int league, int seats) {
    if (seats != seats()) {
      throw new IllegalArgumentException(
          name() + " must override newReferee(seed, league, seats) for " + seats + " seats");
    }
    return newReferee(seed, league);
  }

  /**
   * Starts a one-seat match on the text of a case file in place of a seed, so that this game can
   * score {@code cases:DIR}. The default, empty, is for a game that takes no cases.
   *
   * @param text the file's lines, each ended by a line feed
   * @throws dev.yomi.bot.InputException if the text is no case of this game; an {@link
   *     IllegalArgumentException} is reported in the same way
   */
  default Optional<Referee> newCaseReferee(String text) {
    return Optional.empty();
  }

  /** The highest league, which is played unless another is asked for. */
  default int leagues() {
    return 4;
  }

  /** The smallest table: from 1 to {@link #seats()}. */
  default int minSeats() {
    return seats();
  }

  /** The largest table: {@link #seats()} or more. */
  default int maxSeats() {
    return seats();
  }

  /** One line for {@code yomi list}. */
  default String description() {
    return "";
  }

  default boolean lowerIsBetter() {
    return false;
  }

  /** How long the judge waits for an answer. */
  default TimeLimits timeLimits() {
    return TimeLimits.CODINGAME;
  }
}
