package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class MeterTest {
  @Test
  void countsItsOwnChildrenAndSaysWhyItStopped() {
    Budget budget = Budget.children(1000);
    Meter first = budget.meter();
    Meter second = budget.meter();
    assertThat(first.spend() && second.spend(600) && first.spend(99) && budget.spend()).isTrue();
    assertThat(first.progress()).isCloseTo(0.701, within(1e-9));
    second.countExpansion();
    second.countSimulation();
    assertThat(second.statistics(StopReason.DEPTH_REACHED, 3))
        .hasToString("600 children, 1 expanded, 1 simulations, depth 3, depth reached");
    assertThat(first.spend(300)).isFalse();
    assertThat(first.statistics(StopReason.DEPTH_REACHED, 0))
        .hasToString("399 children, 0 expanded, depth 0, budget spent");
    assertThat(budget.childrenSpent()).isEqualTo(1000);
    assertThat(first.progress()).isEqualTo(1);
  }

  @Test
  void refusesEverythingOnceStoppedAndLeavesTheRest() {
    Budget budget = Budget.children(1000);
    Meter meter = budget.meter();
    assertThat(meter.spend()).isTrue();
    meter.stop(StopReason.GOAL_FOUND);
    assertThat(meter.spend() || meter.inTime() || meter.spend(0)).isFalse();
    assertThat(meter.statistics(StopReason.DEPTH_REACHED, 0).stopReason())
        .isEqualTo(StopReason.GOAL_FOUND);
    assertThat(budget.childrenSpent()).isEqualTo(1);
  }

  @Test
  void progressFollowsTheClockFromTheMetersStartAndReplays() {
    AtomicLong clock = new AtomicLong();
    Function<Budget, List<Double>> readings =
        budget -> {
          clock.addAndGet(10_000_000);
          List<Double> seen = new ArrayList<>();
          for (Meter meter = budget.meter(); meter.spend(3); clock.addAndGet(10_000)) {
            seen.add(meter.progress());
          }
          return seen;
        };
    Budget timed = Budget.millis(40, clock::get);
    List<Double> first = readings.apply(timed);
    assertThat(first).isSorted().hasSizeBetween(3000, 3005).startsWith(0.0);
    assertThat(first.get(1500)).isCloseTo(0.5, within(1 / 256.0));
    assertThat(readings.apply(Budget.replay(timed.trace()))).isEqualTo(first);
  }

  @Test
  void anUnlimitedBudgetMakesNoProgressAndAShareOfNothingIsEmpty() {
    Meter meter = Budget.unlimited().meter();
    assertThat(meter.spend(1000)).isTrue();
    assertThat(meter.progress()).isZero();
    assertThat(meter.estimateChildrenLeft()).isEqualTo(Long.MAX_VALUE);
    for (Budget budget : List.of(Budget.unlimited(), Budget.millis(1e6), Budget.children(9))) {
      assertThat(budget.share(0).spend()).isFalse();
      assertThat(budget.share(0.5).share(0).isSpent()).isTrue();
    }
  }

  @Test
  void aBudgetGoesOnOnceAnInterruptIsCleared() {
    Budget budget = Budget.children(9);
    Thread.currentThread().interrupt();
    boolean granted = budget.spend();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(granted).isFalse();
    assertThat(budget.spend()).isTrue();
  }
}
