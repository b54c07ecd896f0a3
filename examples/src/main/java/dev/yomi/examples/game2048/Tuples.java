package dev.yomi.examples.game2048;

import dev.yomi.learn.Features;
import java.util.function.IntConsumer;

/**
 * The features of a board: for each group of four cells in a line or a square, which tiles it
 * holds. Such a group is an n-tuple. The board is looked at in all eight orientations, so that
 * groups which are mirror images share their weights, and five shapes are enough.
 */
final class Tuples {
  private static final int PATTERNS = 1 << 16;

  static final Features<Tiles> ALL = Features.of(5 * PATTERNS, Tuples::list);

  private Tuples() {}

  private static void list(Tiles tiles, IntConsumer on) {
    long board = tiles.board();
    for (int orientation = 0; orientation < 8; orientation++) {
      on.accept((int) board & 0xFFFF);
      on.accept(PATTERNS + ((int) (board >>> 16) & 0xFFFF));
      on.accept(2 * PATTERNS + square(board, 0));
      on.accept(3 * PATTERNS + square(board, 1));
      on.accept(4 * PATTERNS + square(board, 5));
      board = orientation % 2 == 0 ? Boards.mirror(board) : Boards.transpose(board);
    }
  }

  /** The ranks in the square of two by two whose top left corner is this cell. */
  private static int square(long board, int cell) {
    int rows = (int) (board >>> (4 * cell));
    return (rows & 0xFF) | ((rows >>> 8) & 0xFF00);
  }
}
