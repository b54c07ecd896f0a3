package dev.yomi.templates.interactive;

import dev.yomi.search.TurnBased;
import java.util.function.Consumer;

/**
 * REPLACE with your problem's rules. In the placeholder, cards from 0 to 9 come one at a time, and
 * each goes on one of three piles. It earns 9 less its distance from the card that it covers.
 *
 * <p>What the judge has yet to tell is a move of chance, so that a search can look past it.
 *
 * @param card the card to place, or {@link #HIDDEN} until the judge tells it
 * @param tops the top card of each pile, in four bits each
 */
record Position(int turnsLeft, int card, int tops, int score) implements TurnBased<Position, Move> {
  static final int CARDS = 10;
  static final int PILES = 3;
  static final int HIDDEN = -1;

  static Position start(int turns) {
    return new Position(turns, HIDDEN, 0, 0);
  }

  @Override
  public int player() {
    return card == HIDDEN ? CHANCE : 0;
  }

  /** Offers every legal move, or all that the judge may tell, and nothing after the last turn. */
  @Override
  public void forEachAction(Consumer<? super Move> consumer) {
    int choices = card == HIDDEN ? CARDS : PILES;
    for (int number = 0; number < choices && turnsLeft > 0; number++) {
      consumer.accept(new Move(number));
    }
  }

  @Override
  public Position apply(Move move) {
    if (card == HIDDEN) {
      return new Position(turnsLeft, move.number(), tops, score);
    }
    int shift = 4 * move.number();
    int covered = tops >> shift & 15;
    int earned = CARDS - 1 - Math.abs(card - covered);
    return new Position(turnsLeft - 1, HIDDEN, tops + ((card - covered) << shift), score + earned);
  }
}
