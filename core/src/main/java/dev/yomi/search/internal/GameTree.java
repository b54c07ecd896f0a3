package dev.yomi.search.internal;

import java.util.List;
import java.util.function.Predicate;

/**
 * A game with turns as one search sees it, for work that is seldom done.
 *
 * @param <S> the states, or a reversible position
 * @param <A> the actions
 */
public interface GameTree<S, A> {
  int player(S state);

  /** The actions that the search may try, in a list that later calls leave alone. */
  List<A> actions(S state);

  double payoff(S state, int player);

  /** Asks a question about a child. A reversible position is put back afterwards. */
  boolean afterPlaying(S state, A action, Predicate<S> question);
}
