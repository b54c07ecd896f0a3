package dev.yomi.examples.uttt;

/**
 * Sets of cells as bits. The cells of one board are nine bits, row by row, and so are the boards of
 * the grid. All 81 cells take two words: boards 0 to 6 fill a low {@code long}, nine bits each, and
 * boards 7 and 8 the first 18 bits of a high {@code int}.
 */
public final class Cells {
  /** All nine cells of a board. */
  public static final int ALL = 511;

  // In octal a digit is a row: three rows, three columns and two diagonals.
  private static final int[] LINES = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
  private static final boolean[] HAS_LINE = new boolean[ALL + 1];
  private static final byte[] NTH = new byte[(ALL + 1) * 16];
  // By board, its cells in each word. Past the ninth board they are empty.
  private static final long[] LOW = new long[16];
  private static final int[] HIGH = new int[16];

  static {
    for (int set = 0; set <= ALL; set++) {
      for (int line : LINES) {
        HAS_LINE[set] |= (set & line) == line;
      }
      for (int rest = set, n = 0; rest != 0; rest &= rest - 1) {
        NTH[16 * set + n++] = (byte) Integer.numberOfTrailingZeros(rest);
      }
    }
    for (int board = 0; board < 9; board++) {
      LOW[board] = low(board, ALL);
      HIGH[board] = high(board, ALL);
    }
  }

  private Cells() {}

  /** Whether three of these nine cells are in a line. */
  public static boolean hasLine(int set) {
    return HAS_LINE[set & ALL];
  }

  /** The cell that has n others of the set before it. */
  public static int nth(int set, int n) {
    return NTH[(16 * set + n) & (NTH.length - 1)];
  }

  /** One board's part of a set of all 81 cells, without a branch. */
  static int ofBoard(int board, long low, int high) {
    return (int) ((low & LOW[board & 15]) >>> (9 * board))
        | ((high & HIGH[board & 15]) >>> (9 * board - 63));
  }

  /** The low word of a set of one board's cells. */
  static long low(int board, int set) {
    return board < 7 ? (long) set << (9 * board) : 0;
  }

  /** The high word of a set of one board's cells. */
  static int high(int board, int set) {
    return board < 7 ? 0 : set << (9 * board - 63);
  }
}
