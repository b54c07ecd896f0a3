package dev.yomi.search.proving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.search.TurnBased;
import dev.yomi.search.proving.Games.Nim;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where nothing is hidden, an equilibrium has the minimax value. */
class WholeGameTest {
  private record History(Node node, String moves) implements TurnBased<History, Move> {
    @Override
    public int player() {
      return node.player();
    }

    @Override
    public void forEachAction(Consumer<? super Move> consumer) {
      node.forEachAction(consumer);
    }

    @Override
    public History apply(Move move) {
      return new History(node.apply(move), moves + " " + move);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void nimHasItsMinimaxValue(int third) {
    Node root = Node.of(new Nim(List.of(1, 2, third), 0));
    for (var row : Searches.WHOLE_GAME) {
      var query = row.start().from(new History(root, "")).seeing(History::moves);
      var policy = query.maximizing((end, player) -> end.node.payoff(player)).search();

      assertThat(policy.value()).isCloseTo(new Minimax(root, 2).value(root, 0), within(0.001));
    }
  }
}
