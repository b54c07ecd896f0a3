package dev.yomi.search;

import dev.yomi.search.internal.Reporter;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.mcts.MonteCarloTask;
import dev.yomi.search.internal.mcts.Proofs;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/** The inputs of one {@link MonteCarloTreeSearch}. */
public final class MonteCarloQuery<S, A extends Action>
    extends SimulationQuery<MonteCarloQuery<S, A>, S, A> implements TurnBasedSearch.Query<S, A> {
  private final Function<Budget, Decision<A>> engine;

  MonteCarloQuery(MonteCarloTask<S, A> task, Function<Budget, Decision<A>> engine) {
    super(task);
    this.engine = engine;
  }

  /**
   * For hidden information: starts each simulation in a world that this function samples, and
   * shares one tree between all worlds, so that no choice can depend on what its player has not
   * seen.
   *
   * <p>A world agrees with all that the deciding player knows. That player is to move in it, with
   * the root's actions, which is checked. The root is asked only for those, unless its game is
   * over. Actions are recognised by {@code equals}. Each action and each outcome of chance counts
   * as seen by all, so let the world fix what is drawn in secret, such as the order of a deck. The
   * principal variation is the action alone.
   */
  public MonteCarloQuery<S, A> sampling(Function<SplittableRandom, ? extends S> worlds) {
    Require.nonNull("worlds", worlds);
    task.worlds = worlds;
    return this;
  }

  /**
   * Gives the actions priors, and explores by PUCT in place of UCB1: each action in proportion to
   * its prior, so that unlikely ones may stay untried. A prior is finite and 0 or more, and those
   * of a position need not sum to 1. It is asked once, when the position joins the tree.
   */
  public MonteCarloQuery<S, A> preferring(ToDoubleBiFunction<? super S, ? super A> prior) {
    Require.nonNull("prior", prior);
    task.prior = prior;
    return this;
  }

  /**
   * Proves results from the finished games in the tree, plays the quickest win that it can prove,
   * and avoids a proved loss. The search stops with {@link StopReason#GOAL_FOUND} when it has
   * proved a win, and with {@link StopReason#SPACE_EXHAUSTED} when it has proved that there is
   * none. A win pays at least the value, and any other proved value is exact. No proof depends on
   * chance, or on how a player chooses between ends that are equal to that player.
   *
   * @param win the least payoff of a finished game that a player need not try to improve on
   */
  public MonteCarloQuery<S, A> proving(double win) {
    Require.that(!Double.isNaN(win), "win must be a number, but is NaN");
    task.proofs = new Proofs<>(win);
    return this;
  }

  @Override
  public MonteCarloQuery<S, A> reporting(Consumer<? super Decision<A>> listener) {
    task.reporter = new Reporter<>(listener);
    return this;
  }

  /**
   * Simulates until the budget is spent or {@linkplain Budget#cancel cancelled}. Every {@code
   * apply} draws a child from it, in the tree and in playouts.
   *
   * @throws IllegalArgumentException if a payoff is not finite
   * @throws IllegalStateException if {@link #sampling} is joined with priors, proofs or a kept
   *     tree, which all need a node to be one position
   */
  @Override
  public Decision<A> search(Budget budget) {
    Require.nonNull("budget", budget);
    task.check();
    Decision<A> decision = engine.apply(budget);
    if (task.reporter != null) {
      task.reporter.finish(decision);
    }
    return decision;
  }
}
