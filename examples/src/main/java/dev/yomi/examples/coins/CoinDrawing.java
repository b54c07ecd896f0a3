package dev.yomi.examples.coins;

import dev.yomi.game.Drawing;
import java.util.Arrays;

/** The board of the replay page, on which a walk is drawn a step at a time. */
final class CoinDrawing {
  private static final double CELL = 12;
  private static final int FLOOR = 0x161A27;
  private static final int GOLD = 0xC9A94A;
  private static final int ROUTE = 0x4CC3FF;

  private final int side;
  private final int[] piles;
  private final Drawing board;
  private int walker;
  private long coins;

  CoinDrawing(int side, int[] piles, int start) {
    this.side = side;
    this.piles = piles.clone();
    this.walker = start;
    board = new Drawing(side * CELL, side * CELL);
    board.rect(0, 0, side * CELL, side * CELL).rounded(6).fill(FLOOR);
    double largest = Math.max(1, Arrays.stream(piles).max().orElse(0));
    for (int cell = 0; cell < piles.length; cell++) {
      board
          .circle(x(cell), y(cell), 0.45 * CELL * piles[cell] / largest)
          .fill(GOLD)
          .tooltip(cell % side + " " + cell / side + ": " + piles[cell]);
    }
    board.circle(x(start), y(start), 0.4 * CELL).stroke(ROUTE, 2).tooltip("the start");
  }

  /** Walks to a neighbouring cell, and paints over the pile taken there. */
  void stepTo(int cell) {
    if (piles[cell] > 0) {
      board.circle(x(cell), y(cell), CELL / 2).fill(FLOOR);
    }
    board.line(x(walker), y(walker), x(cell), y(cell)).stroke(ROUTE, 2.5);
    coins += piles[cell];
    piles[cell] = 0;
    walker = cell;
  }

  long coins() {
    return coins;
  }

  /** The board so far, with the walker on top. */
  Drawing picture() {
    var picture = new Drawing(side * CELL, side * CELL);
    picture.place(0, 0, board);
    picture
        .circle(x(walker), y(walker), 0.6 * CELL)
        .fill(0xFFFFFF)
        .stroke(ROUTE, 3)
        .tooltip("the walker, at " + walker % side + " " + walker / side);
    return picture;
  }

  private double x(int cell) {
    return (cell % side + 0.5) * CELL;
  }

  private double y(int cell) {
    int row = cell / side;
    return (row + 0.5) * CELL;
  }
}
