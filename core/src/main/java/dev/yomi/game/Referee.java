package dev.yomi.game;

import java.util.List;
import java.util.Optional;

/**
 * One match, as a state machine over text. It knows nothing of threads, processes or clocks.
 *
 * <pre>{@code
 * while (!referee.isOver()) {
 *   referee.answer(ask(referee.player(), referee.input()));
 * }
 * }</pre>
 *
 * <p>In a simultaneous turn the referee asks the players one after the other, shows each the same
 * position, and carries the answers out after the last.
 */
public interface Referee {
  /** Whether the match has ended. */
  boolean isOver();

  /** The seat that must answer now, counted from 0. */
  int player();

  /** The lines that this seat is sent now, without line ends. Calling it changes nothing. */
  List<String> input();

  /** Takes that seat's answer, without its line end. No text may make this throw. */
  void answer(String answer);

  /** Disqualifies that seat, which gave no answer, and moves on. */
  void forfeit(String reason);

  /** A seat's score so far, and its final score once the match is over. */
  long score(int seat);

  /** Why a seat was disqualified, by {@link #forfeit} or for an answer; empty if it was not. */
  Optional<String> failure(int seat);

  /** How many lines the answer due now has. {@link #answer} gets them joined by line feeds. */
  default int answerLines() {
    return 1;
  }

  /** What the last answer or forfeit brought about that is worth telling, in order. */
  default List<Event> events() {
    return List.of();
  }

  /** In a cooperative game, the rounds so far and who shared each. Otherwise empty. */
  default List<Round> rounds() {
    return List.of();
  }

  /** A picture of the position for the replay page. Without one, the page shows the input text. */
  default Optional<Drawing> drawing() {
    return Optional.empty();
  }

  /**
   * The turn of the match, from 1, to which the answer due now belongs. The replay page shows the
   * answers of one turn together. The default, 0, makes each answer a turn of its own.
   */
  default int turnNumber() {
    return 0;
  }
}
