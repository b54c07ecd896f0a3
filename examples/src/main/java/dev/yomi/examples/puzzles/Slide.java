package dev.yomi.examples.puzzles;

import dev.yomi.search.Action;
import java.util.function.Consumer;

/** Where the blank of a sliding puzzle moves. */
public enum Slide implements Action {
  /** Towards the top row. */
  UP(0, -1),
  /** Towards the first column. */
  LEFT(-1, 0),
  /** Towards the last column. */
  RIGHT(1, 0),
  /** Towards the bottom row. */
  DOWN(0, 1);

  private static final Slide[] ALL = values();

  private final int dx;
  private final int dy;

  Slide(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  int offset(int side) {
    return dy * side + dx;
  }

  static void forEach(int side, int blank, Consumer<? super Slide> consumer) {
    int row = blank / side;
    int column = blank - row * side;
    for (Slide slide : ALL) {
      int x = column + slide.dx;
      int y = row + slide.dy;
      if (x >= 0 && x < side && y >= 0 && y < side) {
        consumer.accept(slide);
      }
    }
  }
}
