package dev.yomi.templates.turns;

import dev.yomi.search.Action;

/**
 * REPLACE with your game's moves, as an enum or a record. A move's {@code toString} is the answer
 * that the judge takes. The placeholder is a step on a board of 8 by 8 cells, numbered row by row.
 */
public enum Move implements Action {
  UP,
  RIGHT,
  DOWN,
  LEFT;

  /** The cell to which this step leads, or -1 if it leaves the board. */
  public int from(int cell) {
    return switch (this) {
      case UP -> cell < 8 ? -1 : cell - 8;
      case RIGHT -> cell % 8 == 7 ? -1 : cell + 1;
      case DOWN -> cell >= 56 ? -1 : cell + 8;
      case LEFT -> cell % 8 == 0 ? -1 : cell - 1;
    };
  }
}
