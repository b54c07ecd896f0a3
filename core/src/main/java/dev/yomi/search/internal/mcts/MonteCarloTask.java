package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.Playout;
import dev.yomi.search.RandomAction;
import dev.yomi.search.internal.Reporter;
import dev.yomi.search.internal.Require;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** The inputs of one Monte Carlo search, which a query fills in. */
public final class MonteCarloTask<S, A extends Action> {
  final MonteCarloEngine engine;
  public final S root;
  public @Nullable Payoff<? super S> payoff;
  public long seed;
  @Nullable Filters<S, A> filters;

  // At most one way of playing out is set.
  public @Nullable Playout<? super S, A> playout;
  public @Nullable RandomAction<? super S, ? extends A> draw;
  public @Nullable BiFunction<? super S, SplittableRandom, ? extends S> finish;

  /** For simultaneous moves, each player's side. Empty for a game with turns. */
  public int[] sides = {};

  // For games with turns.
  public @Nullable Function<SplittableRandom, ? extends S> worlds;
  public @Nullable ToDoubleBiFunction<? super S, ? super A> prior;
  public @Nullable Proofs<S> proofs;
  public @Nullable TreeReuse kept;
  public @Nullable Reporter<A> reporter;

  public MonteCarloTask(MonteCarloEngine engine, S root) {
    Require.nonNull("root", root);
    this.engine = engine;
    this.root = root;
  }

  public void playOutBy(
      @Nullable Playout<? super S, A> playout,
      @Nullable RandomAction<? super S, ? extends A> draw,
      @Nullable BiFunction<? super S, SplittableRandom, ? extends S> finish) {
    this.playout = playout;
    this.draw = draw;
    this.finish = finish;
  }

  public void filter(BiPredicate<? super S, ? super A> filter) {
    Require.nonNull("filter", filter);
    filters().common = filter;
  }

  public void filter(int player, BiPredicate<? super S, ? super A> filter) {
    Require.nonNull("filter", filter);
    Require.atLeast("player", player, 0);
    if (sides.length > 0 && player >= sides.length) {
      throw new IllegalArgumentException(
          "player must be below " + sides.length + ", but is " + player);
    }
    filters().byPlayer.put(player, filter);
  }

  private Filters<S, A> filters() {
    if (filters == null) {
      filters = new Filters<>();
    }
    return filters;
  }

  /** Refuses a task that cannot be run. */
  public void check() {
    if (payoff == null) {
      throw new IllegalStateException("call maximizing(payoff) before search");
    }
    if (worlds != null && (prior != null || proofs != null || kept != null)) {
      throw new IllegalStateException(
          "sampling cannot be joined with preferring, proving or continuingFrom");
    }
  }
}
