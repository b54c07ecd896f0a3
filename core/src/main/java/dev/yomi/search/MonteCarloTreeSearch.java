package dev.yomi.search;

import dev.yomi.search.internal.mcts.MonteCarloEngine;
import dev.yomi.search.internal.mcts.MonteCarloTask;
import dev.yomi.search.internal.mcts.TreeReuse;

/**
 * Monte Carlo tree search (UCT) for games with turns and any number of players. It needs no
 * evaluation, only the result of a finished game.
 *
 * <pre>{@code
 * var uct = MonteCarloTreeSearch.create(); // owns its tree: reuse it, on one thread
 * Decision<Column> decision = uct.from(board).maximizing(Board::score).seed(7).search(budget);
 * }</pre>
 *
 * <p>The decision is the most visited action, with its mean payoff. When simulations are mostly
 * won, or positions repeat, part of the budget goes to an exact search for the quickest forced win,
 * which is played if it is found. That search is faster on states that are {@link Keyed} or have
 * {@code equals}. The same seed and children budget give the same decision on every machine. The
 * depth in the statistics is the tree's. {@linkplain TurnBased#CHANCE Chance} is sampled by its
 * weights, and the principal variation ends where chance moves.
 */
public final class MonteCarloTreeSearch implements TurnBasedSearch {
  private final MonteCarloEngine engine;

  private MonteCarloTreeSearch(MonteCarloEngine engine) {
    this.engine = engine;
  }

  @Override
  public <S extends TurnBased<S, A>, A extends Action> MonteCarloQuery<S, A> from(S root) {
    MonteCarloTask<S, A> task = new MonteCarloTask<>(engine, root);
    return new MonteCarloQuery<>(task, budget -> engine.uct(task, budget.monteCarloMeter()));
  }

  /**
   * Like {@link #from}, but starts with what this engine's last search learned about the position,
   * if it was that search's root or lay no further down than this player's next turn. Otherwise it
   * starts afresh, as it does after any move if the engine has a {@code depth}, since the horizon
   * has moved. States are compared by {@link Keyed} or {@code equals}, and each one looked at draws
   * a child. The payoff, the filters and the priors must mean what they meant last time.
   *
   * <p>The decision then depends on earlier turns, and its candidates' visits include theirs. The
   * budget's trace says so, and an echoed turn is played again exactly only after the turns before
   * it; played alone, it says that they are missing.
   */
  public <S extends TurnBased<S, A>, A extends Action> MonteCarloQuery<S, A> continuingFrom(
      S root) {
    MonteCarloTask<S, A> task = new MonteCarloTask<>(engine, root);
    TreeReuse kept = new TreeReuse();
    task.kept = kept;
    return new MonteCarloQuery<>(
        task,
        budget -> {
          kept.inherited = 0;
          try {
            return engine.uct(task, budget.monteCarloMeter());
          } finally {
            budget.ledger.journal.recordInherited(kept.inherited);
          }
        });
  }

  public static MonteCarloTreeSearch create() {
    return builder().build();
  }

  public static MonteCarloBuilder<MonteCarloTreeSearch> builder() {
    return new MonteCarloBuilder<>(MonteCarloTreeSearch::new);
  }
}
