package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Require;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Draws the outcomes of chance between turns, in and beyond the tree. */
final class Chance {
  private static final double GOLDEN_RATIO = 0.6180339887498949;

  // The running sums of the weights of the outcomes last weighed.
  private double[] sums = new double[16];

  /** Draws one of the outcomes that a state has just offered. */
  <S extends TurnBased<S, A>, A extends Action> A draw(
      S state, Offered<A> outcomes, SplittableRandom random) {
    double point = random.nextDouble() * weigh(state, outcomes);
    return outcomes.get(firstAbove(point, sums, 0, outcomes.size));
  }

  /**
   * Adds a bandit for the outcomes that a state has just offered, or returns NONE if it does not
   * fit. An arm's mean is the probability of the arms up to it, and the header's is a random start.
   */
  <S extends TurnBased<S, A>, A extends Action> int addBandit(
      S state, Offered<A> outcomes, Arms arms, SplittableRandom random) {
    if (!arms.hasRoomFor(outcomes.size + 1)) {
      return Arms.NONE;
    }
    double total = weigh(state, outcomes);
    int bandit = arms.addSlot();
    arms.links[bandit] = outcomes.size;
    arms.means[bandit] = 1 + random.nextDouble();
    for (int i = 0; i < outcomes.size; i++) {
      int arm = arms.addSlot();
      arms.actions[arm] = outcomes.items[i];
      arms.means[arm] = sums[i] / total;
    }
    return bandit;
  }

  /** Whether a bandit is chance's: a player's header has the mean 0. */
  static boolean owns(int bandit, Arms arms) {
    return arms.means[bandit] != 0;
  }

  /** Steps of the golden ratio keep each outcome's visits far closer to its odds than draws do. */
  static int select(int bandit, Arms arms) {
    double point = arms.means[bandit] + GOLDEN_RATIO * arms.visits[bandit];
    return firstAbove(point - (long) point, arms.means, bandit + 1, arms.count(bandit));
  }

  private static int firstAbove(double point, double[] sums, int first, int count) {
    int at = first;
    while (at < first + count - 1 && sums[at] <= point) {
      at++;
    }
    return at;
  }

  private <S extends TurnBased<S, A>, A extends Action> double weigh(S state, Offered<A> outcomes) {
    if (sums.length < outcomes.size) {
      sums = Arrays.copyOf(sums, 2 * outcomes.size);
    }
    double total = 0;
    for (int i = 0; i < outcomes.size; i++) {
      A outcome = outcomes.get(i);
      double weight = Require.chanceWeight(state.chanceWeight(outcome), outcome, state);
      total += weight * Payoffs.SCALE;
      sums[i] = total;
    }
    return total;
  }
}
