package dev.yomi.search;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a search with an opponent would play at the root, and what it expects from that.
 *
 * @param <A> the actions
 */
public final class Decision<A extends Action> {
  private final @Nullable A action;
  private final double value;
  private final Statistics statistics;
  private final List<A> candidates;
  private final double[] shares;

  /** A decision that puts all its weight on one action, or has none to take. */
  Decision(@Nullable A action, double value, Statistics statistics) {
    this(action, value, statistics, action == null ? List.of() : List.of(action), new double[] {1});
  }

  Decision(
      @Nullable A action,
      double value,
      Statistics statistics,
      List<A> candidates,
      double[] shares) {
    this.action = action;
    this.value = value + 0.0; // turns -0.0 into 0.0
    this.statistics = statistics;
    this.candidates = candidates;
    this.shares = shares;
  }

  /** The action to play. Empty only when the game is over at the root, whatever the budget. */
  public Optional<A> action() {
    return Optional.ofNullable(action);
  }

  /**
   * The payoff that the deciding player can expect. When the game is over, or the budget allowed no
   * action to be valued, it is the payoff of the root.
   */
  public double value() {
    return value;
  }

  /**
   * The part of a Monte Carlo search's visits that went to an action of the root, from 0 to 1. In a
   * simultaneous game these are the odds of a mixed strategy. Alpha-beta gives 1 to its choice.
   */
  public double share(A candidate) {
    int index = candidates.indexOf(candidate);
    return index < 0 ? 0 : shares[index];
  }

  /** What the search did, and why it ended. */
  public Statistics statistics() {
    return statistics;
  }

  @Override
  public String toString() {
    return (action == null ? "game over" : action) + ", value " + value + " (" + statistics + ")";
  }
}
