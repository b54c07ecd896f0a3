package dev.yomi.search;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One question to a {@link MonteCarloTreeSearch} or a {@link DecoupledUctSearch}.
 *
 * @param <S> the states
 * @param <A> their actions
 */
public final class MonteCarloQuery<S, A extends Action> {
  final S root;
  final int player;
  @Nullable Payoff<? super S> payoff;
  Playout<? super S, A> playout =
      (state, mover, actions, random) -> actions.get(random.nextInt(actions.size()));
  long seed;

  private final BiFunction<MonteCarloQuery<S, A>, Budget, Simulations<S, A>> start;

  MonteCarloQuery(
      S root, int player, BiFunction<MonteCarloQuery<S, A>, Budget, Simulations<S, A>> start) {
    this.root = root;
    this.player = player;
    this.start = start;
  }

  /** What the end of a simulation is worth; required. Each player maximizes their own. */
  public MonteCarloQuery<S, A> maximizing(Payoff<? super S> payoff) {
    this.payoff = payoff;
    return this;
  }

  /** How the players move beyond the tree. By default every action is as likely. */
  public MonteCarloQuery<S, A> playingOut(Playout<? super S, A> playout) {
    this.playout = playout;
    return this;
  }

  /** Seeds every random choice: 0 by default. A bot passes {@code turn.random().nextLong()}. */
  public MonteCarloQuery<S, A> seed(long seed) {
    this.seed = seed;
    return this;
  }

  /**
   * Simulates until the budget is spent. Every {@code apply} draws a child from it.
   *
   * @throws IllegalArgumentException if the budget is unlimited, or a payoff is not finite
   */
  public Decision<A> search(Budget budget) {
    return start.apply(this, budget).run();
  }
}
