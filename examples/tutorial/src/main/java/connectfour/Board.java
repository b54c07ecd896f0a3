package connectfour;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Keys;
import dev.yomi.search.TurnBased;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The rules. Each player's stones are a set of bits, and X moves first. */
record Board(long x, long o) implements TurnBased<Board, Board.Drop>, Keyed {
  record Drop(int column) implements Action {}

  static final int COLUMNS = 7;
  static final int ROWS = 6;
  static final Board EMPTY = new Board(0, 0);

  // A column is seven bits, bottom first. The seventh stays empty, so no line wraps around.
  private static final int STRIDE = ROWS + 1;
  private static final int[] DIRECTIONS = {1, STRIDE - 1, STRIDE, STRIDE + 1};
  private static final List<Drop> CENTRE_FIRST =
      Stream.of(3, 2, 4, 1, 5, 0, 6).map(Drop::new).toList();

  static long cell(int column, int row) {
    return 1L << (column * STRIDE + row);
  }

  @Override
  public int player() {
    return Long.bitCount(x | o) % 2;
  }

  @Override
  public void forEachAction(Consumer<? super Drop> consumer) {
    if (result(0) != 0) {
      return; // somebody has four in a row
    }
    for (Drop drop : CENTRE_FIRST) {
      if (((x | o) & cell(drop.column(), ROWS - 1)) == 0) {
        consumer.accept(drop);
      }
    }
  }

  @Override
  public Board apply(Drop drop) {
    // Adding the bottom cell carries up through the column's stones, to its first empty cell.
    long stone = ((x | o) + cell(drop.column(), 0)) & ~(x | o);
    return player() == 0 ? new Board(x | stone, o) : new Board(x, o | stone);
  }

  @Override
  public long key() {
    return Keys.combine(x, o);
  }

  long stones(int player) {
    return player == 0 ? x : o;
  }

  /** 1 if the player has won, -1 if the other has, and otherwise 0. */
  int result(int player) {
    return Integer.signum(lines(player, 4) - lines(1 - player, 4));
  }

  /** How many straight lines of this length the player's stones make. */
  int lines(int player, int length) {
    int count = 0;
    for (int direction : DIRECTIONS) {
      long starts = stones(player);
      for (int i = 1; i < length; i++) {
        starts &= starts >>> direction;
      }
      count += Long.bitCount(starts);
    }
    return count;
  }
}
