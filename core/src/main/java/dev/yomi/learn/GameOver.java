package dev.yomi.learn;

import dev.yomi.search.State;
import java.util.function.Consumer;

/** Tells whether a state has no action, without allocating. */
final class GameOver implements Consumer<Object> {
  private boolean over;

  boolean at(State<?, ?> state) {
    over = true;
    state.forEachAction(this);
    return over;
  }

  @Override
  public void accept(Object action) {
    over = false;
  }
}
