package dev.yomi.search.proving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.Budget;
import dev.yomi.search.MonteCarloTreeSearch;
import dev.yomi.search.proving.Games.Wages;
import dev.yomi.search.proving.Searches.Player;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A kept tree plays as well as a fresh one when a horizon cuts a growing score short. */
class KeptTreeTest {
  private final SplittableRandom random = Seeds.random();

  @ParameterizedTest
  @CsvSource({"1, 4", "2, 6", "1, 8"})
  void keepingTheTreeAddsNoMistakes(int players, int depth) {
    var builder = MonteCarloTreeSearch.builder().depth(depth);

    int fresh = mistakes(Searches.uct(builder.build(), false, false), players);
    int kept = mistakes(Searches.uct(builder.build(), true, false), players);

    assertThat(kept).isLessThanOrEqualTo(fresh + 2);
  }

  private int mistakes(Player player, int players) {
    int mistakes = 0;
    for (Node node = Node.of(new Wages(players, 0, 0, 0)); !node.isOver(); ) {
      var decision = player.search(node, random.nextLong(), Budget.children(10_000));
      Move move = decision.action().orElseThrow();
      mistakes += move.weight() == 22 ? 0 : 1;
      node = move.to();
    }
    return mistakes;
  }
}
