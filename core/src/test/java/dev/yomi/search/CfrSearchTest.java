package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** CFR+ against the published figures of Kuhn and Leduc poker. */
class CfrSearchTest {
  /** A card's rank as a digit, or f, c and r for fold, call and raise. */
  record Bet(char sign) implements Action {}

  /**
   * Kuhn poker has one card of each of three ranks, and one round with one raise of 1. Leduc has
   * two of each, and a second round after a shared card; a round has up to two raises, of 2 and
   * then 4.
   */
  record Poker(boolean isLeduc, String cards, String earlier, String round)
      implements TurnBased<Poker, Bet> {
    static Poker deal(boolean isLeduc) {
      return new Poker(isLeduc, "", "", "");
    }

    String known() {
      return cards.charAt(player()) + cards.substring(2) + " " + earlier + " " + round;
    }

    private boolean isRoundOver() {
      return round.length() > 1 && !round.endsWith("r");
    }

    @Override
    public int player() {
      return cards.length() < 2 || isRoundOver() ? CHANCE : round.length() % 2;
    }

    @Override
    public double chanceWeight(Bet card) {
      return (isLeduc ? 2 : 1) - count(cards, card.sign);
    }

    private static int count(String text, char sign) {
      return (int) text.chars().filter(other -> other == sign).count();
    }

    @Override
    public void forEachAction(Consumer<? super Bet> consumer) {
      if (player() != CHANCE) {
        boolean mayRaise = count(round, 'r') < (isLeduc ? 2 : 1);
        String signs = (round.endsWith("r") ? "fc" : "c") + (mayRaise ? "r" : "");
        signs.chars().forEach(sign -> consumer.accept(new Bet((char) sign)));
      } else if (cards.length() < (isLeduc ? 3 : 2) && !round.endsWith("f")) {
        "123"
            .chars()
            .mapToObj(rank -> new Bet((char) rank))
            .filter(card -> chanceWeight(card) > 0)
            .forEach(consumer);
      }
    }

    @Override
    public Poker apply(Bet bet) {
      return player() == CHANCE
          ? new Poker(isLeduc, cards + bet.sign, round, "")
          : new Poker(isLeduc, cards, earlier, round + bet.sign);
    }

    double chips(int player) {
      boolean folded = round.endsWith("f");
      int raise = !isLeduc ? 1 : cards.length() == 2 ? 2 : 4;
      int stake = 1 + 2 * count(earlier, 'r') + raise * (count(round, 'r') - (folded ? 1 : 0));
      if (folded) {
        return player == round.length() % 2 ? stake : -stake;
      }
      return stake * Integer.signum(strength(player) - strength(1 - player));
    }

    private int strength(int player) {
      return cards.charAt(player) + (cards.endsWith("" + cards.charAt(player)) && isLeduc ? 9 : 0);
    }
  }

  private final CfrSearch cfr = CfrSearch.create();

  private CfrSearch.Query<Poker, Bet> poker(boolean isLeduc) {
    Poker deal = Poker.deal(isLeduc);
    var query = cfr.from(deal).seeing(Poker::known).maximizing(Poker::chips);
    return query;
  }

  @ParameterizedTest
  @CsvSource({"false, -0.055556, 0.458333", "true, -0.085606, 2.373611"})
  void findsThePublishedValues(boolean isLeduc, double value, double ofRandomPlay) {
    var query = poker(isLeduc);
    Policy<Bet> policy = query.search();
    assertThat(policy.statistics().stopReason()).isEqualTo(StopReason.GOAL_FOUND);
    assertThat(policy.value()).isCloseTo(value, within(0.001));
    assertThat(policy.exploitability()).isLessThan(0.001);
    assertThat(query.exploitabilityOf((hand, bet) -> policy.odds(hand.known()).get(bet)))
        .isCloseTo(policy.exploitability(), within(1e-12));
    assertThat(query.exploitabilityOf((hand, bet) -> 1)).isCloseTo(ofRandomPlay, within(1e-6));
  }

  @Test
  void theSecondPlayerBluffsOneTimeInThreeWithTheWorstCard() {
    Policy<Bet> policy = poker(false).search();
    var position = new Poker(false, "21", "", "c");
    var random = new SplittableRandom(1);
    Bet bet = policy.draw(position.known(), random);
    assertThat(policy.odds(position.known())).containsKey(bet);
    long bluffs =
        IntStream.range(0, 3000)
            .filter(i -> policy.draw(position.known(), random).sign == 'r')
            .count();
    assertThat(bluffs).isBetween(850L, 1150L);
    assertThatThrownBy(() -> policy.odds("4  ")).hasMessageContaining("in no position");
  }

  @Test
  void aSmallBudgetGivesAPolicyThatSaysHowGoodItIs() {
    Policy<Bet> policy = poker(true).search(Budget.children(20_000));
    assertThat(policy.statistics().stopReason()).isEqualTo(StopReason.BUDGET_SPENT);
    assertThat(policy.exploitability()).isBetween(0.01, 1.0);
    assertThatThrownBy(() -> poker(true).search(Budget.children(100)))
        .hasMessageContaining("before CFR had seen the whole game");
  }

  @Test
  void whatItCannotSolveIsRefusedByName() {
    assertThatThrownBy(
            poker(true).seeing(hand -> hand.cards.charAt(hand.player()) + hand.round)::search)
        .hasMessageContaining("has done and known before");
    assertThatThrownBy(poker(false).seeing(hand -> 0)::search)
        .hasMessageContaining("who is to move");
    assertThatThrownBy(poker(false).seeing(hand -> new int[1])::search)
        .hasMessageContaining("equals");
    assertThatThrownBy(poker(false).maximizing((hand, player) -> hand.chips(0))::search)
        .hasMessageContaining("one player's gain is the other's loss");
    assertThatThrownBy(() -> poker(false).exploitabilityOf((hand, bet) -> 0))
        .hasMessageContaining("the weights add up to 0");
    assertThatThrownBy(() -> poker(false).exploitabilityOf((hand, bet) -> hand.cards.charAt(0)))
        .hasMessageContaining("what the mover cannot see");
    var huge = cfr.from(ConnectFour.after("")).maximizing((state, player) -> 0);
    assertThatThrownBy(huge.seeing(state -> fail("it was walked"))::search)
        .hasMessageContaining("too large");
    var large = CfrSearch.upTo(1000).from(Poker.deal(true));
    assertThatThrownBy(large.seeing(Poker::known).maximizing(Poker::chips)::search)
        .hasMessageContaining("too large for CFR: it has over 1000 positions");
  }
}
