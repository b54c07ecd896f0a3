package connect4;

import dev.yomi.search.Action;

record Move(int column) implements Action {
  @Override
  public String toString() {
    return Integer.toString(column);
  }
}
