package dev.yomi.examples.uttt;

import dev.yomi.search.Action;

/**
 * Marks a cell. The nine boards, and the nine cells of each, are numbered row by row from 0. There
 * is one object for each move, so listing moves allocates nothing.
 */
public final class Move implements Action {
  private static final Move[] ALL = new Move[81];

  static {
    for (int index = 0; index < 81; index++) {
      ALL[index] = new Move(index);
    }
  }

  private final int board;
  private final int cell;

  // The cell as a set of one; see Cells.
  final long low;
  final int high;

  private Move(int index) {
    board = index / 9;
    cell = index % 9;
    low = Cells.low(board, 1 << cell);
    high = Cells.high(board, 1 << cell);
  }

  /** The move whose {@link #index} this is. */
  public static Move of(int index) {
    return ALL[index];
  }

  public static Move of(int board, int cell) {
    return ALL[9 * board + cell];
  }

  /** The move at a row and a column of the whole grid, each from 0 to 8. */
  public static Move at(int row, int column) {
    return of(row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
  }

  /** The board, from 0 to 8. */
  public int board() {
    return board;
  }

  /** The cell within the board, from 0 to 8. */
  public int cell() {
    return cell;
  }

  /** Nine times the board, plus the cell: from 0 to 80. */
  public int index() {
    return 9 * board + cell;
  }

  /** The row in the whole grid. */
  public int row() {
    return board / 3 * 3 + cell / 3;
  }

  /** The column in the whole grid. */
  public int column() {
    return board % 3 * 3 + cell % 3;
  }

  /** The row and the column, as the judge reads them. */
  @Override
  public String toString() {
    return row() + " " + column();
  }
}
