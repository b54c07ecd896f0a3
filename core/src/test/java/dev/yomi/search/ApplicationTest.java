package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.search.Decision.Candidate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an application asks of a search: to stop, to report, to ponder and to value moves. */
class ApplicationTest {
  private static final ConnectFour OPENING = ConnectFour.after("44");
  private static final Payoff<ConnectFour> NOISY =
      (board, player) -> board.score(player) * 1000 + Keys.mix(board.key()) % 50 * (1 - 2 * player);

  static Stream<TurnBasedSearch> searches() {
    return Stream.of(
        AlphaBetaSearch.create(), BestFirstMinimaxSearch.create(), MonteCarloTreeSearch.create());
  }

  @ParameterizedTest
  @MethodSource("searches")
  void stopsWithinOneBatchOfBeingCancelled(TurnBasedSearch search) {
    for (int calls : new int[] {1, 2, 300, 5000}) {
      Budget whole = Budget.unlimited();
      long[] counts = {0, 0};
      Payoff<ConnectFour> cancelling =
          (board, player) -> {
            if (++counts[0] == calls) {
              whole.cancel();
            }
            counts[1] += counts[0] > calls ? 1 : 0;
            return NOISY.of(board, player);
          };
      var decision = search.from(OPENING).maximizing(cancelling).search(whole.share(0.5));
      assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.CANCELLED);
      assertThat(decision.action().orElseThrow()).isIn(State.actionsOf(OPENING));
      assertThat(counts[1]).isLessThanOrEqualTo(257);
    }
  }

  @ParameterizedTest
  @MethodSource("searches")
  void anotherThreadCancels(TurnBasedSearch search) throws InterruptedException {
    Budget budget = Budget.unlimited();
    var reported = new CountDownLatch(1);
    var query = search.from(OPENING).maximizing(NOISY).reporting(soFar -> reported.countDown());
    var running = CompletableFuture.supplyAsync(() -> query.search(budget));
    reported.await();
    budget.cancel();
    assertThat(running.join().action()).isPresent();
    assertThat(query.search(budget).statistics().children()).isZero();
  }

  @Test
  void aSlowSearchWithNoDeadlineIsCancelledAtOnce() {
    long[] clock = {0};
    Budget budget = Budget.millis(Double.POSITIVE_INFINITY, () -> clock[0]);
    Meter meter = budget.meter();
    while (meter.spend()) {
      clock[0] += 1_000_000;
      if (meter.children() == 1000) {
        budget.cancel();
      }
    }
    assertThat(meter.children()).isEqualTo(1000);
  }

  @Test
  void cancellingAShareLeavesTheRest() {
    Budget whole = Budget.children(10);
    Budget share = whole.share(0.5);
    share.cancel();
    assertThat(share.spend()).isFalse();
    assertThat(whole.spend()).isTrue();
  }

  @ParameterizedTest
  @MethodSource("searches")
  void reportsChangeNothingAndEndWithTheDecision(TurnBasedSearch search) {
    List<Decision<?>> reports = new ArrayList<>();
    var query = search.from(OPENING).maximizing(NOISY);
    var quiet = query.search(Budget.children(20_000));
    var decision = query.reporting(reports::add).search(Budget.children(20_000));
    assertThat(decision).hasToString(quiet.toString()).isSameAs(reports.remove(reports.size() - 1));
    assertThat(reports)
        .hasSizeGreaterThan(4)
        .isSortedAccordingTo(Comparator.comparingInt(report -> report.statistics().depth()))
        .allMatch(report -> report.statistics().stopReason() == StopReason.NOT_STOPPED)
        .allMatch(report -> State.actionsOf(OPENING).contains(report.action().orElseThrow()));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 777})
  void playsExactlyTheSimulationsGiven(int count) {
    var query = MonteCarloTreeSearch.create().from(OPENING).maximizing(ConnectFour::score);
    assertThat(query.search(Budget.simulations(count)).statistics().simulations()).isEqualTo(count);
    Budget whole = Budget.simulations(4 * count + 1);
    query.sampling(random -> OPENING);
    assertThat(query.search(whole.share(0.25)).statistics().simulations()).isEqualTo(count);
    assertThat(query.search(whole).statistics().simulations()).isEqualTo(3 * count + 1);
  }

  @Test
  void otherSearchesRefuseSimulations() {
    var query = AlphaBetaSearch.create().from(OPENING).maximizing(NOISY);
    assertThatThrownBy(() -> query.search(Budget.simulations(9)))
        .hasMessageContaining("Monte Carlo");
    assertThatThrownBy(Budget.simulations(9)::spend).hasMessageContaining("Monte Carlo");
  }

  /** Connect Four with no key, so that the table compares positions. */
  record Unkeyed(ConnectFour board) implements TurnBased<Unkeyed, ConnectFour.Drop> {
    @Override
    public int player() {
      return board.player();
    }

    @Override
    public void forEachAction(Consumer<? super ConnectFour.Drop> consumer) {
      board.forEachAction(consumer);
    }

    @Override
    public Unkeyed apply(ConnectFour.Drop column) {
      return new Unkeyed(board.apply(column));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"44", "4453", "1762", "33445"})
  void afterPonderingTheSameDepthCostsUnderATenth(String moves) {
    ConnectFour board = ConnectFour.after(moves);
    ponderAndSearch(board, NOISY);
    ponderAndSearch(board, ConnectFour::score);
    ponderAndSearch(new Unkeyed(board), (state, player) -> NOISY.of(state.board, player));
  }

  private static <S extends TurnBased<S, A>, A extends Action> void ponderAndSearch(
      S root, Payoff<S> payoff) {
    // So small a table fills up on the way.
    var engine = AlphaBetaSearch.builder().tableSize(1 << 11).build();
    var cold = engine.from(root).maximizing(payoff).depth(9).search();
    var warm = engine.continuingFrom(root).maximizing(payoff).depth(9).search();
    assertThat(warm.value()).isEqualTo(cold.value());
    assertThat(warm.statistics().children()).isLessThan(cold.statistics().children() / 10);
    assertThat(engine.from(root).maximizing(payoff).depth(9).search().statistics().children())
        .isGreaterThan(cold.statistics().children() / 2);
  }

  @Test
  void anotherPayoffEmptiesTheKeptTable() {
    Payoff<ConnectFour> opposite = (board, player) -> -NOISY.of(board, player);
    var engine = AlphaBetaSearch.create();
    var fresh = engine.from(OPENING).maximizing(opposite).depth(4).search();
    engine.from(OPENING).maximizing(NOISY).depth(7).search();
    assertThat(engine.continuingFrom(OPENING).maximizing(opposite).depth(4).search())
        .hasToString(fresh.toString());
  }

  @Property(seed = "1", tries = 1500)
  void valuesTheBestActionsAsMinimaxDoes(
      @ForAll long seed,
      @ForAll boolean transposes,
      @ForAll @IntRange(min = 2, max = 3) int players,
      @ForAll @IntRange(min = 1, max = 8) int depth,
      @ForAll @IntRange(min = 1, max = 5) int wanted) {
    var root = new RandomGame(seed, players, transposes ? 5 : Long.MAX_VALUE, 7, 0);
    var query = AlphaBetaSearch.builder().tableSize(256).build().from(root);
    var best =
        query
            .maximizing(ApplicationTest::finite)
            .depth(depth)
            .valuing(wanted)
            .search()
            .candidates();
    int me = root.player();
    assertThat(best.stream().map(Candidate::value))
        .containsExactlyElementsOf(
            State.actionsOf(root).stream()
                .map(action -> minimax(root.apply(action), me, depth - 1) + 0.0)
                .sorted(Comparator.reverseOrder())
                .limit(wanted)
                .toList());
    assertThat(best)
        .allMatch(each -> each.value() == minimax(root.apply(each.action()), me, depth - 1));
    assertThat(best).extracting(Candidate::action).doesNotHaveDuplicates();
  }

  @Property(seed = "2", tries = 500)
  void aKeptTableServesEveryPlayerThroughAGame(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 3) int players,
      @ForAll @IntRange(min = 2, max = 300) int tableSize) {
    var engine = AlphaBetaSearch.builder().tableSize(tableSize).build();
    var random = new SplittableRandom(seed);
    var game = new RandomGame(seed, players, 5, 7, 0);
    for (var moves = State.actionsOf(game); !moves.isEmpty(); moves = State.actionsOf(game)) {
      var query = engine.continuingFrom(game).maximizing(ApplicationTest::finite);
      query.search(Budget.children(random.nextInt(100)));
      for (var each : query.valuing(1 + random.nextInt(3)).search().candidates()) {
        assertThat(each.value())
            .isEqualTo(minimax(game.apply(each.action()), game.player(), 7), within(0.0));
      }
      game = game.apply(moves.get(random.nextInt(moves.size())));
    }
  }

  private static double minimax(RandomGame game, int me, int depth) {
    var values =
        State.actionsOf(game).stream()
            .filter(action -> depth > 0)
            .mapToDouble(action -> minimax(game.apply(action), me, depth - 1));
    return (game.player() == me ? values.max() : values.min()).orElse(finite(game, me));
  }

  private static double finite(RandomGame game, int player) {
    return Math.max(-10, Math.min(10, game.score(player)));
  }

  /** Chance adds 1 or, three times as often, 2, until the sum is 2 or more. */
  record Sum(int sum) implements TurnBased<Sum, Sum>, Action {
    @Override
    public int player() {
      return CHANCE;
    }

    @Override
    public double chanceWeight(Sum outcome) {
      return outcome.sum == 1 ? 1 : 3;
    }

    @Override
    public void forEachAction(Consumer<? super Sum> consumer) {
      IntStream.of(1, 2).filter(step -> sum < 2).mapToObj(Sum::new).forEach(consumer);
    }

    @Override
    public Sum apply(Sum step) {
      return new Sum(sum + step.sum);
    }
  }

  @Test
  void playsChanceByItsWeightsUntilItsTurnsEnd() {
    var random = new SplittableRandom(1);
    double mean =
        IntStream.range(0, 40_000)
            .map(i -> TurnBased.afterChance(new Sum(0), random).sum)
            .average()
            .orElseThrow();
    assertThat(mean).isCloseTo(2 + 0.25 * 0.75, within(0.012));
    assertThat(TurnBased.afterChance(OPENING, random)).isSameAs(OPENING);
  }

  @Test
  void aClassLetsLambdasInferTheirTypes() {
    var line =
        EvolutionSearch.create()
            .from(0, Sum.class, (total, step) -> total + step.sum)
            .drawing((state, random) -> new Sum(random.nextInt(2)))
            .maximizing(total -> total)
            .search(Budget.children(5000));
    assertThat(line.actions()).containsOnly(new Sum(1));
  }
}
