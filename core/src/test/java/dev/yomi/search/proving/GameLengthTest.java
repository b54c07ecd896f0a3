package dev.yomi.search.proving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.Budget;
import dev.yomi.search.proving.Games.Corridors;
import dev.yomi.search.proving.Searches.Player;
import dev.yomi.search.proving.Searches.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Of moves with the same result, a winner takes the quickest and a loser the slowest. */
class GameLengthTest {
  private final SplittableRandom random = Seeds.random();

  @ParameterizedTest
  @FieldSource("dev.yomi.search.proving.Searches#PLAYERS")
  void aWinnerTakesTheQuickestWin(Row<Player> search) {
    assertThat(chosenLengths(search.start(), 1)).containsOnly(2);
  }

  @ParameterizedTest
  @MethodSource
  void aProvedLoserTakesTheSlowestLoss(Row<Player> search) {
    assertThat(chosenLengths(search.start(), -1)).containsOnly(12);
  }

  static List<Row<Player>> aProvedLoserTakesTheSlowestLoss() {
    // Alpha-beta may learn of a slow loss early, from its table.
    return Searches.join(Searches.MINIMAX.subList(1, 2), Searches.PROVING_UCT);
  }

  /** The forced line that a player chooses, of four with one result, in each rotation. */
  private List<Integer> chosenLengths(Player player, int result) {
    List<Integer> lengths = new ArrayList<>(List.of(5, 2, 12, 8));
    List<Integer> chosen = new ArrayList<>();
    for (int i = 0; i < lengths.size(); i++) {
      Collections.rotate(lengths, 1);
      Node root = Node.of(new Corridors(List.copyOf(lengths), result, 0));
      var decision = player.search(root, random.nextLong(), Budget.children(5_000));
      chosen.add(lengths.get(root.moves().indexOf(decision.action().orElseThrow())));
    }
    return chosen;
  }
}
