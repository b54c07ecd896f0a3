package dev.yomi.product.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.examples.tictactoe.TicTacToe.Board;
import dev.yomi.examples.tictactoe.TicTacToe.Mark;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.Budget;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ApplicationPageTest {
  static {
    System.setProperty("java.awt.headless", "true");
  }

  private static <T> T ask(Callable<T> question) throws Exception {
    var task = new FutureTask<>(question);
    SwingUtilities.invokeLater(task);
    return task.get();
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    while (!ask(condition)) {
      Thread.sleep(1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void eachLevelAnswersAndTheLastWaitsForTheStopButton(int level) throws Exception {
    GameWindow game = ask(GameWindow::new);
    SwingUtilities.invokeAndWait(
        () -> {
          game.levels.setSelectedIndex(level);
          game.squares.get(0).doClick(0);
        });
    if (level == 2) {
      await(() -> game.status.getText().contains("not stopped"));
      assertThat(ask(() -> game.board.noughts())).isZero();
      SwingUtilities.invokeAndWait(() -> game.stop.doClick(0));
    }
    await(() -> game.board.noughts() != 0);
    assertThat(ask(game.status::getText))
        .contains(List.of("10 simulations", "space exhausted", "cancelled").get(level));
  }

  @Test
  void aHintValuesThreeMoves() throws Exception {
    GameWindow game = ask(GameWindow::new);
    game.board = Board.EMPTY.apply(new Mark(1));
    SwingUtilities.invokeAndWait(() -> game.hint.doClick(0));
    assertThat(ask(game.status::getText)).matches("\\[Mark\\[square=5]: 0.0(, \\S+: -1.0){2}]");
  }

  @Test
  void ponderingSavesTheNextSearchItsWork() {
    var alphaBeta = AlphaBetaSearch.create();
    Board expected = Board.EMPTY.apply(new Mark(5));
    Board board = Board.EMPTY.apply(new Mark(5));
    Budget waiting = Budget.unlimited();
    var pondering =
        CompletableFuture.supplyAsync(
            () -> alphaBeta.continuingFrom(expected).maximizing(Board::score).search(waiting));
    long pondered = pondering.join().statistics().children();

    waiting.cancel(); // the person has moved
    pondering.join();
    var decision = alphaBeta.continuingFrom(board).maximizing(Board::score).depth(8).search();

    assertThat(decision.statistics().children()).isLessThan(pondered / 10);
  }
}
