package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicLong;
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
  void timeAndChildrenCombine() {
    AtomicLong clock = new AtomicLong();
    Budget timed = Budget.millis(1, clock::get);
    assertThat(drain(timed.atMost(700))).isEqualTo(700);
    Budget both = timed.atMost(700);
    clock.set(1_000_000);
    assertThat(drain(both)).isZero();
  }

  @Test
  void badArgumentsAreNamed() {
    assertThatThrownBy(() -> Budget.children(-1)).hasMessageContaining("children");
    assertThatThrownBy(() -> Budget.millis(Double.NaN)).hasMessageContaining("millis");
    assertThatThrownBy(() -> Budget.unlimited().share(1.5)).hasMessageContaining("fraction");
    assertThatThrownBy(() -> Budget.replay("t1..")).hasMessageContaining("trace");
  }
}
