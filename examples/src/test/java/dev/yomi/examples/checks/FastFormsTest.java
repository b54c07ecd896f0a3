package dev.yomi.examples.checks;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.yomi.check.StateCheck;
import dev.yomi.examples.uttt.ScratchPlayout;
import dev.yomi.examples.uttt.Ultimate;
import dev.yomi.search.MonteCarloTreeSearch;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The examples' fast forms, held to their plain ones. */
class FastFormsTest {
  private final StateCheck check = StateCheck.standard().playouts(40);

  @Test
  void ultimateTicTacToePasses() {
    var query = MonteCarloTreeSearch.create().from(Ultimate.EMPTY).maximizing(Ultimate::result);
    check.verify(query.finishing(new ScratchPlayout()::finish));
    check.uniform(true).verify(query.drawing((board, player, random) -> board.randomMove(random)));
  }

  @Test
  void aPlayoutThatForgetsWhichBoardWasNamedFails() {
    var query = MonteCarloTreeSearch.create().from(Ultimate.EMPTY).maximizing(Ultimate::result);
    assertThatThrownBy(() -> check.verify(query.finishing(FastFormsTest::finishFromAnyBoard)))
        .hasMessageStartingWith("finishing does not end as plain playouts do");
  }

  private static Ultimate finishFromAnyBoard(Ultimate at, SplittableRandom random) {
    int turn = 2 * Ultimate.ANY_BOARD + at.player();
    var free =
        new Ultimate(
            at.moverLow(),
            at.moverHigh(),
            at.otherLow(),
            at.otherHigh(),
            at.openLow(),
            at.openHigh(),
            turn);
    return new ScratchPlayout().finish(free, random);
  }
}
