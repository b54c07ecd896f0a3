package dev.yomi.search.proving;

import static dev.yomi.search.proving.Searches.pairs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.search.AnnealingSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Neighborhood;
import dev.yomi.search.proving.Control.Push;
import dev.yomi.search.proving.Searches.Controller;
import dev.yomi.search.proving.Searches.Improver;
import dev.yomi.search.proving.Searches.Row;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Annealing and evolution, at their defaults, on problems whose best scores are known. */
class LocalSearchTest {
  private final SplittableRandom random = Seeds.random();

  @ParameterizedTest
  @MethodSource
  void comesCloseToTheLeastCost(Row<Improver> search, Landscape landscape) {
    Improver improver = search.start();
    double rounding = 1e-9 * landscape.goodCost();

    double meanCost = 0;
    for (int run = 0; run < 15; run++) {
      var result = improver.search(landscape, random.nextLong(), Budget.children(100_000));
      assertThat(result.score()).isCloseTo(landscape.score(result.best()), within(rounding));
      meanCost -= result.score() / 15;
    }

    assertThat(meanCost).isLessThan(landscape.goodCost());
  }

  static Stream<Arguments> comesCloseToTheLeastCost() {
    return pairs(Searches.IMPROVERS, Problems.LANDSCAPES);
  }

  @Test
  void aRareSlowNeighbourhoodOverrunsTheDeadlineByOneOfItsSteps() {
    Landscape traps = Landscape.traps();
    for (long seed : random.longs(10).toArray()) {
      AtomicLong clock = new AtomicLong();

      AnnealingSearch.create()
          .from(traps.start().clone())
          .maximizing(traps::score)
          .trying(400, taking(200, clock, traps))
          .trying(1, taking(2_000_000, clock, traps))
          .seed(seed)
          .search(double[]::clone, Budget.millis(500, clock::get));

      assertThat(clock.get() / 1e6).isBetween(500.0, 503.0);
    }
  }

  /** A landscape's neighbourhood, each of whose steps moves a clock on. */
  private static Neighborhood<double[]> taking(long nanos, AtomicLong clock, Landscape landscape) {
    BiConsumer<double[], SplittableRandom> change =
        landscape.change().andThen((answer, unused) -> clock.addAndGet(nanos));
    return new Landscape(landscape.start(), 0, landscape.cost(), change).neighborhood();
  }

  @ParameterizedTest
  @MethodSource
  void steersToWithinAHundredthOfTheBestScore(Row<Controller> search, Control start) {
    Controller controller = search.start();

    Control state = start;
    List<Push> rest = List.of();
    for (int turn = 0; turn < 12 && !state.isOver(); turn++) {
      var plan = controller.search(state, rest, random.nextLong(), Budget.children(30_000));
      state = state.apply(plan.first().orElseThrow());
      rest = plan.rest();
    }

    assertThat(state.score() / start.unit()).isCloseTo(1, within(0.01));
  }

  static Stream<Arguments> steersToWithinAHundredthOfTheBestScore() {
    return pairs(Searches.CONTROLLERS, Problems.CONTROLS);
  }
}
