package dev.yomi.search.proving;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.TurnBased;
import java.util.function.Consumer;

/**
 * Two players take cards in turn, and score their numbers. The cards are offered worst first.
 * Unlike the moves of a {@link Node}, these recur in other positions, so a search can learn which
 * to try first.
 *
 * @param left a bit for each card that is left
 * @param lead that of the player to move
 */
record Draft(int left, int lead, int player) implements TurnBased<Draft, Draft.Card>, Keyed {
  record Card(int number) implements Action {}

  static Draft of(int cards) {
    return new Draft((1 << cards) - 1, 0, 0);
  }

  double lead(int asked) {
    return asked == player ? lead : -lead;
  }

  @Override
  public void forEachAction(Consumer<? super Card> consumer) {
    for (int cards = left; cards != 0; cards &= cards - 1) {
      consumer.accept(new Card(Integer.numberOfTrailingZeros(cards)));
    }
  }

  @Override
  public Draft apply(Card card) {
    return new Draft(left ^ 1 << card.number, -lead - card.number, 1 - player);
  }

  @Override
  public long key() {
    return ((long) lead << 32) + left;
  }
}
