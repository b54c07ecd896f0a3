package dev.yomi.search.proving;

import dev.yomi.search.Action;

/** An edge of a problem's graph. Its weight is its cost, its reward or its odds. */
record Move(Node from, Node to, double weight) implements Action {
  @Override
  public double cost() {
    return weight;
  }

  @Override
  public String toString() {
    return "to " + to;
  }
}
