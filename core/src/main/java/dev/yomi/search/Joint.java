package dev.yomi.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable position in a game where any number of players choose their actions at the same
 * time, and chance may follow. A side with several units makes each unit a player. {@link
 * JointSearch} searches it.
 *
 * <p>A search recognises an action in another position by {@code equals}, so an enum or a record
 * fits. States are never compared.
 *
 * @param <S> the implementing class
 */
public interface Joint<S extends Joint<S, A>, A extends Action> {
  /** How many players there are, those who are out included: 1 or more, and the same all game. */
  int players();

  /**
   * The side that a player is on, counted from 0 and the same all game. The players of a side share
   * a payoff: a {@link Payoff} is asked about sides. By default each player is their own side.
   */
  default int side(int player) {
    return player;
  }

  /**
   * Offers each legal action of a player once, always in the same order. A player who is out, for
   * good or for a turn, has none. The game is over when nobody has any.
   */
  void forEachAction(int player, Consumer<? super A> consumer);

  /**
   * Returns the position after one turn. It changes neither this position nor the list, and the
   * same actions and the same draws give the same result.
   *
   * @param actions by player, one of the actions offered, or null for a player who has none; a
   *     search reuses the list, so do not keep it
   * @param chance the only source of randomness
   */
  S apply(List<@Nullable A> actions, RandomGenerator chance);

  /** A player's legal actions, in a new list. */
  static <A extends Action> List<A> actionsOf(Joint<?, A> state, int player) {
    List<A> actions = new ArrayList<>();
    state.forEachAction(player, actions::add);
    return actions;
  }
}
