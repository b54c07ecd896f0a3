package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.mcts.MonteCarloEngine;
import dev.yomi.search.internal.mcts.MonteCarloTask;

/**
 * Monte Carlo tree search for simultaneous moves. In each position both players keep statistics of
 * their own actions and choose by UCB1, neither seeing what the other picks.
 *
 * <pre>{@code
 * var duct = DecoupledUctSearch.builder().playoutDepth(8).build(); // keep it, on one thread
 * Decision<Move> decision = duct.from(duel, 0).maximizing(Duel::score).seed(7).search(budget);
 * }</pre>
 *
 * <p>The decision is the player's most visited action, as in {@link MonteCarloTreeSearch}. Where
 * being predictable loses, draw an action by {@link Decision#share} instead; those shares need not
 * converge to an equilibrium. The payoffs need not sum to zero. States are never compared. The
 * principal variation holds the player's own actions, turn by turn.
 *
 * <p>It is {@link JointSearch#decoupled} for one of two players. See there for more players,
 * several units or chance.
 */
public final class DecoupledUctSearch {
  private final MonteCarloEngine engine;

  private DecoupledUctSearch(MonteCarloEngine engine) {
    this.engine = engine.withSharedTree();
  }

  /** Starts a query on behalf of player 0 or 1. */
  public <S extends Simultaneous<S, A>, A extends Action> MonteCarloQuery<S, A> from(
      S root, int player) {
    Require.nonNull("root", root);
    Require.that(player == 0 || player == 1, "player must be 0 or 1, but is " + player);
    MonteCarloTask<S, A> task = MonteCarloTask.ofPair(engine, root);
    return new MonteCarloQuery<>(task, budget -> engine.joint(task, budget.meter()).get(player));
  }

  /** An engine with the default settings. */
  public static DecoupledUctSearch create() {
    return builder().build();
  }

  /** Starts on an engine with settings of your own. */
  public static MonteCarloBuilder<DecoupledUctSearch> builder() {
    return new MonteCarloBuilder<>(DecoupledUctSearch::new);
  }
}
