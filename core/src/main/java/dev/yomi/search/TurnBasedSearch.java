package dev.yomi.search;

import java.util.function.Consumer;

/**
 * What {@link AlphaBetaSearch}, {@link BestFirstMinimaxSearch} and {@link MonteCarloTreeSearch}
 * have in common, so that a program can choose one as it runs.
 */
public interface TurnBasedSearch {
  /** Starts a query on behalf of the player to move. */
  <S extends TurnBased<S, A>, A extends Action> Query<S, A> from(S root);

  /** The inputs of one search, set by chained calls. */
  interface Query<S, A extends Action> {
    /** What positions are worth; required. */
    Query<S, A> maximizing(Payoff<? super S> payoff);

    /**
     * Tells a listener the best decision so far, and last the final one. Alpha-beta reports each
     * depth, and the others whenever their work has grown by half, or by 250,000 children. The
     * listener runs on the search's thread and on its time, and may cancel the budget.
     */
    Query<S, A> reporting(Consumer<? super Decision<A>> listener);

    Decision<A> search(Budget budget);
  }
}
