package dev.yomi.check;

import dev.yomi.search.Action;
import java.util.ArrayList;
import java.util.List;

/**
 * The way to a position.
 *
 * @param luck seeds the world in which it starts, and what is drawn there
 */
record Route<A extends Action>(long luck, List<Move<A>> moves) {
  Route<A> first(int length) {
    return new Route<>(luck, moves.subList(0, length));
  }

  Route<A> without(int from, int count) {
    List<Move<A>> rest = new ArrayList<>(moves);
    rest.subList(from, from + count).clear();
    return new Route<>(luck, rest);
  }
}
