package connect4;

import dev.yomi.search.TurnBased;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Each player's stones are a set of bits, and X moves first. */
record Position(long x, long o) implements TurnBased<Position, Move> {
  static final int PLAYERS = 2;

  // A column is seven bits, bottom first. The seventh stays empty, so no line wraps around.
  private static final int[] DIRECTIONS = {1, 6, 7, 8};
  private static final List<Move> CENTRE_FIRST =
      Stream.of(3, 2, 4, 1, 5, 0, 6).map(Move::new).toList();

  static long cell(int column, int row) {
    return 1L << (column * 7 + row);
  }

  static Position start(long seed) {
    Position position = new Position(0, 0);
    for (int column : new SplittableRandom(seed).ints(4, 0, 7).toArray()) {
      position = position.apply(new Move(column));
    }
    return position;
  }

  @Override
  public int player() {
    return Long.bitCount(x | o) % 2;
  }

  @Override
  public void forEachAction(Consumer<? super Move> consumer) {
    if (score(1 - player()) > 0) {
      return; // somebody has four in a row
    }
    for (Move move : CENTRE_FIRST) {
      if (((x | o) & cell(move.column(), 5)) == 0) {
        consumer.accept(move);
      }
    }
  }

  @Override
  public Position apply(Move move) {
    // Adding the bottom cell carries up through the column's stones, to its first empty cell.
    long stone = ((x | o) + cell(move.column(), 0)) & ~(x | o);
    return player() == 0 ? new Position(x | stone, o) : new Position(x, o | stone);
  }

  int score(int seat) {
    return lines(seat, 4) > 0 ? 1 : 0;
  }

  /** Shorter lines promise a win, and together stay well below one. */
  double prospects(int seat) {
    return (lines(seat, 2) + 3 * lines(seat, 3)) / 200.0;
  }

  private int lines(int seat, int length) {
    int count = 0;
    for (int direction : DIRECTIONS) {
      long starts = seat == 0 ? x : o;
      for (int i = 1; i < length; i++) {
        starts &= starts >>> direction;
      }
      count += Long.bitCount(starts);
    }
    return count;
  }
}
