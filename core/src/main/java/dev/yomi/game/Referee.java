package dev.yomi.game;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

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

  /**
   * Whether the answer due now is all that the bot prints, as for "K, then K lines". If so, {@link
   * #answerLines} is not used, a program's input is closed and it must exit with status 0, and the
   * seat is not asked again. From a program and a built-in bot alike, {@link #answer} gets the
   * lines joined by line feeds, without blank lines at the end. It may get none.
   */
  default boolean answerRunsToEnd() {
    return false;
  }

  /** The notable events that the last answer or forfeit caused, in order. */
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
   * The position as a person in this seat is shown it, on that seat's turns and at the end. Without
   * it they are shown the input.
   */
  default Optional<String> textFor(int seat) {
    return Optional.empty();
  }

  /**
   * Every answer that is allowed now, for a person to choose from. If none is listed, theirs is
   * tried on a copy of the match.
   */
  default List<String> legalAnswers() {
    return List.of();
  }

  /**
   * Draws the positions between the last answer or forfeit and the present one: each step of a long
   * answer, or the end of a round that the next has replaced. Only the replay page calls this, and
   * calling it changes nothing.
   *
   * @param step takes a picture and every seat's score at that point. It reads both at once, so
   *     they may be changed and passed again
   */
  default void forEachStep(BiConsumer<Drawing, long[]> step) {}

  /**
   * How many lines at the start of a seat's first input come once a match and belong to no turn,
   * such as a map. The replay page puts them before any later turn that is copied, so that a bot
   * can read it. It is asked just before each seat's first answer.
   */
  default int openingLines() {
    return 0;
  }

  /**
   * The turn of the match, from 1, to which the answer due now belongs. The replay page shows the
   * answers of one turn together. The default, 0, makes each answer a turn of its own.
   */
  default int turnNumber() {
    return 0;
  }
}
