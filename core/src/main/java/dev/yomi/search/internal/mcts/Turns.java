package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Meter;
import dev.yomi.search.TurnBased;
import org.jspecify.annotations.Nullable;

/** What {@link UctLoop} shares with {@link SampledWorlds}, which cannot name a copy of it. */
abstract class Turns<S extends TurnBased<S, A>, A extends Action> extends Simulations<S, A> {
  final Offered<A> offered = new Offered<>();
  final Chance chance = new Chance();

  Turns(MonteCarloTask<S, A> task, Meter meter) {
    super(task, meter);
  }

  /** Lists a state's allowed actions in {@link #offered}, and returns whether the game goes on. */
  abstract boolean list(S state);

  /**
   * Plays on from where the tree ends. Returns the state reached, or null if the budget ran out.
   */
  abstract @Nullable S playOut(S leaf);

  /** Makes room for the payoffs of the player to move, who is not chance. */
  final void admit(int player, S state) {
    if (player < 0) {
      throw new IllegalArgumentException(
          "player() must be 0 or more, or CHANCE, but is " + player + " at " + state);
    }
    payoffs.admit(player);
  }
}
