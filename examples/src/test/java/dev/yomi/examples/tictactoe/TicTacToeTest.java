package dev.yomi.examples.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.check.Perft;
import dev.yomi.check.RefereeCheck;
import dev.yomi.examples.tictactoe.TicTacToe.Board;
import dev.yomi.examples.tictactoe.TicTacToe.Mark;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Decision;
import dev.yomi.search.MonteCarloTreeSearch;
import dev.yomi.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TicTacToeTest {
  private final AlphaBetaSearch perfect = AlphaBetaSearch.builder().tableSize(1 << 14).build();

  @Test
  void passesTheChecksAndHasThePublishedCounts() {
    RefereeCheck.standard().verify(new TicTacToe());
    List<Long> positions = Perft.positions(Board.EMPTY, 9);
    List<Long> lines = Perft.lines(Board.EMPTY, 9);
    assertThat(positions.stream().mapToLong(n -> n).sum()).isEqualTo(5478);
    assertThat(lines.stream().mapToLong(n -> n).sum()).isEqualTo(549_946);
  }

  @Test
  void perfectPlayDraws() {
    var alphaBeta = AlphaBetaSearch.create();
    Decision<Mark> decision =
        alphaBeta.from(Board.EMPTY).maximizing(Board::score).search(Budget.children(50_000));
    assertThat(decision.value()).isZero();
    assertThat(decision.statistics().stopReason()).isEqualTo(StopReason.SPACE_EXHAUSTED);
  }

  @Test
  void uctLosesNoneOf200GamesAgainstPerfectPlay() {
    var uct = MonteCarloTreeSearch.create();
    var random = new SplittableRandom(1);
    for (int game = 0; game < 200; game++) {
      int seat = game % 2;
      Board board = Board.EMPTY;
      for (List<Mark> best = bestMarks(board); !best.isEmpty(); best = bestMarks(board)) {
        if (board.player() == seat) {
          var query = uct.from(board).maximizing(Board::score).seed(random.nextLong());
          board = board.apply(query.search(Budget.children(30_000)).action().orElseThrow());
        } else {
          board = board.apply(best.get(random.nextInt(best.size())));
        }
      }
      assertThat(board.score(seat)).as("game %d", game).isZero();
    }
  }

  /** Every move that keeps the value of the game, so that the perfect player can vary. */
  private List<Mark> bestMarks(Board board) {
    List<Mark> marks = new ArrayList<>();
    board.forEachAction(marks::add);
    double value = valueOf(board);
    marks.removeIf(mark -> -valueOf(board.apply(mark)) < value);
    return marks;
  }

  private double valueOf(Board board) {
    return perfect.from(board).maximizing(Board::score).search().value();
  }
}
