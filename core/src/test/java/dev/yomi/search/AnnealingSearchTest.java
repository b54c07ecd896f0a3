package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnnealingSearchTest {
  private static AnnealingSearch at(double hot, double cold) {
    return AnnealingSearch.builder().temperatures(hot, cold).build();
  }

  /** Measured, a hill climb, geometric and linear. */
  private static AnnealingSearch kind(int kind) {
    return List.of(AnnealingSearch.create(), at(0, 0), at(300, 20), at(200, 0)).get(kind);
  }

  private static AnnealingSearch.Query<Tour> query(
      AnnealingSearch search, Tour tour, Neighborhood<Tour> neighborhood) {
    return search.from(tour).maximizing(Tour::score).trying(1, neighborhood);
  }

  /** Notes the score of every state that is held. */
  private static final class Watched extends Tour.Reverse {
    final List<Double> held = new ArrayList<>();

    @Override
    public void accept(Tour tour) {
      super.accept(tour);
      held.add(tour.score());
    }
  }

  /** Always offers the same gain. The state is its own score. */
  private record Fixed(double gain) implements Neighborhood<double[]> {
    @Override
    public double propose(double[] state, SplittableRandom random, double threshold) {
      return gain;
    }

    @Override
    public void accept(double[] state) {
      state[0] += gain;
    }
  }

  private static AnnealingSearch.Query<double[]> counter(AnnealingSearch search) {
    return search.from(new double[1]).maximizing(state -> state[0]);
  }

  @Property(seed = "1", tries = 200)
  void theBestReturnedIsTheBestEverHeld(
      @ForAll long seed,
      @ForAll @IntRange(max = 3) int kind,
      @ForAll @IntRange(max = 4000) int steps) {
    Tour tour = Tour.random(seed, 12);
    var watched = new Watched();
    watched.held.add(tour.score());
    var result =
        query(kind(kind), tour, watched).seed(seed).search(Tour::copy, Budget.children(steps));
    assertThat(result.score()).isEqualTo(Collections.max(watched.held));
    assertThat(tour.scoreOf(result.best())).isEqualTo(result.score());
    assertThat(result.tried(0)).isEqualTo(steps);
    assertThat(result.accepted(0)).isEqualTo(watched.held.size() - 1);
    assertThat(result.scoreAt(0)).isEqualTo(watched.held.get(0));
    assertThat(IntStream.rangeClosed(0, 100).mapToDouble(i -> result.scoreAt(i / 100.0)))
        .isSorted();
  }

  @Property(seed = "2", tries = 200)
  void bothStylesOfNeighborhoodAgree(
      @ForAll long seed,
      @ForAll @IntRange(max = 3) int kind,
      @ForAll @IntRange(max = 4000) int steps) {
    Tour tried = Tour.random(seed, 15);
    Tour made = Tour.random(seed, 15);
    var first =
        query(kind(kind), tried, new Tour.Reverse())
            .seed(seed)
            .search(Tour::copy, Budget.children(steps));
    var second =
        query(kind(kind), made, new Tour.ReverseAndSee())
            .seed(seed)
            .search(Tour::copy, Budget.children(steps));
    assertThat(second.best()).isEqualTo(first.best());
    assertThat(second.accepted(0)).isEqualTo(first.accepted(0));
    assertThat(made.order).isEqualTo(tried.order);
  }

  @Test
  void aHillClimbNeverLosesAndCopiesOnce() {
    var watched = new Watched();
    AtomicLong copies = new AtomicLong();
    query(at(0, 0), Tour.random(1, 50), watched)
        .search(tour -> copies.incrementAndGet(), Budget.children(20_000));
    assertThat(watched.held).hasSizeGreaterThan(50).isSorted();
    assertThat(copies).hasValue(1);
  }

  @Test
  void aLossIsAcceptedWithTheChanceOfItsTemperature() {
    var result =
        counter(at(10, 10))
            .trying(1, new Fixed(-20))
            .search(double[]::clone, Budget.children(500_000));
    assertThat(result.accepted(0) / 500_000.0).isCloseTo(Math.exp(-2), withinPercentage(2));
    assertThat(result.best()).containsExactly(0);
  }

  @Test
  void theTemperatureFallsGeometricallyOrInALineToZero() {
    assertThat(meanThresholds(at(1600, 100), 0.5)).isCloseTo(-400, withinPercentage(5));
    assertThat(meanThresholds(at(1600, 0), 0.75)).isCloseTo(-400, withinPercentage(5));
  }

  private static double meanThresholds(AnnealingSearch search, double progress) {
    List<Double> thresholds = new ArrayList<>();
    Neighborhood<Object> listening =
        (state, random, threshold) -> {
          thresholds.add(threshold);
          return Neighborhood.REFUSED;
        };
    counter(search).trying(1, listening).search(double[]::clone, Budget.children(200_000));
    int middle = (int) (progress * thresholds.size());
    return thresholds.subList(middle - 5000, middle + 5000).stream().mapToDouble(t -> t).sum()
        / 10_000;
  }

  @Test
  void neighborhoodsAreTriedInProportionToTheirWeights() {
    double[] weights = {0, 1, 2.5, 0, 0.5, 6, 0};
    var query = counter(at(1, 1));
    for (double weight : weights) {
      query.trying(weight, new Fixed(1));
    }
    var result = query.search(double[]::clone, Budget.children(1_000_000));
    for (int i = 0; i < weights.length; i++) {
      assertThat(result.tried(i) / 1e5).isCloseTo(weights[i], within(weights[i] / 500));
    }
    assertThat(result.scoreAt(0.5)).isCloseTo(500_000, withinPercentage(1));
    assertThat(result.toString())
        .contains("after 1000000 steps", "neighbourhood 3 (Fixed): 0 accepted of 0", "tenth: 0.0 ");
  }

  @Test
  void measuredTemperaturesComeNearTheBestTour() {
    var result =
        query(AnnealingSearch.create(), Tour.grid(), new Tour.Reverse())
            .search(Tour::copy, Budget.children(5_000_000));
    assertThat(-result.score()).isBetween(200_000.0, 206_000.0);
  }

  @Test
  void temperaturesAreMeasuredFromAStartThatIsAlreadyAPeak() {
    Tour tour = Tour.random(1, 100);
    double peak =
        query(at(0, 0), tour, new Tour.Reverse())
            .search(Tour::copy, Budget.children(300_000))
            .score();
    var result =
        query(AnnealingSearch.create(), tour, new Tour.Reverse())
            .search(Tour::copy, Budget.children(1_000_000));
    assertThat(result.score()).isGreaterThan(peak * 0.98);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-20, 0.1, 1e20})
  void measuredTemperaturesFollowTheUnitOfTheScore(double unit) {
    var scaled =
        new Tour.Reverse() {
          @Override
          public double propose(Tour tour, SplittableRandom random, double threshold) {
            return unit * super.propose(tour, random, -Double.MAX_VALUE);
          }
        };
    var search = AnnealingSearch.create();
    var plain =
        query(search, Tour.random(1, 40), new Tour.Reverse())
            .search(Tour::copy, Budget.children(50_000));
    var result =
        query(search, Tour.random(1, 40), scaled)
            .maximizing(tour -> unit * tour.score())
            .search(Tour::copy, Budget.children(50_000));
    assertThat(result.hot() / unit).isCloseTo(plain.hot(), withinPercentage(1e-6));
    assertThat(result.cold() / unit).isCloseTo(plain.cold(), withinPercentage(1e-6));
  }

  @Test
  void aTimedSearchIsRepeatedStepForStep() {
    AtomicLong clock = new AtomicLong();
    Budget timed = Budget.millis(30, () -> clock.addAndGet(20_000 + Keys.mix(clock.get()) % 9000));
    var first =
        query(AnnealingSearch.create(), Tour.random(1, 60), new Tour.Reverse())
            .search(Tour::copy, timed);
    var again =
        query(AnnealingSearch.create(), Tour.random(1, 60), new Tour.Reverse())
            .search(Tour::copy, Budget.replay(timed.trace()));
    assertThat(first.statistics().children()).isGreaterThan(1000);
    assertThat(again).hasToString(first.toString());
    assertThat(again.best()).isEqualTo(first.best());
  }

  @Test
  void aGainThatIsWrongByOneInABillionIsNamedEarly() {
    Budget budget = Budget.children(1_000_000);
    var query =
        counter(at(1, 1))
            .maximizing(state -> 1e9 + Math.max(0, state[0] - 1))
            .trying(1, new Fixed(1));
    assertThatIllegalStateException()
        .isThrownBy(() -> query.search(double[]::clone, budget))
        .withMessageContainingAll("the gains add up to", "AnnealingCheck");
    assertThat(budget.childrenSpent()).isLessThan(2000);
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                counter(at(1, 1))
                    .maximizing(state -> 0)
                    .trying(1, new Fixed(0.3))
                    .search(double[]::clone, Budget.children(5)));
  }

  @Test
  void misuseIsNamed() {
    Budget budget = Budget.children(100);
    var search = AnnealingSearch.create();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> counter(search).trying(0, new Fixed(1)).search(double[]::clone, budget))
        .withMessageContaining("trying");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                search.from(new double[1]).trying(1, new Fixed(1)).search(double[]::clone, budget))
        .withMessageContaining("maximizing");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                counter(search).trying(1, new Fixed(1)).search(double[]::clone, Budget.unlimited()))
        .withMessageContaining("limit");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> counter(search).trying(1, new Fixed(Double.NaN)).search(double[]::clone, budget))
        .withMessageContaining("neighbourhood 0 (Fixed) is NaN");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> counter(search).trying(1, new Fixed(1)).search(state -> state, budget))
        .withMessageContaining("the state itself");
    assertThatIllegalArgumentException().isThrownBy(() -> counter(search).trying(-1, new Fixed(1)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> counter(search).trying(1e308, new Fixed(1)).trying(1e308, new Fixed(1)));
    assertThatIllegalArgumentException().isThrownBy(() -> at(1, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> at(Double.NaN, 0));
  }
}
