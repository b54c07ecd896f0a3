package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.mcts.MonteCarloEngine;

/**
 * Monte Carlo tree search (UCT) for games with turns and any number of players. It needs no
 * evaluation, only the result of a finished game.
 *
 * <pre>{@code
 * var uct = MonteCarloTreeSearch.create(); // owns its tree: keep it, on one thread
 * Decision<Column> decision = uct.from(board).maximizing(Board::score).seed(7).search(budget);
 * }</pre>
 *
 * <p>The decision is the most visited action, with its mean payoff; a tie goes to the better mean,
 * then to the seed. The same seed and children budget give the same decision on every machine.
 * States are never compared, so they need neither {@code equals} nor a key. The depth in the
 * statistics is the tree's.
 */
public final class MonteCarloTreeSearch {
  private final MonteCarloEngine engine;

  private MonteCarloTreeSearch(MonteCarloEngine engine) {
    this.engine = engine;
  }

  /** Starts a query on behalf of the player to move. */
  public <S extends TurnBased<S, A>, A extends Action> MonteCarloQuery<S, A> from(S root) {
    Require.nonNull("root", root);
    return new MonteCarloQuery<S, A>(root, root.player(), engine::uct);
  }

  /** An engine with the default settings. */
  public static MonteCarloTreeSearch create() {
    return builder().build();
  }

  /** Starts on an engine with settings of your own. */
  public static MonteCarloBuilder<MonteCarloTreeSearch> builder() {
    return new MonteCarloBuilder<>(MonteCarloTreeSearch::new);
  }
}
