package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BudgetTest {
  private static int drain(Budget budget) {
    int children = 0;
    while (budget.spend()) {
      children++;
    }
    return children;
  }

  @Test
  void sharesCountTheirOwnChildrenAndDrawOnTheWhole() {
    Budget whole = Budget.children(1000);
    Budget first = whole.share(0.5);
    Budget second = whole.share(0.75);
    assertThat(first.spend() && second.spend() && whole.spend()).isTrue();
    assertThat(drain(first)).isEqualTo(499);
    assertThat(whole.isSpent()).isFalse();
    assertThat(drain(second)).isEqualTo(498);
    assertThat(whole.isSpent()).isTrue();
  }

  @Test
  void theDeadlineIsFixedWhenTheBudgetIsMade() {
    AtomicLong clock = new AtomicLong(Long.MAX_VALUE - 5); // the clock's origin means nothing
    Budget whole = Budget.millis(40, clock::get);
    clock.addAndGet(20_000_000);
    Budget quarter = whole.share(0.25);
    clock.addAndGet(4_999_999);
    assertThat(quarter.isSpent()).isFalse();
    clock.addAndGet(1);
    assertThat(quarter.isSpent()).isTrue();
    assertThat(whole.isSpent()).isFalse();
    clock.addAndGet(15_000_000);
    assertThat(whole.isSpent()).isTrue();
  }

  @Test
  void saysWhatIsLeft() {
    AtomicLong clock = new AtomicLong();
    Budget whole = Budget.millis(100, clock::get);
    Budget part = whole.share(0.5).atMost(10);
    clock.set(20_500_000);
    part.spend();
    assertThat(List.of(whole.millisLeft(), part.millisLeft())).containsExactly(79L, 29L);
    assertThat(List.of(whole.childrenLeft(), part.childrenLeft()))
        .containsExactly(Long.MAX_VALUE, 9L);
    clock.set(200_000_000);
    assertThat(whole.millisLeft()).isZero();
    assertThat(Budget.children(5).millisLeft()).isEqualTo(Long.MAX_VALUE);
  }

  @Test
  void aLoopOnTheTimeLeftIsReplayedFromAShortTrace() {
    AtomicLong clock = new AtomicLong();
    ToIntFunction<Budget> loop =
        budget -> {
          int steps = 0;
          for (Budget part = budget.share(0.5); budget.millisLeft() + part.millisLeft() > 20; ) {
            steps++;
          }
          return steps;
        };
    Budget timed = Budget.millis(30, () -> clock.addAndGet(100));
    int steps = loop.applyAsInt(timed);
    assertThat(steps).isGreaterThan(10_000);
    assertThat(timed.trace()).hasSizeLessThan(300);
    assertThat(loop.applyAsInt(Budget.replay(timed.trace()))).isEqualTo(steps);
  }

  @Test
  void aReplayThatTakesAnotherCourseRunsOut() {
    Budget timed = Budget.millis(30, () -> 0);
    timed.spend();
    assertThat(drain(Budget.replay(timed.trace()))).isBetween(1, 1000);
  }

  @Test
  void twoThreadsMaySearchOnItsSharesOnlyInTurn() {
    Budget whole = Budget.children(100);
    Budget other = whole.share(0.5);
    Meter searching = whole.share(0.5).meter();
    assertThatThrownBy(() -> CompletableFuture.supplyAsync(other::meter).join())
        .hasMessageContaining("one thread at a time");
    searching.statistics(StopReason.GOAL_FOUND, 0);
    assertThat(CompletableFuture.supplyAsync(other::meter).join().spend()).isTrue();
  }

  @Test
  void timeAndChildrenCombine() {
    AtomicLong clock = new AtomicLong();
    Budget timed = Budget.millis(1, clock::get);
    assertThat(drain(timed.atMost(700))).isEqualTo(700);
    Budget both = timed.atMost(700);
    clock.set(1_000_000);
    assertThat(drain(both)).isZero();
  }

  private static Decision<?> decide(Budget budget) {
    var query = AlphaBetaSearch.builder().tableSize(64).build().from(ConnectFour.after(""));
    return query.maximizing(ConnectFour::score).search(budget);
  }

  @Test
  void aBudgetThatASearchUsedUpIsRefusedWithItsShares() {
    Budget kept = Budget.children(100);
    decide(kept.share(0.5));
    decide(kept.atMost(100));
    assertThatIllegalStateException()
        .isThrownBy(() -> decide(kept))
        .withMessageContaining("used up");
    assertThatIllegalStateException().isThrownBy(() -> decide(kept.share(0.5)));
  }

  @Test
  void sharesOfAKeptBudgetAreRefusedOnceTheyAreEmpty() {
    AtomicLong clock = new AtomicLong();
    for (Budget kept :
        List.of(Budget.children(1000), Budget.millis(40, clock::get).atMost(1L << 40))) {
      clock.set(2_000_000_000);
      assertThatIllegalStateException()
          .isThrownBy(() -> IntStream.range(0, 20).forEach(turn -> decide(kept.share(0.5))));
    }
  }

  @Test
  void aPauseInOneShareLeavesTheNextSearchItsMove() {
    AtomicLong clock = new AtomicLong();
    Budget turn = Budget.millis(40, clock::get);
    Budget first = turn.share(0.25);
    clock.set(50_000_000);
    decide(first);
    assertThat(decide(turn).action()).isPresent();
  }

  @Test
  void searchesWithinASearchMayFindTheBudgetSpent() {
    Budget budget = Budget.children(100);
    Meter outer = budget.meter();
    decide(budget);
    assertThat(decide(budget).action()).isPresent();
    assertThat(outer.spend()).isFalse();
  }

  @Test
  void aPathSearchOnAUsedUpBudgetSaysThatItFoundNothing() {
    Budget kept = Budget.children(100);
    decide(kept);
    var start = Vertex.of(1, n -> List.of(n + 1));
    var result = BreadthFirstSearch.create().from(start).until(v -> v.value() == 3).search(kept);
    assertThat(result.statistics().stopReason()).isEqualTo(StopReason.BUDGET_SPENT);
  }

  @Test
  void badArgumentsAreNamed() {
    assertThatThrownBy(() -> Budget.children(-1)).hasMessageContaining("children");
    assertThatThrownBy(() -> Budget.millis(Double.NaN)).hasMessageContaining("millis");
    assertThatThrownBy(() -> Budget.unlimited().share(1.5)).hasMessageContaining("fraction");
    assertThatThrownBy(() -> Budget.replay("t1..")).hasMessageContaining("trace");
  }
}
