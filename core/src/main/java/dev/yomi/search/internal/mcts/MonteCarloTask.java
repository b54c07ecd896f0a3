package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.Playout;
import org.jspecify.annotations.Nullable;

/**
 * What a Monte Carlo search is asked. A query fills it in.
 *
 * @param <S> the states
 * @param <A> the actions
 */
public final class MonteCarloTask<S, A extends Action> {
  final S root;
  final int player;
  public @Nullable Payoff<? super S> payoff;
  public Playout<? super S, A> playout =
      (state, mover, actions, random) -> actions.get(random.nextInt(actions.size()));
  public long seed;

  /** Starts a task on behalf of a player. */
  public MonteCarloTask(S root, int player) {
    this.root = root;
    this.player = player;
  }
}
