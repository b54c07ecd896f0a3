package dev.yomi.games.witchbrew;

import java.util.List;

/**
 * All that one player can know at the start of a turn.
 *
 * @param league the rules in force
 * @param turn counted from 1
 * @param orders from left to right, at most five
 * @param tome from the free spell upwards, at most six
 * @param me the player who must answer
 * @param opponent the other player
 */
public record Position(
    League league, int turn, List<Order> orders, List<Lesson> tome, Witch me, Witch opponent) {
  /** How many orders are on show. */
  public static final int ORDERS = 5;

  /** The most spells that the tome shows. */
  public static final int LESSONS = 6;

  /** The most spells that a witch can know: four base spells and all 42 of the tome. */
  public static final int SPELLS = 46;

  /** Copies the lists, and checks that none is longer than a game allows. */
  public Position {
    orders = List.copyOf(orders);
    tome = List.copyOf(tome);
    int spells = Math.max(me.spells().size(), opponent.spells().size());
    if (orders.size() > ORDERS || tome.size() > LESSONS || spells > SPELLS) {
      throw new IllegalArgumentException("over 5 orders, 6 tome spells or 46 spells of a witch");
    }
  }

  /** The same position as the opponent sees it. */
  public Position swapped() {
    return new Position(league, turn, orders, tome, opponent, me);
  }

  /** How many turns can still be played, this one included. */
  public int turnsLeft() {
    return Math.max(1, League.LAST_TURN + 1 - turn);
  }
}
