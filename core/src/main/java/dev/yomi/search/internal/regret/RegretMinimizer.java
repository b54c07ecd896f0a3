package dev.yomi.search.internal.regret;

import dev.yomi.search.Meter;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * CFR+ (Tammelin, "Solving Large Imperfect Information Games Using CFR+", 2014), and best replies,
 * on a {@link SequenceForm}. The players take turns to play each action in proportion to its regret
 * so far, which never falls below 0. The mean of their strategies, weighted by the iteration, tends
 * to an equilibrium.
 *
 * <p>All arrays are indexed by sequence. A <i>strategy</i> holds weights, which count in proportion
 * to the others of their information set. A <i>plan</i> holds the chance that the player makes all
 * the sequence's choices.
 */
public final class RegretMinimizer {
  // It stops once the exploitability is this share of the range of payoffs.
  private static final double TOLERANCE = 1e-5;

  private final SequenceForm<?, ?> game;
  private final List<List<InformationSet<?, ?>>> sets =
      List.of(new ArrayList<>(), new ArrayList<>());
  private final double[] plans;
  private final double[] values;

  public RegretMinimizer(SequenceForm<?, ?> game) {
    this.game = game;
    for (InformationSet<?, ?> set : game.sets.values()) {
      sets.get(set.player()).add(set);
    }
    plans = newStrategy();
    values = newStrategy();
  }

  /** A strategy for both players that plays at random. */
  public double[] newStrategy() {
    return new double[game.sequences];
  }

  /** Iterates until the budget or the tolerance is reached, and leaves the result in the mean. */
  public Statistics minimize(double[] mean, Meter meter) {
    double[] regrets = newStrategy();
    double tolerance = TOLERANCE * (game.mostPayoff - game.leastPayoff);
    plan(regrets, 1);
    for (long iteration = 1, nextTest = 1; meter.spend(game.ends); iteration++) {
      for (int player = 0; player < 2; player++) {
        updateRegrets(regrets, player);
        plan(regrets, player);
      }
      for (int sequence = 0; sequence < mean.length; sequence++) {
        mean[sequence] += (double) iteration * plans[sequence];
      }
      if (iteration == nextTest) {
        if (tolerance == 0 || exploitability(mean) <= tolerance) {
          break;
        }
        plan(regrets, 1);
        nextTest += 1 + iteration / 8;
      }
    }
    return meter.statistics(StopReason.GOAL_FOUND, game.longest);
  }

  private void updateRegrets(double[] regrets, int player) {
    valueEnds(player);
    List<InformationSet<?, ?>> own = sets.get(player);
    for (int index = own.size() - 1; index >= 0; index--) {
      InformationSet<?, ?> set = own.get(index);
      double sum = sum(regrets, set);
      double value = 0;
      for (int sequence = set.first(); sequence < set.end(); sequence++) {
        value += share(regrets[sequence], sum, set) * values[sequence];
      }
      for (int sequence = set.first(); sequence < set.end(); sequence++) {
        regrets[sequence] = Math.max(0, regrets[sequence] + values[sequence] - value);
      }
      values[set.parent()] += value;
    }
  }

  /** Player 0's mean payoff when both follow a strategy. */
  public double value(double[] strategy) {
    plan(strategy, 0);
    plan(strategy, 1);
    valueEnds(0);
    double value = 0;
    for (int sequence = 0; sequence < values.length; sequence++) {
      value += plans[sequence] * values[sequence];
    }
    return value;
  }

  /** What a best reply gains over the game's value, as the mean of both seats. */
  public double exploitability(double[] strategy) {
    return Math.max(0, (bestReply(strategy, 0) + bestReply(strategy, 1)) / 2);
  }

  private double bestReply(double[] strategy, int player) {
    plan(strategy, 1 - player);
    valueEnds(player);
    List<InformationSet<?, ?>> own = sets.get(player);
    for (int index = own.size() - 1; index >= 0; index--) {
      InformationSet<?, ?> set = own.get(index);
      values[set.parent()] += Arrays.stream(values, set.first(), set.end()).max().orElseThrow();
    }
    return values[player];
  }

  private void plan(double[] strategy, int player) {
    plans[player] = 1;
    for (InformationSet<?, ?> set : sets.get(player)) {
      double sum = sum(strategy, set);
      for (int sequence = set.first(); sequence < set.end(); sequence++) {
        plans[sequence] = plans[set.parent()] * share(strategy[sequence], sum, set);
      }
    }
  }

  /** Gives a player's sequences what the games that end on them pay against the other's plan. */
  private void valueEnds(int player) {
    Arrays.fill(values, 0);
    int[] own = game.endSequences[player];
    int[] other = game.endSequences[1 - player];
    for (int end = 0; end < game.ends; end++) {
      values[own[end]] += (1 - 2 * player) * game.endPayoffs[end] * plans[other[end]];
    }
  }

  /** The odds of an information set's actions under a strategy. */
  public static double[] odds(double[] strategy, InformationSet<?, ?> set) {
    double sum = sum(strategy, set);
    return Arrays.stream(strategy, set.first(), set.end())
        .map(weight -> share(weight, sum, set))
        .toArray();
  }

  private static double sum(double[] strategy, InformationSet<?, ?> set) {
    double sum = 0;
    for (int sequence = set.first(); sequence < set.end(); sequence++) {
      sum += strategy[sequence];
    }
    return sum;
  }

  private static double share(double weight, double sum, InformationSet<?, ?> set) {
    return sum > 0 ? weight / sum : 1.0 / set.actions().size();
  }
}
