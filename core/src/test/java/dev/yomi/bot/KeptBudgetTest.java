package dev.yomi.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.yomi.bot.KeptTreeEchoTest.Bits;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.Budget;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeptBudgetTest {
  /** Its bots search twice a turn, always on the first turn's budget. */
  private record Hoarders(String game, String name) implements BotFactory {
    @Override
    public Bot create(Parameters parameters) {
      var query = AlphaBetaSearch.create().from(new Bits(1)).maximizing((state, player) -> 0);
      List<Budget> budgets = new ArrayList<>();
      return turn -> {
        budgets.add(turn.budget());
        query.search(budgets.get(0));
        return query.search(budgets.get(0)).action().orElseThrow().toString();
      };
    }
  }

  @Test
  void aTurnsBudgetGivesMovesInItsTurnAndIsRefusedAfterIt() {
    var bots = new Hoarders("bits", "hoarder");
    var runner = BotRunner.of(bots, Parameters.of(bots).with("nodes=50"));

    assertThat(runner.answer(Input.of(""), line -> {})).startsWith("Bit");
    assertThatIllegalStateException().isThrownBy(() -> runner.answer(Input.of(""), line -> {}));
  }
}
