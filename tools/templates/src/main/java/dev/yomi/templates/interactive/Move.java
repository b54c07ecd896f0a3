package dev.yomi.templates.interactive;

import dev.yomi.search.Action;

/**
 * REPLACE with your problem's moves. A move's {@code toString} is the answer that the judge takes.
 * In the placeholder it is the number of a pile, or on chance's turn of a card.
 */
record Move(int number) implements Action {
  @Override
  public String toString() {
    return Integer.toString(number);
  }
}
