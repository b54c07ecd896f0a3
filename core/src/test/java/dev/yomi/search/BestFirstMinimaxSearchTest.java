package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.search.OpponentSearchContractTest.Endless;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BestFirstMinimaxSearchTest {
  private final BestFirstMinimaxSearch search =
      BestFirstMinimaxSearch.builder().treeSize(30_000).build();

  @Property(seed = "1", tries = 500)
  void solvesAGameAsAlphaBetaDoes(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 3) int players) {
    var root = new RandomGame(seed, players, Long.MAX_VALUE, 6, 0);
    var alphaBeta = AlphaBetaSearch.builder().tableSize(64).build();
    var decision = search.from(root).maximizing(RandomGame::score).search(Budget.unlimited());

    assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.SPACE_EXHAUSTED);
    assertThat(decision.value())
        .isEqualTo(alphaBeta.from(root).maximizing(RandomGame::score).search().value());
    RandomGame end = root;
    for (var action : decision.principalVariation()) {
      end = end.apply(action);
    }
    assertThat(end.score(root.player()) + 0.0).isEqualTo(decision.value());
  }

  /** Take 1 to 3; whoever takes the last wins. */
  record Nim(int left, int player) implements TurnBased<Nim, Nim.Take> {
    record Take(int count) implements Action {}

    @Override
    public void forEachAction(Consumer<? super Take> consumer) {
      for (int count = 1; count <= Math.min(3, left); count++) {
        consumer.accept(new Take(count));
      }
    }

    @Override
    public Nim apply(Take take) {
      return new Nim(left - take.count(), 1 - player);
    }

    double result(int asked) {
      return left > 0 ? 0 : asked == player ? -1 : 1;
    }
  }

  @Test
  void stopsAtAForcedWinWithoutSolvingTheRest() {
    var query = search.from(new Nim(14, 1)).maximizing(Nim::result);
    long whole = query.search(Budget.unlimited()).statistics().children();
    var decision = query.until(value -> value != 0).search(Budget.unlimited());
    assertThat(decision.action()).contains(new Nim.Take(2));
    assertThat(decision.value()).isEqualTo(1);
    assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.GOAL_FOUND);
    assertThat(decision.statistics().children()).isLessThan(whole);
  }

  @Test
  void goesDeepWhereTheEvaluationPoints() {
    Payoff<Nim> knowing = (nim, asked) -> (nim.left() % 4 == 0) == (asked == nim.player()) ? -9 : 9;
    var decision = search.from(new Nim(401, 0)).maximizing(knowing).search(Budget.children(2000));
    assertThat(decision.candidates().get(0).action()).isEqualTo(new Nim.Take(1));
    assertThat(decision.candidates()).extracting(Decision.Candidate::visits).endsWith(0L, 0L);
    // An even tree of that size is seven deep.
    assertThat(decision.statistics().depth()).isGreaterThan(9);
  }

  /** Keep 4, or gamble on 10 against 0. */
  record Bet(int stage, double odds) implements TurnBased<Bet, Bet.To> {
    record To(int stage) implements Action {}

    @Override
    public int player() {
      return stage == -2 ? CHANCE : 0;
    }

    @Override
    public void forEachAction(Consumer<? super To> consumer) {
      if (stage < 0) {
        (stage == -1 ? List.of(4, -2) : List.of(10, 0)).stream().map(To::new).forEach(consumer);
      }
    }

    @Override
    public double chanceWeight(To outcome) {
      return outcome.stage() == 10 ? odds : 1;
    }

    @Override
    public Bet apply(To to) {
      return new Bet(to.stage(), odds);
    }
  }

  private Decision<Bet.To> decide(Bet root) {
    return search.from(root).maximizing((bet, player) -> bet.stage()).search(Budget.unlimited());
  }

  @Test
  void chanceIsWorthItsWeightedMean() {
    assertThat(decide(new Bet(-1, 3)).value()).isCloseTo(7.5, within(1e-9));
    assertThat(decide(new Bet(-1, 3)).principalVariation()).containsExactly(new Bet.To(-2));
    assertThat(decide(new Bet(-1, 0.5)).action()).contains(new Bet.To(4));
    assertThatIllegalArgumentException().isThrownBy(() -> decide(new Bet(-2, 1)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> decide(new Bet(-1, 0)))
        .withMessageContaining("chance weight");
  }

  @Test
  void chanceWeightsKeepTheirPrecisionAndRange() {
    assertThat(decide(new Bet(-1, 2.1)).value()).isCloseTo(21 / 3.1, within(1e-12));
    assertThat(decide(new Bet(-1, 1e60)).value()).isCloseTo(10, within(1e-12));
  }

  @Test
  void refusesChanceBetweenBothInfinities() {
    Payoff<Bet> allOrNothing = (bet, player) -> (bet.stage() - 5) * Double.POSITIVE_INFINITY;
    var query = search.from(new Bet(-1, 1)).maximizing(allOrNothing);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> query.search(Budget.unlimited()))
        .withMessageContainingAll("both infinities", "Bet[stage=-2");
  }

  @Test
  void aFullTreeEndsTheSearchWithAMove() {
    var small = BestFirstMinimaxSearch.builder().treeSize(50).build();
    for (int branches : new int[] {3, 5000}) {
      var decision =
          small.from(Endless.of(branches)).maximizing((s, p) -> 1).search(Budget.unlimited());
      assertThat(decision.action()).isPresent();
      assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.MEMORY_LIMIT);
    }
  }
}
