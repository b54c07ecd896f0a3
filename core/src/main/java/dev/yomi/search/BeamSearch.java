package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.beam.BeamEngine;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntBiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the best-scoring line by keeping only the best few positions at each depth.
 *
 * <pre>{@code
 * var beam = BeamSearch.builder().width(2000).depth(12).build();
 * var plan = beam.from(maze).maximizing(m -> m.coins() - m.steps()).search(Budget.millis(40));
 * }</pre>
 *
 * <p>It returns the best line of its last complete layer, unless a line that ends the game scores
 * as much. A layer that is cut short counts if it is the first or its best line is complete, so
 * there is a move whenever the root has one. Of equal scores, the child of the better parent wins,
 * then the action offered first. For games with cycles, see {@link LineQuery}. Time is proportional
 * to the children made, and memory to the width and the lines still alive. It owns its buffers:
 * reuse it, on one thread.
 */
public final class BeamSearch {
  private final BeamEngine engine;

  private BeamSearch(BeamEngine engine) {
    this.engine = engine;
  }

  public static BeamSearch create() {
    return builder().build();
  }

  public static Builder builder() {
    return new Builder();
  }

  public <S extends State<S, A>, A extends Action> Query<S, A> from(S root) {
    return new Query<>(engine, root);
  }

  /** The options of a beam search. */
  public static final class Builder {
    private int width = BeamEngine.DEFAULT_WIDTH;
    private int depth = Integer.MAX_VALUE;
    private boolean lacksDepth = true;
    private boolean adaptive;
    private boolean distinct = true;

    private Builder() {}

    /**
     * The most lines kept at a depth. By default 1,000, or 100,000 when it is adaptive. A default
     * beam whose lines all end without its goal, or are all dropped by its filter, starts again
     * four times as wide, up to 100,000.
     *
     * <p>A default beam keeps its full width while that takes at most half of the budget. Then it
     * narrows so as to reach its depth or, with none, the depth at which a greedy line meets the
     * goal or ends the game. It returns that line if it finds no better.
     */
    public Builder width(int width) {
      Require.atLeast("width", width, 1);
      this.width = width;
      return this;
    }

    /** The most actions in a line. By default it goes on until the games or the budget end. */
    public Builder depth(int depth) {
      Require.atLeast("depth", depth, 1);
      this.depth = depth;
      lacksDepth = false;
      return this;
    }

    /** Narrows each layer so that what is left of the budget lasts to the full depth. */
    public Builder adaptiveWidth(boolean adaptive) {
      this.adaptive = adaptive;
      return this;
    }

    /** Whether only the better of two lines to one position is kept, as it is by default. */
    public Builder removeDuplicates(boolean distinct) {
      this.distinct = distinct;
      return this;
    }

    public BeamSearch build() {
      return new BeamSearch(engine());
    }

    BeamEngine engine() {
      return engine(lacksDepth && width == BeamEngine.DEFAULT_WIDTH ? engine(null) : null);
    }

    private BeamEngine engine(@Nullable BeamEngine greedy) {
      return new BeamEngine(width, depth, lacksDepth, adaptive, distinct, greedy);
    }
  }

  /** The inputs of one search, set by chained calls. */
  public static final class Query<S extends State<S, A>, A extends Action>
      extends LineQuery<S, A, Query<S, A>> {
    private final BeamEngine engine;

    private Query(BeamEngine engine, S root) {
      super(root, engine.depth);
      this.engine = engine;
    }

    /** Adds a reward for each step to a line's score. */
    public Query<S, A> rewarding(Reward<? super S, ? super A> reward) {
      Require.nonNull("reward", reward);
      task.reward = reward;
      return this;
    }

    /** Keeps the beam varied: at most {@code cap} survivors of a layer may share a group. */
    public Query<S, A> limitingGroups(ToLongFunction<? super S> group, int cap) {
      Require.atLeast("cap", cap, 1);
      Require.nonNull("group", group);
      task.group = group;
      task.groupCap = cap;
      return this;
    }

    /**
     * Narrows each layer so that the budget lasts until the end, when the depth is not known. The
     * function says how far a state has come, and reaches 1 at the end. It is asked about the best
     * line of each layer. The width is at most that given, or else 100,000.
     */
    public Query<S, A> pacedBy(ToDoubleFunction<? super S> progress) {
      Require.nonNull("progress", progress);
      task.progress = progress;
      return this;
    }

    /**
     * For actions that last several turns: says how many, from 1 up. Lines then compete only with
     * those that end on the same turn, and the width is for each turn. The depth counts turns, and
     * is the turn that a reward is told. Only the root tries an action that would outlast it.
     * Cycles are not dropped, so a game that can go on for ever needs a depth or a budget.
     */
    public Query<S, A> lasting(ToIntBiFunction<? super S, ? super A> turns) {
      Require.nonNull("turns", turns);
      task.duration = turns;
      return this;
    }

    /**
     * A fast form: builds each survivor in a state that is no longer needed, in place of allocating
     * one. The beam needs a depth, and keys. It never recycles the root or the end of a plan.
     *
     * @param spares makes a new state to fill in, while there are too few
     */
    public Query<S, A> recycling(Supplier<? extends S> spares, Recycler<S, A> recycler) {
      Require.nonNull("spares", spares);
      Require.nonNull("recycler", recycler);
      task.spares = spares;
      task.recycler = recycler;
      return this;
    }

    public Plan<S, A> search() {
      return search(Budget.unlimited());
    }

    /**
     * Searches.
     *
     * @throws IllegalArgumentException naming the state, if a score is NaN, or if chance or an
     *     opponent would move
     */
    public Plan<S, A> search(Budget budget) {
      Require.nonNull("budget", budget);
      return engine.searchStates(task, budget.meter(), budget::nanosLeft);
    }
  }
}
