package dev.yomi.search;

import dev.yomi.search.internal.Reporter;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.minimax.GameTask;
import dev.yomi.search.internal.minimax.MinimaxEngine;
import dev.yomi.search.internal.minimax.MultiPv;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * Minimax for games with turns, with alpha-beta pruning, iterative deepening, a transposition table
 * and move ordering.
 *
 * <pre>{@code
 * var alphaBeta = AlphaBetaSearch.create(); // owns its table: reuse it, on one thread
 * Decision<Column> decision = alphaBeta.from(board).maximizing(Board::score).search(budget);
 * }</pre>
 *
 * <p>The player to move at the root maximizes their payoff, and every other player minimizes it. A
 * player may move several times in a row, and a turn of {@link TurnBased#CHANCE} is worth the mean
 * of its outcomes. Of equally good actions the one that proved best at a shallower depth is kept,
 * so quick wins come before slow ones; after that, the one tried first.
 *
 * <p>{@link StopReason#SPACE_EXHAUSTED} means that the value is exact. Otherwise it is the minimax
 * value at the depth in the statistics, improved by whatever deeper results were at hand. Time is
 * about b<sup>d/2</sup> children at best for b actions and depth d, and memory is fixed.
 */
public final class AlphaBetaSearch implements TurnBasedSearch {
  private static final int LARGEST_SOLVED = 8_000_000;
  private static final int LARGEST_TABLE = 1 << 28;

  private final MinimaxEngine engine;

  private AlphaBetaSearch(Builder builder) {
    engine = new MinimaxEngine(builder.depth, builder.tableSize);
  }

  public static AlphaBetaSearch create() {
    return builder().build();
  }

  public static Builder builder() {
    return new Builder();
  }

  @Override
  public <S extends TurnBased<S, A>, A extends Action> Query<S, A> from(S root) {
    return new Query<>(new GameTask<S, A>(engine, root, null));
  }

  /**
   * The same for a position that changes in place, given who is to move in it. It is put back
   * before the search returns or throws.
   */
  public <P extends Reversible<A>, A extends Action> Query<P, A> from(
      P position, ToIntFunction<? super P> player) {
    Require.nonNull("player", player);
    return new Query<>(new GameTask<P, A>(engine, position, player));
  }

  /**
   * Like {@link #from(TurnBased)}, but keeps what this engine's searches for the same player have
   * put in its table. To ponder, search the position that you expect next until the opponent has
   * moved. The filter must mean what it meant before. The table is emptied if the payoff differs on
   * a sample of positions.
   *
   * <p>The decision then depends on earlier turns, and may rest on a greater depth than is asked.
   */
  public <S extends TurnBased<S, A>, A extends Action> Query<S, A> continuingFrom(S root) {
    Query<S, A> query = from(root);
    query.task.continues = true;
    return query;
  }

  private static int checkDepth(int depth) {
    Require.that(
        depth >= 1 && depth <= MinimaxEngine.DEEPEST, "depth must be 1 to 1000, but is " + depth);
    return depth;
  }

  private <A extends Action> Decision<A> finish(
      GameTask<?, A> task, Decision<A> decision, Budget budget) {
    if (task.continues) {
      budget.ledger.journal.recordInherited(engine.earlierSearches());
    }
    if (task.reporter != null) {
      task.reporter.finish(decision);
    }
    return decision;
  }

  /** The settings of an engine. */
  public static final class Builder {
    private int depth = MinimaxEngine.DEEPEST;
    private int tableSize = 1 << 18;

    private Builder() {}

    /** The {@linkplain Query#depth depth} of the queries that give none: 1,000 by default. */
    public Builder depth(int depth) {
      this.depth = checkDepth(depth);
      return this;
    }

    /**
     * The positions to remember, rounded down to a power of two: 262,144 by default. Each takes 32
     * bytes, and 16 more once the engine has solved. It keeps its state alive unless that is {@link
     * Keyed}.
     */
    public Builder tableSize(int tableSize) {
      Require.atLeast("tableSize", tableSize, 2);
      this.tableSize = Math.min(tableSize, LARGEST_TABLE);
      return this;
    }

    public AlphaBetaSearch build() {
      return new AlphaBetaSearch(this);
    }
  }

  /**
   * The inputs of one search, set by chained calls.
   *
   * @param <S> the states, or the position that changes in place
   */
  public final class Query<S, A extends Action> implements TurnBasedSearch.Query<S, A> {
    final GameTask<S, A> task;

    private Query(GameTask<S, A> task) {
      this.task = task;
    }

    /** What positions are worth; required. Only the root's player is asked. May be infinite. */
    @Override
    public Query<S, A> maximizing(Payoff<? super S> payoff) {
      Require.nonNull("payoff", payoff);
      task.payoff = payoff;
      return this;
    }

    /** The most actions to look ahead: 1 to 1,000. */
    public Query<S, A> depth(int depth) {
      task.depth = checkDepth(depth);
      return this;
    }

    /**
     * Finds the values of this many of the best actions, where otherwise only the best is valued.
     * They are the decision's {@linkplain Decision#candidates candidates}, all from the last depth
     * that was finished.
     */
    public Query<S, A> valuing(int actions) {
      Require.atLeast("actions", actions, 1);
      task.multiPv = new MultiPv(actions);
      return this;
    }

    @Override
    public Query<S, A> reporting(Consumer<? super Decision<A>> listener) {
      task.reporter = new Reporter<>(listener);
      return this;
    }

    /**
     * For one player or one team, usually against chance: values a line by the sum of its rewards.
     * Give the other options before this.
     *
     * <p>Lines then end only just after a player's move, and the depth counts those moves alone. So
     * lines that are compared have earned for as many moves, and a {@linkplain
     * dev.yomi.learn.SelfPlay#withTable table} is asked only where it was trained.
     *
     * @throws IllegalStateException for a position that changes in place, or after {@link
     *     #maximizing}
     */
    public RewardQuery<S, A> rewarding(Reward<? super S, ? super A> reward) {
      Require.nonNull("reward", reward);
      if (task.mover != null || task.payoff != null) {
        throw new IllegalStateException(
            "rewarding takes a TurnBased state, and comes before maximizing");
      }
      return new RewardQuery<>(task, reward);
    }

    /** Tries actions of higher priority first. A good guess saves time and changes no value. */
    public Query<S, A> ordering(ToDoubleBiFunction<? super S, ? super A> priority) {
      Require.nonNull("priority", priority);
      task.ordering = priority;
      return this;
    }

    /**
     * Stops deepening, with {@link StopReason#GOAL_FOUND}, once the root's value passes this test:
     * for a forced win or loss, which no deeper search would change.
     */
    public Query<S, A> until(DoublePredicate decisive) {
      Require.nonNull("decisive", decisive);
      task.decisive = decisive;
      return this;
    }

    /**
     * Tries only the actions that pass this test, for every player but chance. A position that is
     * left without any is searched unfiltered.
     */
    public Query<S, A> filtering(BiPredicate<? super S, ? super A> filter) {
      Require.nonNull("filter", filter);
      task.filter = filter;
      return this;
    }

    /**
     * Gives {@link #solve} the most that a player can still get from a position, finished or not.
     * It changes no value, and often saves most of the work. The players must be 0 and 1, and one's
     * gain the other's loss.
     */
    public Query<S, A> bounding(Payoff<? super S> most) {
      Require.nonNull("most", most);
      task.bound = most;
      return this;
    }

    /**
     * The fast form for a game that can be searched to its end: finds the exact value, which must
     * lie in this range, and an action that keeps it. Positions must be {@link Keyed} and never
     * repeat, there must be no chance, and payoffs, which only finished games are asked for, must
     * be whole numbers within 8,000,000 of 0. To prefer a quick win, make it worth more.
     *
     * <p>The value is exact if the stop reason is {@link StopReason#SPACE_EXHAUSTED}. Otherwise it
     * is what the action is known to get at least, and minus infinity if nothing is known yet.
     *
     * @throws IllegalArgumentException if the game is not of that kind, or its value not in range
     */
    public Decision<A> solve(int lowest, int highest, Budget budget) {
      Require.nonNull("budget", budget);
      Require.that(
          -LARGEST_SOLVED <= lowest && lowest <= highest && highest <= LARGEST_SOLVED,
          "lowest must be at most highest, and both within 8,000,000 of 0");
      if (task.continues || task.multiPv != null || task.reporter != null) {
        throw new IllegalStateException(
            "solve cannot be joined with continuingFrom, valuing or reporting");
      }
      task.lowest = lowest;
      task.highest = highest;
      return engine.solve(task, budget.meter());
    }

    /** Searches until the game is solved or the depth is reached, however long that takes. */
    public Decision<A> search() {
      return search(Budget.unlimited());
    }

    /**
     * Searches within a budget.
     *
     * @throws IllegalArgumentException if a payoff or a priority is NaN, or if the root is a record
     *     that cannot equal its copy
     */
    @Override
    public Decision<A> search(Budget budget) {
      Require.nonNull("budget", budget);
      return finish(task, engine.search(task, budget.meter()), budget);
    }
  }

  /** The inputs of a search for the most rewards. */
  public final class RewardQuery<S, A extends Action> {
    private final GameTask<S, A> task;
    private final Reward<? super S, ? super A> reward;
    private ToDoubleFunction<? super S> toCome = state -> 0;

    private RewardQuery(GameTask<S, A> task, Reward<? super S, ? super A> reward) {
      this.task = task;
      this.reward = reward;
    }

    /** What is added to the rewards at the end of a line, such as those still to come. */
    public RewardQuery<S, A> maximizing(ToDoubleFunction<? super S> evaluation) {
      Require.nonNull("evaluation", evaluation);
      toCome = evaluation;
      return this;
    }

    /** Searches until the game is solved or the depth is reached, however long that takes. */
    public Decision<A> search() {
      return search(Budget.unlimited());
    }

    /**
     * Searches within a budget.
     *
     * @throws IllegalArgumentException if an opponent moves, or a line's value is NaN
     */
    public Decision<A> search(Budget budget) {
      Require.nonNull("budget", budget);
      return finish(task, engine.searchRewards(task, reward, toCome, budget.meter()), budget);
    }
  }
}
