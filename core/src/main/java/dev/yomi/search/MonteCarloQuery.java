package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.mcts.MonteCarloTask;
import dev.yomi.search.internal.mcts.Proofs;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/**
 * One question to a {@link MonteCarloTreeSearch}. Of {@link #playingOut}, {@link #drawing} and
 * {@link #finishing}, the last one called holds.
 *
 * @param <S> the states
 * @param <A> their actions
 */
public final class MonteCarloQuery<S, A extends Action> {
  private final MonteCarloTask<S, A> task;
  private final Function<Budget, Decision<A>> engine;

  MonteCarloQuery(MonteCarloTask<S, A> task, Function<Budget, Decision<A>> engine) {
    this.task = task;
    this.engine = engine;
  }

  /** What the end of a simulation is worth; required. Each player maximizes their own. */
  public MonteCarloQuery<S, A> maximizing(Payoff<? super S> payoff) {
    Require.nonNull("payoff", payoff);
    task.payoff = payoff;
    return this;
  }

  /**
   * Lets all players try only the actions that pass this test, in the tree and in playouts. A
   * player who is left without any plays that position unfiltered. It is not asked about the
   * outcomes of chance, nor about the moves inside {@link #finishing}.
   */
  public MonteCarloQuery<S, A> filtering(BiPredicate<? super S, ? super A> filter) {
    task.filter(filter);
    return this;
  }

  /** The same for one player, whose actions must then pass both filters. */
  public MonteCarloQuery<S, A> filtering(int player, BiPredicate<? super S, ? super A> filter) {
    task.filter(player, filter);
    return this;
  }

  /** How the players move beyond the tree. By default every action is as likely. */
  public MonteCarloQuery<S, A> playingOut(Playout<? super S, A> playout) {
    Require.nonNull("playout", playout);
    task.playOutBy(playout, null, null);
    return this;
  }

  /**
   * Draws the actions beyond the tree one at a time, without listing them. Each is still applied by
   * the search, and draws a child. An action that fails a filter is replaced by a random one that
   * passes, and the outcomes of chance are still listed and drawn by their weights.
   */
  public MonteCarloQuery<S, A> drawing(RandomAction<? super S, ? extends A> draw) {
    Require.nonNull("draw", draw);
    task.playOutBy(null, draw, null);
    return this;
  }

  /**
   * Plays each game out in one call, which can work on scratch memory of your own. A call draws one
   * child from the budget however long the game, and {@code playoutDepth} does not limit it.
   *
   * <p>The function gets a position, which may be finished already, and leaves it unchanged. It
   * draws all randomness from the generator given, chance included. It returns a state that has the
   * payoffs of the game that it played. The search asks that state for its payoffs and nothing
   * else, so the rest of it may be left out. With each action as likely, the payoffs have the
   * distribution of the plain playouts.
   */
  public MonteCarloQuery<S, A> finishing(
      BiFunction<? super S, SplittableRandom, ? extends S> finish) {
    Require.nonNull("finish", finish);
    task.playOutBy(null, null, finish);
    return this;
  }

  /**
   * For hidden information: starts each simulation in a world that this function deals, and shares
   * one tree between all worlds, so that no choice can depend on what its player has not seen.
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
   * Proves results from the finished games in the tree, plays a proved win, and avoids a proved
   * loss. The search stops with {@link StopReason#GOAL_FOUND} when it has proved a win, and with
   * {@link StopReason#SPACE_EXHAUSTED} when it has proved that there is none. The value is then the
   * payoff at the end of the principal variation, and exact if all wins pay the same. No proof
   * passes through chance.
   *
   * @param win the least payoff of a finished game that a player need not try to better
   */
  public MonteCarloQuery<S, A> proving(double win) {
    Require.that(!Double.isNaN(win), "win must be a number, but is NaN");
    task.proofs = new Proofs<>(win);
    return this;
  }

  /** Seeds every random choice: 0 by default. A bot passes {@code turn.random().nextLong()}. */
  public MonteCarloQuery<S, A> seed(long seed) {
    task.seed = seed;
    return this;
  }

  /**
   * Simulates until the budget is spent. Every {@code apply} draws a child from it, in the tree and
   * in playouts.
   *
   * @throws IllegalArgumentException if the budget is unlimited, or a payoff is not finite
   * @throws IllegalStateException if {@link #sampling} is joined with priors, proofs or a kept
   *     tree, which all need a node to be one position
   */
  public Decision<A> search(Budget budget) {
    Require.nonNull("budget", budget);
    task.check(budget.isLimited());
    return engine.apply(budget);
  }
}
