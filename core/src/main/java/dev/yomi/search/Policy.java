package dev.yomi.search;

import dev.yomi.search.internal.Require;
import java.util.Map;
import java.util.random.RandomGenerator;

/** How likely each player is to take each action, given what that player knows. Immutable. */
public final class Policy<A extends Action> {
  private final Map<Object, Map<A, Double>> odds;
  private final double value;
  private final double exploitability;
  private final Statistics statistics;

  Policy(
      Map<Object, Map<A, Double>> odds,
      double value,
      double exploitability,
      Statistics statistics) {
    this.odds = odds;
    this.value = value;
    this.exploitability = exploitability;
    this.statistics = statistics;
  }

  /**
   * The probability of each legal action.
   *
   * @param known what the query's {@code seeing} function gives for the position
   * @throws IllegalArgumentException if it gave that for no position of the game
   */
  public Map<A, Double> odds(Object known) {
    Require.nonNull("known", known);
    Map<A, Double> found = odds.get(known);
    if (found == null) {
      throw new IllegalArgumentException("in no position of this game does a player see " + known);
    }
    return found;
  }

  /** Draws an action by its {@link #odds}. Always playing the likeliest can be exploited. */
  public A draw(Object known, RandomGenerator random) {
    Require.nonNull("random", random);
    Map<A, Double> choices = odds(known);
    double left = random.nextDouble();
    A drawn = choices.keySet().iterator().next();
    for (var choice : choices.entrySet()) {
      if (left >= 0 && choice.getValue() > 0) {
        drawn = choice.getKey();
        left -= choice.getValue();
      }
    }
    return drawn;
  }

  /** Player 0's mean payoff when both players follow this policy. */
  public double value() {
    return value;
  }

  /**
   * What an opponent who knew this policy could gain from it over the game's value, as the mean of
   * both seats. It is 0 at an equilibrium.
   */
  public double exploitability() {
    return exploitability;
  }

  /** What the search did, and why it ended. */
  public Statistics statistics() {
    return statistics;
  }

  @Override
  public String toString() {
    return "value " + value + ", exploitability " + exploitability + " (" + statistics + ")";
  }
}
