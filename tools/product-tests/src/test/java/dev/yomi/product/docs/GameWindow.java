package dev.yomi.product.docs;

import dev.yomi.examples.tictactoe.TicTacToe.Board;
import dev.yomi.examples.tictactoe.TicTacToe.Mark;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.MonteCarloTreeSearch;
import dev.yomi.search.State;
import dev.yomi.search.TurnBasedSearch;
import java.awt.GridLayout;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Tic-tac-toe against the computer, with levels, hints and a stop button. */
final class GameWindow {
  record Level(String name, TurnBasedSearch search, Supplier<Budget> budget) {
    @Override
    public String toString() {
      return name;
    }
  }

  final JComboBox<Level> levels =
      new JComboBox<>(
          new Level[] {
            new Level("Easy", MonteCarloTreeSearch.create(), () -> Budget.simulations(10)),
            new Level("Hard", AlphaBetaSearch.create(), () -> Budget.millis(1000)),
            new Level("Until stopped", MonteCarloTreeSearch.create(), Budget::unlimited)
          });

  final JPanel panel = new JPanel(new GridLayout(0, 3));
  final List<JButton> squares =
      IntStream.rangeClosed(1, 9).mapToObj(n -> button("" + n, () -> click(new Mark(n)))).toList();
  final JButton hint = button("Hint", this::hint);
  final JButton stop = button("Stop", () -> this.budget.cancel());
  final JLabel status = new JLabel("Your move");
  Board board = Board.EMPTY;

  private final AlphaBetaSearch adviser = AlphaBetaSearch.create();
  private Budget budget = Budget.unlimited();

  private void reply() {
    Level level = levels.getItemAt(levels.getSelectedIndex());
    var query =
        level
            .search()
            .from(board)
            .maximizing(Board::score)
            .reporting(soFar -> SwingUtilities.invokeLater(() -> status.setText(soFar.toString())));
    Budget thinking = level.budget().get();
    budget = thinking; // the stop button calls budget.cancel()
    CompletableFuture.supplyAsync(() -> query.search(thinking))
        .thenAcceptAsync(
            decision -> decision.action().ifPresent(this::play), SwingUtilities::invokeLater);
  }

  private void hint() {
    var best = adviser.from(board).maximizing(Board::score).depth(6).valuing(3).search();
    status.setText(best.candidates().toString());
  }

  private void click(Mark mark) {
    if (board.player() == 0 && State.actionsOf(board).contains(mark)) {
      play(mark);
      reply();
    }
  }

  private void play(Mark mark) {
    squares.get(mark.square() - 1).setText(board.player() == 0 ? "X" : "O");
    board = board.apply(mark);
  }

  private JButton button(String text, Runnable action) {
    var button = new JButton(text);
    button.addActionListener(event -> action.run());
    panel.add(button);
    return button;
  }

  public static void main(String[] args) {
    SwingUtilities.invokeLater(
        () -> {
          var game = new GameWindow();
          game.panel.add(game.levels);
          var frame = new JFrame("Tic-tac-toe");
          frame.add(game.panel);
          frame.add(game.status, "South");
          frame.setSize(480, 480);
          frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
          frame.setVisible(true);
        });
  }
}
