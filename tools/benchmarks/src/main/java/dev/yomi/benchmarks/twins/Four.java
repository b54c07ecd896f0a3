package dev.yomi.benchmarks.twins;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.TurnBased;
import java.util.function.Consumer;

/**
 * Connect Four with the knowledge that {@code alphabeta.cpp} lists. A column takes seven bits, the
 * lowest at the bottom and the highest always empty.
 *
 * @param mine the stones of the player to move
 * @param safe the cells that can be played without letting the opponent win at once
 */
public record Four(long mine, long taken, long safe, int stones)
    implements TurnBased<Four, Four.Column>, Keyed {
  static final long BOTTOM = 0x40810204081L;
  static final int[] CENTRE_FIRST = {3, 2, 4, 1, 5, 0, 6};
  private static final long BOARD = BOTTOM * 63;
  private static final Column[] COLUMNS = new Column[7];

  /** A column's cells, and how near the centre it is. */
  public record Column(long cells, int centrality) implements Action {}

  static {
    for (int rank = 0; rank < 7; rank++) {
      COLUMNS[CENTRE_FIRST[rank]] = new Column(63L << (7 * CENTRE_FIRST[rank]), 7 - rank);
    }
  }

  /** The position after these columns, counted from 1. */
  public static Four after(String columns) {
    Four position = new Four(0, 0, BOTTOM, 0);
    for (int i = 0; i < columns.length(); i++) {
      position = position.play((position.taken + BOTTOM) & COLUMNS[columns.charAt(i) - '1'].cells);
    }
    return position;
  }

  /** The empty cells that would give these stones four in a row. */
  static long winningCells(long stones, long taken) {
    long upwards = (stones << 1) & (stones << 2) & (stones << 3);
    return (upwards | along(stones, 6) | along(stones, 7) | along(stones, 8)) & (BOARD ^ taken);
  }

  private static long along(long stones, int step) {
    long below = stones << step;
    long above = stones >>> step;
    return (below & (stones << (2 * step)) & ((stones << (3 * step)) | above))
        | (above & (stones >>> (2 * step)) & ((stones >>> (3 * step)) | below));
  }

  /** The cells that can be played without letting these stones win at once. */
  static long safeCells(long theirs, long taken) {
    long playable = (taken + BOTTOM) & BOARD;
    long threats = winningCells(theirs, taken);
    long forced = playable & threats;
    long moves = (forced & (forced - 1)) != 0 ? 0 : forced != 0 ? forced : playable;
    return moves & ~(threats >>> 1);
  }

  private Four play(long cell) {
    return new Four(mine ^ taken, taken | cell, safeCells(mine | cell, taken | cell), stones + 1);
  }

  boolean winsAtOnce() {
    return (winningCells(mine, taken) & (taken + BOTTOM)) != 0;
  }

  @Override
  public int player() {
    return stones & 1;
  }

  @Override
  public void forEachAction(Consumer<? super Column> consumer) {
    for (long cells = stones < 40 ? safe : 0; cells != 0; cells &= cells - 1) {
      consumer.accept(COLUMNS[Long.numberOfTrailingZeros(cells) / 7]);
    }
  }

  @Override
  public Four apply(Column column) {
    return play(safe & column.cells);
  }

  @Override
  public long key() {
    return mine + taken;
  }

  /** The result if the player to move has no safe move, and otherwise 0. */
  public double score(int player) {
    int value = safe == 0 ? -(42 - stones) / 2 : 0;
    return player == player() ? value : -value;
  }

  /**
   * The most that a player can get: the mover cannot win at once, nor lose at once unless stuck.
   */
  public double most(int player) {
    if (safe == 0 || stones >= 40) {
      return score(player);
    }
    return (41 - stones - (player ^ player())) >> 1;
  }

  /** Moves that leave more winning cells come first, then those nearer the centre. */
  public double priority(Column column) {
    return 8 * Long.bitCount(winningCells(mine | (safe & column.cells), taken)) + column.centrality;
  }
}
