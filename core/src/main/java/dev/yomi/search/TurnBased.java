package dev.yomi.search;

/**
 * A position in a game where one player moves at a time.
 *
 * @param <S> the implementing class
 * @param <A> its actions
 */
public interface TurnBased<S extends TurnBased<S, A>, A extends Action> extends State<S, A> {
  /** The player to move, counted from 0. A player may move several times in a row. */
  int player();
}
