package dev.yomi.search;

import dev.yomi.search.internal.Require;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A position in a game where one player moves at a time.
 *
 * <p>Chance is a player too. When a random event such as a roll is due, {@link #player} returns
 * {@link #CHANCE} and {@code forEachAction} offers each outcome once.
 *
 * @param <S> the implementing class
 */
public interface TurnBased<S extends TurnBased<S, A>, A extends Action> extends State<S, A> {
  /**
   * The player whose actions are the outcomes of chance. It has no payoff, no filter applies to it,
   * and a search cannot start on its turn.
   */
  int CHANCE = Integer.MIN_VALUE;

  /**
   * The player to move, counted from 0, or {@link #CHANCE}. A player may move several times in a
   * row.
   */
  int player();

  /**
   * How likely an outcome is, in proportion to the others that this position offers: a finite
   * number above 0. The weights need not sum to 1, and by default all are equal. It is asked only
   * when {@link #CHANCE} is to move.
   */
  default double chanceWeight(A outcome) {
    return 1;
  }

  /**
   * Whether all players are partners with one score, so that a search for one player, such as a
   * beam, may choose the moves of all. By default they are not, and such a search refuses the game
   * at another player's turn. It always refuses {@link #CHANCE}.
   */
  default boolean isCooperative() {
    return false;
  }

  /**
   * Plays chance's turns, each outcome by its weight, until a player is to move or the game is
   * over. Any other position is returned as it is.
   */
  static <S extends TurnBased<S, A>, A extends Action> S afterChance(
      S state, RandomGenerator random) {
    Require.nonNull("random", random);
    S position = state;
    while (position.player() == CHANCE) {
      List<A> outcomes = State.actionsOf(position);
      if (outcomes.isEmpty()) {
        break;
      }
      double[] cumulative = new double[outcomes.size()];
      double total = 0;
      for (int at = 0; at < cumulative.length; at++) {
        A outcome = outcomes.get(at);
        total +=
            Require.chanceWeight(position.chanceWeight(outcome), outcome, position)
                / cumulative.length;
        cumulative[at] = total;
      }
      double point = random.nextDouble() * total;
      int drawn = 0;
      while (drawn < cumulative.length - 1 && cumulative[drawn] <= point) {
        drawn++;
      }
      position = position.apply(outcomes.get(drawn));
    }
    return position;
  }
}
