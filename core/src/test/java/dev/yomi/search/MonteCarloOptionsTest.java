package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.yomi.search.Decision.Candidate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The options that all Monte Carlo searches have, in each of them. */
@ParameterizedClass
@EnumSource(MonteCarloOptionsTest.Kind.class)
class MonteCarloOptionsTest {
  enum Kind {
    UCT,
    SAMPLED_UCT,
    DECOUPLED_UCT,
    SMITSIMAX
  }

  record Digit(int player, int value) implements Action {}

  /** Two players each say a digit from 0 to 2, in turns or at once, until the list is full. */
  record Digits(int length, List<Integer> said, Consumer<Digit> watcher)
      implements TurnBased<Digits, Digit>, Joint<Digits, Digit> {
    @Override
    public int player() {
      return said.size() % 2;
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public void forEachAction(Consumer<? super Digit> consumer) {
      forEachAction(player(), consumer);
    }

    @Override
    public void forEachAction(int player, Consumer<? super Digit> consumer) {
      for (int value = 0; value < 3 && said.size() < length; value++) {
        consumer.accept(new Digit(player, value));
      }
    }

    @Override
    public Digits apply(Digit digit) {
      watcher.accept(digit);
      List<Integer> longer = new ArrayList<>(said);
      longer.add(digit.value());
      return new Digits(length, longer, watcher);
    }

    @Override
    public Digits apply(List<Digit> actions, RandomGenerator chance) {
      return apply(actions.get(0)).apply(actions.get(1));
    }

    Digit draw(int player, SplittableRandom random) {
      return said.size() < length ? new Digit(player, random.nextInt(3)) : null;
    }

    double sum(int player) {
      double sum = 0;
      for (int i = player; i < said.size(); i += 2) {
        sum += said.get(i);
      }
      return sum;
    }
  }

  private final Kind kind;
  private final Set<Digit> applied = new HashSet<>();
  private int length = 6;
  private int depth = 1000;
  private int treeSize = 5000;
  private long seed;
  private Payoff<Digits> payoff = Digits::sum;
  private BiPredicate<Digits, Digit> filter;
  private BiPredicate<Digits, Digit> secondsFilter;
  private Playout<Digits, Digit> playout;
  private RandomAction<Digits, Digit> draw;
  private BiFunction<Digits, SplittableRandom, Digits> finish;

  MonteCarloOptionsTest(Kind kind) {
    this.kind = kind;
  }

  private boolean hasTurns() {
    return kind == Kind.UCT || kind == Kind.SAMPLED_UCT;
  }

  private <E> E build(MonteCarloBuilder<E> builder) {
    return builder.treeSize(treeSize).depth(depth).build();
  }

  private Decision<Digit> search(int children) {
    var root = new Digits(length, List.of(), applied::add);
    Budget budget = Budget.children(children);
    return switch (kind) {
      case UCT -> ask(build(MonteCarloTreeSearch.builder()).from(root), budget);
      case SAMPLED_UCT ->
          ask(build(MonteCarloTreeSearch.builder()).from(root).sampling(random -> root), budget);
      case DECOUPLED_UCT -> ask(build(JointSearch.decoupled()).from(root), budget);
      case SMITSIMAX -> ask(build(JointSearch.smitsimax()).from(root), budget);
    };
  }

  private Decision<Digit> ask(MonteCarloQuery<Digits, Digit> query, Budget budget) {
    ifSet(filter, query::filtering);
    ifSet(secondsFilter, own -> query.filtering(1, own));
    ifSet(playout, query::playingOut);
    ifSet(draw, query::drawing);
    ifSet(finish, query::finishing);
    return query.maximizing(payoff).seed(seed).search(budget);
  }

  private Decision<Digit> ask(JointSearch.Query<Digits, Digit> query, Budget budget) {
    ifSet(filter, query::filtering);
    ifSet(secondsFilter, own -> query.filtering(1, own));
    ifSet(playout, query::playingOut);
    ifSet(draw, query::drawing);
    ifSet(finish, query::finishing);
    return query.maximizing(payoff).seed(seed).search(budget).get(0);
  }

  private static <T> void ifSet(T option, Consumer<T> setter) {
    if (option != null) {
      setter.accept(option);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFilteredActionIsNeverApplied(boolean drawing) {
    draw = drawing ? Digits::draw : null;
    filter = (state, digit) -> digit.value() != 2;
    secondsFilter = (state, digit) -> digit.value() != 0;
    assertThat(search(3000).action()).contains(new Digit(0, 1));
    assertThat(applied)
        .containsExactlyInAnyOrder(new Digit(0, 0), new Digit(0, 1), new Digit(1, 1));
  }

  @Test
  void evenASpentBudgetGivesAnActionThatPasses() {
    filter = (state, digit) -> digit.value() == 1;
    assertThat(search(0).action()).contains(new Digit(0, 1));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPlayerLeftWithoutActionsPlaysUnfiltered(boolean drawing) {
    draw = drawing ? Digits::draw : null;
    filter = (state, digit) -> digit.player() == 1 && digit.value() == 1;
    assertThat(search(3000).action()).contains(new Digit(0, 2));
    assertThat(applied).hasSize(4).contains(new Digit(1, 1));
  }

  @Test
  void candidatesHoldEveryVisitWithTheChoiceFirst() {
    length = 2;
    Decision<Digit> decision = search(1000);
    List<Candidate<Digit>> candidates = decision.candidates();
    assertThat(candidates).extracting(Candidate::value).containsExactly(2.0, 1.0, 0.0);
    assertThat(candidates).allMatch(each -> each.action().value() == each.value());
    assertThat(candidates)
        .extracting(Candidate::visits)
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(candidates.stream().mapToLong(Candidate::visits).sum())
        .isEqualTo(decision.statistics().simulations())
        .isCloseTo(hasTurns() ? 500 : 1000, withinPercentage(10));
    assertThat(decision.action()).contains(candidates.get(0).action());
  }

  @Test
  void thePrincipalVariationIsBestPlay() {
    length = 4;
    var first = new Digit(0, 2);
    var second = new Digit(1, 2);
    assertThat(search(20_000).principalVariation())
        .isEqualTo(
            switch (kind) {
              case UCT -> List.of(first, second, first, second);
              case SAMPLED_UCT -> List.of(first);
              default -> List.of(first, first);
            });
  }

  /** Only one line in nine wins, so the first payoffs are mostly all equal. */
  @ParameterizedTest
  @ValueSource(doubles = {1e-300, 1, 1e300, Double.MAX_VALUE})
  void payoffsMayHaveAnySize(double win) {
    length = 4;
    payoff = (end, player) -> end.sum(player) == 4 ? win : -win;
    for (seed = 0; seed < 10; seed++) {
      Decision<Digit> decision = search(3000);
      assertThat(decision.action()).contains(new Digit(0, 2));
      assertThat(decision.value() / win).isBetween(0.5, 1.0);
      assertThat(decision.candidates()).allMatch(each -> Double.isFinite(each.value()));
    }
  }

  @Test
  void eachPlayerHasAUnitOfTheirOwn() {
    Decision<Digit> plain = search(2000);
    payoff = (end, player) -> end.sum(player) * (player == 0 ? 1 : 0x1p40);
    assertThat(search(2000).candidates()).hasToString(plain.candidates().toString());
  }

  @Test
  void drawingListsNothingBeyondTheTreeAndSamplesTheSameGames() {
    length = 60;
    treeSize = 9;
    Decision<Digit> plain = search(60_000);
    draw = Digits::draw;
    Decision<Digit> drawn = search(60_000);
    assertThat(drawn.statistics().simulations())
        .isCloseTo(plain.statistics().simulations(), withinPercentage(10));
    assertThat(drawn.statistics().expanded()).isLessThan(plain.statistics().expanded() / 10);
    assertThat(drawn.value()).isCloseTo(plain.value(), within(2.0));
  }

  @Test
  void aFinishedGameCostsOneChildAndGivesThePayoff() {
    length = 1000;
    treeSize = 9;
    int[] calls = {0};
    finish =
        (leaf, random) -> {
          calls[0]++;
          return new Digits(0, List.of(7 - leaf.said().get(0)), null);
        };
    filter = (state, digit) -> state.said().isEmpty() || digit.value() == 0;
    Decision<Digit> decision = search(6);
    assertThat(decision.statistics().simulations()).isEqualTo(calls[0]).isEqualTo(3);
    assertThat(decision.action()).contains(new Digit(0, 0));
    assertThat(decision.value()).isEqualTo(7);

    finish = (leaf, random) -> null;
    assertThatNullPointerException().isThrownBy(() -> search(6)).withMessageContaining("Digits[");
  }

  @Test
  void aPlayoutPolicyMayChangeItsList() {
    length = 20;
    playout =
        (state, player, digits, random) -> {
          digits.removeIf(digit -> digit.value() == 0);
          digits.add(0, new Digit(player, 0));
          Collections.reverse(digits);
          return digits.get(0);
        };
    assertThat(search(hasTurns() ? 60 : 30).value()).isEqualTo(20);
  }

  @Test
  void everySimulationEndsAtTheDepth() {
    length = 1000;
    depth = 4;
    Set<Integer> lengths = new HashSet<>();
    payoff =
        (end, player) -> {
          lengths.add(end.said().size());
          return end.sum(player);
        };
    assertThat(search(20_000).statistics().depth()).isEqualTo(4);
    assertThat(lengths).containsExactly(hasTurns() ? 4 : 8);
  }

  @Test
  void aTreeOfAnySizePlaysLegally() {
    length = 10;
    filter = (state, digit) -> digit.value() != state.said().size() / 2 % 3;
    payoff =
        (end, player) -> {
          for (int i = 0; i < end.said().size(); i++) {
            assertThat(end.said().get(i)).isNotEqualTo(i / 2 % 3);
          }
          return end.sum(player);
        };
    for (treeSize = 1; treeSize < 60; treeSize++) {
      assertThat(search(500).action().orElseThrow().value()).isPositive();
    }
  }

  @Test
  void refusesAnInfinitePayoffNamingTheState() {
    payoff = (end, player) -> Double.NEGATIVE_INFINITY;
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search(100))
        .withMessageContainingAll("finite", "Digits[");
  }
}
