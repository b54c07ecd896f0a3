package dev.yomi.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * An immutable position in a game. A record with these two methods works with every single-player
 * search.
 *
 * <p>Two states are the same position when they are {@code equals}, unless they are {@link Keyed},
 * which is faster. Keep a bot's weights and a line's score out of the state: with them inside, two
 * lines to one position are no longer seen as duplicates.
 *
 * @param <S> the implementing class
 */
public interface State<S extends State<S, A>, A extends Action> {
  /** Offers each legal action once, always in the same order. None means the game is over. */
  void forEachAction(Consumer<? super A> consumer);

  /**
   * Returns the position after a legal action. It must be pure: a search may call it again rather
   * than store the result. It is fastest when it has a single {@code new}.
   */
  S apply(A action);

  /** A state's legal actions, in a new list. */
  static <A extends Action> List<A> actionsOf(State<?, A> state) {
    List<A> actions = new ArrayList<>();
    state.forEachAction(actions::add);
    return actions;
  }
}
