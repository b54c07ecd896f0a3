package dev.yomi.examples.coins;

import dev.yomi.search.Action;

/** A step on the board, written by its letter. */
public enum Direction implements Action {
  /** Up. */
  U(0, -1),
  /** Down. */
  D(0, 1),
  /** Left. */
  L(-1, 0),
  /** Right. */
  R(1, 0);

  final int dx;
  final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }
}
