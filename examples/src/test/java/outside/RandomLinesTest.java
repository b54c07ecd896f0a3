package outside;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.Budget;
import dev.yomi.search.Plan;
import dev.yomi.search.StopReason;
import dev.yomi.search.Vertex;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** A search written outside Yomi's packages is as good a citizen as those inside. */
class RandomLinesTest {
  private final AtomicLong clock = new AtomicLong();
  private final Vertex<Integer> start =
      Vertex.of(
          1,
          n -> {
            clock.addAndGet(30_000);
            return List.of(n + 1, n * 3);
          });

  private Plan<Vertex<Integer>, Vertex.Step<Integer>> search(Budget budget) {
    return RandomLines.search(start, v -> -Math.abs(v.value() - 40), 5, 1, budget);
  }

  @Test
  void keepsItsDeadlineSaysWhyItStoppedAndReplays() {
    Budget timed = Budget.millis(40, clock::get);
    var plan = search(timed);
    assertThat(clock.get()).isBetween(40_000_000L, 40_200_000L);
    assertThat(plan.end().value()).isEqualTo(39);
    assertThat(plan.statistics().stopReason()).isEqualTo(StopReason.BUDGET_SPENT);
    assertThat(search(Budget.replay(timed.trace())))
        .usingRecursiveComparison()
        .ignoringFields("end")
        .isEqualTo(plan);
  }

  @Test
  void drawsExactlyItsChildren() {
    assertThat(search(Budget.children(123)).statistics().children()).isEqualTo(123);
  }
}
