package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.Payoff;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * What one run of any Monte Carlo search holds: its task, its randomness, the payoffs seen, and the
 * path of the current simulation.
 *
 * <p>The tree holds no states. A simulation applies its actions again from the root, which keeps a
 * node small and leaves the garbage collector nothing to copy in the middle of a turn.
 */
abstract class Simulations<S, A extends Action> {
  /** A step of the path is a bandit, the arm pulled there, and the side that it is credited to. */
  static final int INTS_PER_STEP = 3;

  final MonteCarloTask<S, A> task;
  final MonteCarloEngine engine;
  final Arms arms;
  final Meter meter;
  final SplittableRandom random;
  final Payoff<? super S> payoff;
  Payoffs payoffs;
  int[] path = new int[128 * INTS_PER_STEP];
  int pathLength;
  private long childrenBefore;

  /** The most moves that a simulation has made in the tree. */
  int depth;

  /** By arm of the root that has always won: its simulations, and the children that they took. */
  private final Map<Integer, long[]> wins = new HashMap<>();

  Simulations(MonteCarloTask<S, A> task, Meter meter) {
    this.task = task;
    this.engine = task.engine;
    this.arms = engine.arms;
    this.meter = meter;
    this.random = new SplittableRandom(task.seed);
    this.payoff = Objects.requireNonNull(task.payoff);
    this.payoffs = new Payoffs(engine.exploration);
  }

  final void startSimulation() {
    pathLength = 0;
    childrenBefore = meter.children();
  }

  /** Counts a simulation that was played to its end, before its payoffs are recorded. */
  final void endSimulation() {
    meter.countSimulation();
    payoffs.nextSimulation(meter.children() - childrenBefore);
  }

  /** Notes that an arm was pulled in the current simulation, and returns its action. */
  final A pull(int bandit, int arm, int side) {
    int at = pathLength;
    if (at == path.length) {
      path = Arrays.copyOf(path, 2 * at);
    }
    path[at] = bandit;
    path[at + 1] = arm;
    path[at + 2] = side;
    pathLength = at + INTS_PER_STEP;
    return arms.action(arm);
  }

  /** Returns what the user's whole playout returned. */
  final S checkFinished(@Nullable S end, S leaf) {
    if (end == null) {
      throw new NullPointerException("finishing returned null for " + leaf);
    }
    return end;
  }

  /** A payoff in the tree's unit, for use outside the hot loop. */
  final double evaluate(S state, int side) {
    return Payoffs.scaled(payoff.of(state, side), state);
  }

  /** Notes how long the simulation just ended took, given a step of its path at the root. */
  final void noteLength(int at) {
    int arm = path[at + 1];
    if (payoffs.isHighest(arms.means[arm], path[at + 2])) {
      long[] counts = wins.computeIfAbsent(arm, absent -> new long[2]);
      counts[0]++;
      counts[1] += payoffs.length;
    }
  }

  /**
   * The chosen arm or, if it has always won and others have not, the soonest to win of its like.
   */
  final int soonest(List<Integer> rootArms, int chosen, int side) {
    int best = chosen;
    if (payoffs.isHighest(arms.means[chosen], side)
        && payoffs.highest(side) > payoffs.lowest(side)) {
      for (int arm : rootArms) {
        boolean alike =
            payoffs.isHighest(arms.means[arm], side) && arms.visits[arm] >= arms.visits[chosen] / 2;
        best = alike && meanLength(arm) < meanLength(best) ? arm : best;
      }
    }
    return best;
  }

  private double meanLength(int arm) {
    long[] counts = wins.get(arm);
    return counts == null ? Double.POSITIVE_INFINITY : (double) counts[1] / counts[0];
  }

  /** The visited ones among a root's arms: the chosen arm, and then the others by their means. */
  final List<Decision.Candidate<A>> candidates(List<Integer> rootArms, int chosen, int side) {
    rootArms.sort((a, b) -> Double.compare(arms.means[b], arms.means[a]));
    List<Decision.Candidate<A>> candidates = new ArrayList<>();
    for (int arm : rootArms) {
      if (arms.visits[arm] > 0 || arm == chosen) {
        double value = payoffs.withoutLengths(arms.means[arm], side) / Payoffs.SCALE;
        candidates.add(
            arm == chosen ? 0 : candidates.size(),
            Decision.Candidate.of(arms.<A>action(arm), value, arms.visits[arm]));
      }
    }
    return candidates;
  }
}
