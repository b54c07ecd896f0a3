package dev.yomi.examples.leduc;

import dev.yomi.search.Action;
import dev.yomi.search.TurnBased;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A hand of Leduc poker, after Southey and others, "Bayes' Bluff", 2005. The deck has two jacks,
 * queens and kings. Each player pays 1 and gets a card. They bet, a shared card is dealt, and they
 * bet again. A round allows two raises, of 2 in the first and 4 in the second. A pair with the
 * shared card wins, or else the higher card.
 *
 * @param cards player 0's, player 1's and the shared one, as far as they are dealt
 * @param earlier the bets of the first round, once it is over
 * @param round the bets of this round
 */
public record Hand(List<Step> cards, List<Step> earlier, List<Step> round)
    implements TurnBased<Hand, Hand.Step> {
  static final Hand UNDEALT = new Hand(List.of(), List.of(), List.of());

  /** A card that chance deals, or a bet. With nothing to pay, a call is a check. */
  public enum Step implements Action {
    JACK,
    QUEEN,
    KING,
    FOLD,
    CALL,
    RAISE
  }

  @Override
  public int player() {
    boolean isRoundOver = round.size() > 1 && !endsWith(Step.RAISE);
    return cards.size() < 2 || isRoundOver ? CHANCE : round.size() % 2;
  }

  @Override
  public double chanceWeight(Step card) {
    return 2 - Collections.frequency(cards, card);
  }

  @Override
  public void forEachAction(Consumer<? super Step> consumer) {
    if (player() != CHANCE) {
      if (endsWith(Step.RAISE)) {
        consumer.accept(Step.FOLD);
      }
      consumer.accept(Step.CALL);
      if (raises(round) < 2) {
        consumer.accept(Step.RAISE);
      }
    } else if (cards.size() < 3 && !endsWith(Step.FOLD)) {
      Stream.of(Step.JACK, Step.QUEEN, Step.KING)
          .filter(card -> chanceWeight(card) > 0)
          .forEach(consumer);
    }
  }

  @Override
  public Hand apply(Step step) {
    return player() == CHANCE
        ? new Hand(plus(cards, step), round, List.of())
        : new Hand(cards, earlier, plus(round, step));
  }

  /** The chips that a player has won or lost, once the hand is over. */
  double chips(int player) {
    boolean folded = endsWith(Step.FOLD);
    int called = raises(round) - (folded ? 1 : 0);
    int stake = 1 + 2 * raises(earlier) + (cards.size() == 2 ? 2 : 4) * called;
    if (folded) {
      return player == round.size() % 2 ? stake : -stake;
    }
    return isShowdown() ? stake * Integer.signum(strength(player) - strength(1 - player)) : 0;
  }

  private boolean isShowdown() {
    return cards.size() == 3 && player() == CHANCE && !endsWith(Step.FOLD);
  }

  private int strength(int player) {
    return cards.get(player) == cards.get(2) ? 9 : cards.get(player).ordinal();
  }

  /** A player's own card and all that happened in the open. */
  String knownTo(int player) {
    return "You hold "
        + cards.get(player)
        + "\n"
        + table()
        + (isShowdown() ? "\nThey hold " + cards.get(1 - player) : "");
  }

  private String table() {
    return cards.size() < 3
        ? "Bets: " + round
        : "Bets: " + earlier + "\nShared: " + cards.get(2) + "\nBets: " + round;
  }

  @Override
  public String toString() {
    return "Cards: " + cards.subList(0, Math.min(2, cards.size())) + "\n" + table();
  }

  private boolean endsWith(Step bet) {
    return !round.isEmpty() && round.get(round.size() - 1) == bet;
  }

  private static int raises(List<Step> bets) {
    return Collections.frequency(bets, Step.RAISE);
  }

  private static List<Step> plus(List<Step> steps, Step next) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(next);
    return Collections.unmodifiableList(longer);
  }
}
