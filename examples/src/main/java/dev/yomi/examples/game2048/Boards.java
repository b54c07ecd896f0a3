package dev.yomi.examples.game2048;

/**
 * Boards of 4 by 4 cells in a {@code long}, row by row from the lowest bits. A cell's four bits
 * hold its tile's rank: 0 if it is empty, 1 for a 2, 2 for a 4, and so on up to 32,768.
 */
final class Boards {
  static final int HIGHEST_RANK = 15;

  // By row: what sliding it left makes of it, and the points that this earns.
  private static final char[] SLID = new char[1 << 16];
  private static final int[] POINTS = new int[1 << 16];

  static {
    for (int row = 0; row < SLID.length; row++) {
      int filled = 0;
      int unmerged = 0;
      int slid = 0;
      for (int column = 0; column < 4; column++) {
        int rank = rank(row, column);
        if (rank > 0 && rank == unmerged && rank < HIGHEST_RANK) {
          slid += 1 << (4 * (filled - 1));
          POINTS[row] += 2 << rank;
          unmerged = 0;
        } else if (rank > 0) {
          slid |= rank << (4 * filled++);
          unmerged = rank;
        }
      }
      SLID[row] = (char) slid;
    }
  }

  private Boards() {}

  static int rank(long board, int cell) {
    return (int) (board >>> (4 * cell)) & 15;
  }

  /** The number on a cell's tile, or 0. */
  static int tile(long board, int cell) {
    return (1 << rank(board, cell)) & ~1;
  }

  static long slide(long board, Step.Slide slide) {
    return switch (slide) {
      case LEFT -> slideLeft(board);
      case RIGHT -> mirror(slideLeft(mirror(board)));
      case UP -> transpose(slideLeft(transpose(board)));
      case DOWN -> transpose(mirror(slideLeft(mirror(transpose(board)))));
    };
  }

  /** The sum of the tiles that a slide makes by merging. Opposite slides earn the same. */
  static int points(long board, Step.Slide slide) {
    long rows = slide == Step.Slide.UP || slide == Step.Slide.DOWN ? transpose(board) : board;
    int points = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 16) {
      points += POINTS[(int) (rows >>> shift) & 0xFFFF];
    }
    return points;
  }

  private static long slideLeft(long board) {
    long slid = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 16) {
      slid |= (long) SLID[(int) (board >>> shift) & 0xFFFF] << shift;
    }
    return slid;
  }

  /** Reverses each row. */
  static long mirror(long board) {
    return swap(swap(board, 0x0F0F0F0F0F0F0F0FL, 4), 0x00FF00FF00FF00FFL, 8);
  }

  /**
   * Turns rows into columns: within each quarter of the board, and then the quarters themselves.
   */
  static long transpose(long board) {
    return swap(swap(board, 0x0000F0F00000F0F0L, 12), 0x00000000FF00FF00L, 24);
  }

  /** Swaps the bits of a mask with those that lie this far above them. */
  private static long swap(long bits, long mask, int distance) {
    long differing = (bits ^ (bits >>> distance)) & mask;
    return bits ^ differing ^ (differing << distance);
  }
}
