package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.mcts.MonteCarloTask;
import java.util.function.BiFunction;

/**
 * One question to a {@link MonteCarloTreeSearch} or a {@link DecoupledUctSearch}.
 *
 * @param <S> the states
 * @param <A> their actions
 */
public final class MonteCarloQuery<S, A extends Action> {
  private final MonteCarloTask<S, A> task;
  private final BiFunction<MonteCarloTask<S, A>, Meter, Decision<A>> engine;

  MonteCarloQuery(S root, int player, BiFunction<MonteCarloTask<S, A>, Meter, Decision<A>> engine) {
    this.task = new MonteCarloTask<>(root, player);
    this.engine = engine;
  }

  /** What the end of a simulation is worth; required. Each player maximizes their own. */
  public MonteCarloQuery<S, A> maximizing(Payoff<? super S> payoff) {
    Require.nonNull("payoff", payoff);
    task.payoff = payoff;
    return this;
  }

  /** How the players move beyond the tree. By default every action is as likely. */
  public MonteCarloQuery<S, A> playingOut(Playout<? super S, A> playout) {
    Require.nonNull("playout", playout);
    task.playout = playout;
    return this;
  }

  /** Seeds every random choice: 0 by default. A bot passes {@code turn.random().nextLong()}. */
  public MonteCarloQuery<S, A> seed(long seed) {
    task.seed = seed;
    return this;
  }

  /**
   * Simulates until the budget is spent. Every {@code apply} draws a child from it.
   *
   * @throws IllegalArgumentException if the budget is unlimited, or a payoff is not finite
   */
  public Decision<A> search(Budget budget) {
    Require.nonNull("budget", budget);
    Require.that(budget.isLimited(), "a Monte Carlo search never ends: give it a limited budget");
    return engine.apply(task, budget.meter());
  }
}
