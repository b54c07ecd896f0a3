package dev.yomi.search;

import dev.yomi.search.internal.Reporter;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.TreeGrowth;
import dev.yomi.search.internal.minimax.BestFirstEngine;
import dev.yomi.search.internal.minimax.BestFirstTask;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;

/**
 * Minimax that grows its tree where play looks best, for an evaluation that is good but slow, such
 * as a network. Each step walks down to one leaf, values all its children, and carries the minimax
 * value back up. The walk prefers good moves, and those that it has seldom tried.
 *
 * <pre>{@code
 * var bestFirst = BestFirstMinimaxSearch.create(); // owns its tree: reuse it, on one thread
 * Decision<Column> decision = bestFirst.from(board).maximizing(payoff).search(budget);
 * }</pre>
 *
 * <p>The player to move at the root maximizes their payoff, every other player minimizes it, and
 * {@linkplain TurnBased#CHANCE chance} is worth the mean of its outcomes. It compares positions of
 * different depths, so it suits a payoff that estimates the game's result; with a rough count of
 * material, {@link AlphaBetaSearch} is safer. Of equal wins it plays the quickest that it has
 * found. Where positions repeat, by {@link Keyed} or {@code equals}, part of the budget goes to an
 * exact search for a forced win.
 *
 * <p>{@link StopReason#SPACE_EXHAUSTED} means that the value is exact, {@link
 * StopReason#DEPTH_REACHED} that all lines were followed to their end or for 1,000 actions, and
 * {@link StopReason#MEMORY_LIMIT} that the tree is full. The depth in the statistics is the tree's.
 */
public final class BestFirstMinimaxSearch implements TurnBasedSearch {
  private final BestFirstEngine engine;

  private BestFirstMinimaxSearch(Builder builder) {
    engine = new BestFirstEngine(builder.treeSize, builder.exploration);
  }

  public static BestFirstMinimaxSearch create() {
    return builder().build();
  }

  public static Builder builder() {
    return new Builder();
  }

  @Override
  public <S extends TurnBased<S, A>, A extends Action> Query<S, A> from(S root) {
    return new Query<>(root);
  }

  /** The settings of an engine. */
  public static final class Builder {
    private double exploration = Double.NaN; // follows the payoffs
    private int treeSize = TreeGrowth.AS_NEEDED;

    private Builder() {}

    /**
     * UCB1's constant, in the payoff's own units. Less makes the tree deeper and narrower. By
     * default it follows how much one move typically changes the payoff, so any unit works.
     */
    public Builder exploration(double exploration) {
      Require.that(
          exploration >= 0 && Double.isFinite(exploration),
          "exploration must be a number from 0 up, but is " + exploration);
      this.exploration = exploration;
      return this;
    }

    /**
     * Fixes the positions in the tree, at 50 bytes each. By default it starts with 262,144, and
     * grows to at most a quarter of the heap.
     */
    public Builder treeSize(int treeSize) {
      Require.atLeast("treeSize", treeSize, 2);
      this.treeSize = treeSize;
      return this;
    }

    public BestFirstMinimaxSearch build() {
      return new BestFirstMinimaxSearch(this);
    }
  }

  /** The inputs of one search, set by chained calls. */
  public final class Query<S extends TurnBased<S, A>, A extends Action>
      implements TurnBasedSearch.Query<S, A> {
    private final BestFirstTask<S, A> task;

    private Query(S root) {
      task = new BestFirstTask<>(root);
    }

    /** What positions are worth; required. Only the root's player is asked. */
    @Override
    public Query<S, A> maximizing(Payoff<? super S> payoff) {
      Require.nonNull("payoff", payoff);
      task.payoff = payoff;
      return this;
    }

    /**
     * Takes a value that passes this test as a forced win or loss, and searches no further below
     * it. When it is the root's, the search ends with {@link StopReason#GOAL_FOUND}.
     */
    public Query<S, A> until(DoublePredicate decisive) {
      Require.nonNull("decisive", decisive);
      task.decisive = decisive;
      return this;
    }

    @Override
    public Query<S, A> reporting(Consumer<? super Decision<A>> listener) {
      task.reporter = new Reporter<>(listener);
      return this;
    }

    /**
     * Searches until the budget is spent, the game is solved or the tree is full.
     *
     * @throws IllegalArgumentException if a payoff or the mean of chance's outcomes is NaN, or
     *     chance is to move at the root
     */
    @Override
    public Decision<A> search(Budget budget) {
      Require.nonNull("budget", budget);
      Decision<A> decision = engine.search(task, budget.meter());
      if (task.reporter != null) {
        task.reporter.finish(decision);
      }
      return decision;
    }
  }
}
