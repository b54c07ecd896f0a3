package dev.yomi.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.Budget;
import org.junit.jupiter.api.Test;

class DeadlinesTest {
  @Test
  void eachSearchTakesTheWalkAndEndsOnlyWithItsBudget() {
    Deadlines.searches(new Torus(0, 0, 0))
        .forEach(
            (name, search) -> {
              Budget budget = Budget.children(20_000);
              search.accept(budget);
              assertThat(budget.isSpent()).as(name).isTrue();
            });
  }
}
