package dev.yomi.examples.tictactoe;

import dev.yomi.game.Rules;
import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Tic-tac-toe. Its squares are numbered 1 to 9, row by row, and X moves first. */
public final class TicTacToe implements Rules<TicTacToe.Board, TicTacToe.Mark> {
  // In octal a digit is a row: three rows, three columns and two diagonals.
  private static final int[] LINES = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

  /** Marks a square. */
  public record Mark(int square) implements Action {}

  /** Each player's marks, as nine bits. */
  public record Board(int crosses, int noughts) implements TurnBased<Board, Mark> {
    public static final Board EMPTY = new Board(0, 0);

    @Override
    public int player() {
      return Integer.bitCount(crosses | noughts) % 2;
    }

    @Override
    public void forEachAction(Consumer<? super Mark> consumer) {
      int taken = score(0) == 0 ? crosses | noughts : 0777;
      for (int square = 1; square <= 9; square++) {
        if ((taken & bit(square)) == 0) {
          consumer.accept(new Mark(square));
        }
      }
    }

    @Override
    public Board apply(Mark mark) {
      int bit = bit(mark.square());
      return player() == 0 ? new Board(crosses | bit, noughts) : new Board(crosses, noughts | bit);
    }

    /** 1 if the player has three in a row, -1 if the other has, and otherwise 0. */
    public double score(int player) {
      for (int line : LINES) {
        if ((marks(player) & line) == line || (marks(1 - player) & line) == line) {
          return (marks(player) & line) == line ? 1 : -1;
        }
      }
      return 0;
    }

    /** How many lines the other player has not blocked. */
    double openLines(int player) {
      return IntStream.of(LINES).filter(line -> (marks(1 - player) & line) == 0).count();
    }

    private int marks(int player) {
      return player == 0 ? crosses : noughts;
    }

    private static int bit(int square) {
      return 1 << (square - 1);
    }

    @Override
    public String toString() {
      StringBuilder text = new StringBuilder();
      for (int square = 1; square <= 9; square++) {
        boolean isCross = (crosses & bit(square)) != 0;
        text.append(isCross ? "X" : (noughts & bit(square)) != 0 ? "O" : square);
        text.append(square % 3 == 0 ? '\n' : ' ');
      }
      return text.toString().strip();
    }
  }

  @Override
  public Board start(RandomGenerator random) {
    return Board.EMPTY;
  }

  @Override
  public double result(Board end, int player) {
    return end.score(player);
  }

  @Override
  public Optional<Payoff<Board>> evaluation() {
    return Optional.of(Board::openLines);
  }

  @Override
  public String description() {
    return "three in a row, from its rules alone";
  }
}
