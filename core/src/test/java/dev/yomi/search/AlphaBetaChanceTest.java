package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.RandomGame.Branch;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Alpha-beta at the edges of chance's turns. */
class AlphaBetaChanceTest {
  /** A game on a graph: each node's successors, and who moves there. */
  private record At(int[][] next, int[] players, int node) implements TurnBased<At, Branch>, Keyed {
    @Override
    public void forEachAction(Consumer<? super Branch> consumer) {
      IntStream.of(next[node]).mapToObj(Branch::new).forEach(consumer);
    }

    @Override
    public At apply(Branch branch) {
      return new At(next, players, branch.index());
    }

    @Override
    public int player() {
      return players[node];
    }

    @Override
    public long key() {
      return node;
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 1000, Double.MAX_VALUE, -Double.MAX_VALUE})
  void theMeanOfEqualOutcomesIsExactlyTheirValue(double payoff) {
    var engine = AlphaBetaSearch.builder().tableSize(16).build();
    for (int sides = 1; sides <= 36; sides++) {
      int[][] next = {{1}, IntStream.generate(() -> 2).limit(sides).toArray(), {}};
      var root = new At(next, new int[] {0, TurnBased.CHANCE, 0}, 0);
      var decision = engine.from(root).maximizing((at, player) -> payoff).search();
      assertThat(decision.value()).as("%d sides", sides).isEqualTo(payoff);
    }
  }

  /**
   * Nodes 1 and 2 lead to a sure win at node 6, by lines that meet. Node 7 leads to a coin, which
   * wins at node 10 or loses at node 9. The search proves the sure win before it has to look at the
   * coin, so only the search for a quicker win meets it.
   */
  @Test
  void theFilterHidesNoOutcomeFromTheSearchForAQuickerWin() {
    int[][] next = {{1, 2, 7}, {3}, {1}, {4}, {5}, {6}, {}, {11, 8}, {10, 9}, {}, {}, {6}};
    int[] players = {0, 1, 1, 1, 1, 1, 1, 1, TurnBased.CHANCE, 1, 1, 1};
    var decision =
        AlphaBetaSearch.create()
            .from(new At(next, players, 0))
            .maximizing((at, player) -> Set.of(4, 5, 6, 10).contains(at.node) ? 1 : 0)
            .filtering((at, branch) -> branch.index() != 9)
            .search();
    assertThat(decision.action()).contains(new Branch(1));
    assertThat(decision.value()).isEqualTo(1);
  }
}
