package dev.yomi.search.proving;

import dev.yomi.search.Reversible;
import java.util.function.Consumer;

/** Any problem as a position that changes in place. */
final class Board implements Reversible<Move> {
  private Node node;

  Board(Node start) {
    node = start;
  }

  Node node() {
    return node;
  }

  @Override
  public void forEachAction(Consumer<? super Move> consumer) {
    node.forEachAction(consumer);
  }

  @Override
  public void perform(Move move) {
    node = node.apply(move);
  }

  @Override
  public void undo(Move move) {
    if (move.to() != node) {
      throw new AssertionError(move + " was not the last move before " + node);
    }
    node = move.from();
  }

  @Override
  public long key() {
    return node.id();
  }
}
