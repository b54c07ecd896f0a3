package dev.yomi.search;

import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Connect Four on bitboards, seven bits a column, scored as in Pascal Pons's test sets. */
record ConnectFour(long mover, long stones)
    implements TurnBased<ConnectFour, ConnectFour.Drop>, Keyed {
  record Drop(int column) implements Action {}

  private static final Drop[] CENTRE_FIRST =
      IntStream.of(3, 2, 4, 1, 5, 0, 6).mapToObj(Drop::new).toArray(Drop[]::new);

  /** The position after these columns, counted from 1. */
  static ConnectFour after(String columns) {
    var board = new ConnectFour(0, 0);
    for (char column : columns.toCharArray()) {
      board = board.apply(new Drop(column - '1'));
    }
    return board;
  }

  @Override
  public void forEachAction(Consumer<? super Drop> consumer) {
    if (!isLost()) {
      for (Drop drop : CENTRE_FIRST) {
        if ((stones & 32L << 7 * drop.column()) == 0) {
          consumer.accept(drop);
        }
      }
    }
  }

  @Override
  public ConnectFour apply(Drop drop) {
    return new ConnectFour(mover ^ stones, stones | stones + (1L << 7 * drop.column()));
  }

  @Override
  public int player() {
    return Long.bitCount(stones) % 2;
  }

  @Override
  public long key() {
    return mover + stones;
  }

  double score(int player) {
    int win = isLost() ? 22 - Long.bitCount(mover ^ stones) : 0;
    return player == player() ? -win : win;
  }

  private boolean isLost() {
    return (fours(1) | fours(6) | fours(7) | fours(8)) != 0;
  }

  private long fours(int step) {
    long theirs = mover ^ stones;
    long pairs = theirs & theirs >>> step;
    return pairs & pairs >>> 2 * step;
  }
}
