package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.Payoff;
import dev.yomi.search.StopReason;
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
  private static final int INTS_PER_STEP = 3;
  // The tree holds payoffs times this power of two, so that their differences cannot overflow.
  private static final double SCALE = 0x1p-16;

  final MonteCarloEngine engine;
  final Arms arms;
  final MonteCarloTask<S, A> task;
  final Meter meter;
  final SplittableRandom random;
  int depth;

  private final Payoff<? super S> payoff;
  // The current simulation's choices in the tree: bandit, arm and player, over and over.
  private int[] path = new int[32 * INTS_PER_STEP];
  private int pathLength;
  // By player: the payoff of the current simulation's end, or NaN until it is needed.
  private double[] results = new double[2];
  private double lowest = Double.POSITIVE_INFINITY;
  private double highest = Double.NEGATIVE_INFINITY;

  Simulations(MonteCarloEngine engine, MonteCarloTask<S, A> task, Meter meter) {
    if (task.payoff == null) {
      throw new IllegalStateException("call maximizing(payoff) before search");
    }
    this.engine = engine;
    this.arms = engine.arms;
    this.task = task;
    this.meter = meter;
    this.payoff = task.payoff;
    this.random = new SplittableRandom(task.seed);
  }

  /** The deciding player's actions at the root; none if the game is over. */
  abstract List<A> rootActions();

  /** Starts the tree, and returns the deciding player's bandit, or NONE if it does not fit. */
  abstract int plant();

  /** Goes down the tree and plays on. Returns the state reached, or null if the budget ran out. */
  abstract @Nullable S simulate();

  final Decision<A> decide() {
    arms.clear();
    List<A> actions = rootActions();
    if (actions.isEmpty()) {
      return unsearched(List.of(), StopReason.SPACE_EXHAUSTED);
    }
    List<A> fallback = List.of(actions.get(0));
    int bandit = plant();
    if (bandit != Arms.NONE) {
      repeat(bandit);
    }
    // Unless the budget stopped it, the tree or its counts are full.
    return bandit == Arms.NONE || arms.visits(bandit) == 0
        ? unsearched(fallback, StopReason.MEMORY_LIMIT)
        : mostVisited(bandit, StopReason.MEMORY_LIMIT);
  }

  /** The arm that UCB1 prefers. Exploration is scaled to the payoffs seen, so any unit works. */
  final int select(int bandit, double scale) {
    double spread = highest > lowest ? highest - lowest : SCALE;
    return arms.select(bandit, scale * engine.exploration * spread);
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

  private void repeat(int rootBandit) {
    while (arms.visits(rootBandit) < Integer.MAX_VALUE) {
      pathLength = 0;
      S end = simulate();
      if (end == null) {
        return;
      }
      meter.countSimulation();
      Arrays.fill(results, Double.NaN);
      for (int at = 0; at < pathLength; at += INTS_PER_STEP) {
        int player = path[at + 2];
        if (Double.isNaN(results[player])) {
          results[player] = evaluate(end, player);
        }
        arms.update(path[at], path[at + 1], results[player]);
      }
    }
  }

  private double evaluate(S state, int player) {
    double value = payoff.of(state, player);
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException(
          "payoffs are averaged, so they must be finite, but one is " + value + " for " + state);
    }
    value *= SCALE;
    // Each player's payoffs may have their own offset, so only one player's give the spread.
    if (player == task.player) {
      lowest = Math.min(lowest, value);
      highest = Math.max(highest, value);
    }
    return value;
  }

  private Decision<A> mostVisited(int bandit, StopReason reason) {
    List<Decision.Candidate<A>> candidates = new ArrayList<>();
    for (int arm = bandit + 1; arm <= bandit + arms.count(bandit); arm++) {
      if (arms.visits(arm) > 0) {
        candidates.add(
            Decision.Candidate.of(arms.<A>action(arm), arms.mean(arm) / SCALE, arms.visits(arm)));
      }
    }
    candidates.sort(
        (a, b) ->
            a.visits() == b.visits()
                ? Double.compare(b.value(), a.value())
                : Long.compare(b.visits(), a.visits()));
    Decision.Candidate<A> best = candidates.get(0);
    return Decision.of(
        List.of(best.action()), best.value(), candidates, meter.statistics(reason, depth));
  }

  private Decision<A> unsearched(List<A> line, StopReason reason) {
    double value = evaluate(task.root, task.player) / SCALE;
    return Decision.of(line, value, List.of(), meter.statistics(reason, depth));
  }
}
