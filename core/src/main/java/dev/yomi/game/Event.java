package dev.yomi.game;

import static java.util.Objects.requireNonNull;

/** Something that a seat did, for the summary of a match and its replay. */
public final class Event {
  private final int seat;
  private final int turn;
  private final String text;
  private final boolean warning;

  private Event(int seat, int turn, String text, boolean warning) {
    this.seat = seat;
    this.turn = turn;
    this.text = requireNonNull(text, "text");
    this.warning = warning;
  }

  /** A highlight, worded to follow the bot's name: "brews order 76 for 21 rupees". */
  public static Event of(int seat, int turn, String text) {
    return new Event(seat, turn, text, false);
  }

  /** A well-formed but impossible move, which cost the seat its turn and nothing more. */
  public static Event warning(int seat, int turn, String text) {
    return new Event(seat, turn, text, true);
  }

  /** The seat; -1 for a message of an outside referee that is about nobody. */
  public int seat() {
    return seat;
  }

  /** The turn as the game counts it, from 1. */
  public int turn() {
    return turn;
  }

  public String text() {
    return text;
  }

  /** Whether the move was impossible. */
  public boolean isWarning() {
    return warning;
  }

  @Override
  public String toString() {
    return "turn " + turn + ": player " + seat + " " + text;
  }
}
