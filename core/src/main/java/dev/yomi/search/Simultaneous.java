package dev.yomi.search;

import java.util.function.Consumer;

/**
 * An immutable position in a game where players 0 and 1 choose their actions at the same time.
 *
 * @param <S> the implementing class
 * @param <A> its actions
 */
public interface Simultaneous<S extends Simultaneous<S, A>, A extends Action> {
  /** Offers each legal action of a player once. The game is over when either player has none. */
  void forEachAction(int player, Consumer<? super A> consumer);

  /** Returns the position after player 0 plays {@code first} and player 1 {@code second}. Pure. */
  S apply(A first, A second);
}
