package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.Payoff;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

  /** The most moves that a simulation has made in the tree. */
  int depth;

  Simulations(MonteCarloTask<S, A> task, Meter meter) {
    this.task = task;
    this.engine = task.engine;
    this.arms = engine.arms;
    this.meter = meter;
    this.random = new SplittableRandom(task.seed);
    this.payoff = Objects.requireNonNull(task.payoff);
    this.payoffs = new Payoffs(engine.exploration);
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

  /**
   * The visited ones among a root's arms: the chosen arm, and then the others from best to worst.
   */
  final List<Decision.Candidate<A>> candidates(List<Integer> rootArms, int chosen) {
    rootArms.sort((a, b) -> arms.isAhead(a, b) ? -1 : arms.isAhead(b, a) ? 1 : 0);
    List<Decision.Candidate<A>> candidates = new ArrayList<>();
    for (int arm : rootArms) {
      if (arms.visits[arm] > 0) {
        double value = arms.means[arm] / Payoffs.SCALE;
        candidates.add(
            arm == chosen ? 0 : candidates.size(),
            Decision.Candidate.of(arms.<A>action(arm), value, arms.visits[arm]));
      }
    }
    return candidates;
  }
}
