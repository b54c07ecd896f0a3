package dev.yomi.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One run of a Monte Carlo search, less the way down the tree: it repeats simulations, credits each
 * result to the arms that led to it, and reads off the decision.
 *
 * <p>The tree holds no states. A simulation applies its actions again from the root, which keeps a
 * node small and leaves the garbage collector nothing to copy in the middle of a turn.
 */
abstract class Simulations<S, A extends Action> {
  /** The settings of an engine, with the buffers that it keeps between searches. */
  record Engine(Arms arms, double exploration, int playoutDepth, InUse inUse) {}

  private static final int INTS_A_STEP = 3;

  final Engine engine;
  final Arms arms;
  final MonteCarloQuery<S, A> query;
  final SplittableRandom random;
  long expanded;
  int depth;

  private final Payoff<? super S> payoff;
  private final Budget budget;
  private long children;
  // The current simulation's choices in the tree: bandit, arm and player, over and over.
  private int[] path = new int[32 * INTS_A_STEP];
  private int pathLength;
  // By player: the payoff of the current simulation's end, or NaN until it is needed.
  private double[] results = new double[2];
  private double lowest = Double.POSITIVE_INFINITY;
  private double highest = Double.NEGATIVE_INFINITY;

  Simulations(Engine engine, MonteCarloQuery<S, A> query, Budget budget) {
    if (query.payoff == null) {
      throw new IllegalStateException("call maximizing(payoff) before search");
    }
    Require.that(budget.isLimited(), "a Monte Carlo search never ends: give it a limited budget");
    this.engine = engine;
    this.arms = engine.arms();
    this.query = query;
    this.payoff = query.payoff;
    this.random = new SplittableRandom(query.seed);
    this.budget = budget.forNewWork();
  }

  /** The deciding player's actions at the root; none if the game is over. */
  abstract List<A> rootActions();

  /** Starts the tree, and returns the deciding player's bandit, or NONE if it does not fit. */
  abstract int plant();

  /** Goes down the tree and plays on. Returns the state reached, or null if the budget ran out. */
  abstract @Nullable S simulate();

  final Decision<A> run() {
    engine.inUse().enter();
    try {
      arms.clear();
      List<A> actions = rootActions();
      if (actions.isEmpty()) {
        return unsearched(null, StopReason.SPACE_EXHAUSTED);
      }
      A fallback = actions.get(0);
      int bandit = plant();
      if (bandit == Arms.NONE) {
        return unsearched(fallback, StopReason.MEMORY_LIMIT);
      }
      StopReason reason = repeat(bandit);
      return arms.visits(bandit) == 0 ? unsearched(fallback, reason) : decide(bandit, reason);
    } finally {
      engine.inUse().leave();
    }
  }

  /** Draws a child from the budget. */
  final boolean spend() {
    boolean granted = budget.spend();
    children += granted ? 1 : 0;
    return granted;
  }

  /** The arm that UCB1 prefers. Exploration is scaled to the payoffs seen, so any unit works. */
  final int select(int bandit, double scale) {
    double spread = highest > lowest ? highest - lowest : 1;
    return arms.select(bandit, scale * engine.exploration() * spread);
  }

  /** Notes that a player pulled an arm in the current simulation, and returns its action. */
  final A pull(int bandit, int arm, int player) {
    if (pathLength == path.length) {
      path = Arrays.copyOf(path, 2 * pathLength);
    }
    if (player >= results.length) {
      results = new double[player + 1];
    }
    path[pathLength++] = bandit;
    path[pathLength++] = arm;
    path[pathLength++] = player;
    return arms.action(arm);
  }

  private StopReason repeat(int rootBandit) {
    while (arms.visits(rootBandit) < Integer.MAX_VALUE) {
      pathLength = 0;
      S end = simulate();
      if (end == null) {
        return budget.stopReason();
      }
      Arrays.fill(results, Double.NaN);
      for (int at = 0; at < pathLength; at += INTS_A_STEP) {
        int player = path[at + 2];
        if (Double.isNaN(results[player])) {
          results[player] = evaluate(end, player);
        }
        arms.update(path[at], path[at + 1], results[player]);
      }
    }
    return StopReason.MEMORY_LIMIT;
  }

  private double evaluate(S state, int player) {
    double value = payoff.of(state, player);
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException(
          "payoffs are averaged, so they must be finite, but one is " + value + " for " + state);
    }
    // Each player's payoffs may have their own offset, so only one player's give the spread.
    if (player == query.player) {
      lowest = Math.min(lowest, value);
      highest = Math.max(highest, value);
    }
    return value;
  }

  private Decision<A> decide(int bandit, StopReason reason) {
    List<A> candidates = new ArrayList<>(arms.count(bandit));
    double[] shares = new double[arms.count(bandit)];
    for (int i = 0; i < shares.length; i++) {
      candidates.add(arms.action(bandit + 1 + i));
      shares[i] = (double) arms.visits(bandit + 1 + i) / arms.visits(bandit);
    }
    int arm = arms.favourite(bandit);
    A action = arms.action(arm);
    return new Decision<>(action, arms.mean(arm), statistics(reason), candidates, shares);
  }

  private Decision<A> unsearched(@Nullable A action, StopReason reason) {
    return new Decision<>(action, evaluate(query.root, query.player), statistics(reason));
  }

  private Statistics statistics(StopReason reason) {
    return new Statistics(reason, children, expanded, depth);
  }
}
