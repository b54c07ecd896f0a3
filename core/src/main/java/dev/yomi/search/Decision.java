package dev.yomi.search;

import dev.yomi.search.internal.Require;
import java.util.List;
import java.util.Optional;

/** What a search with an opponent would play at the root, and what it expects from that. */
public final class Decision<A extends Action> {
  private final List<A> line;
  private final double value;
  private final List<Candidate<A>> candidates;
  private final Statistics statistics;

  private Decision(
      List<A> line, double value, List<Candidate<A>> candidates, Statistics statistics) {
    this.line = List.copyOf(line);
    this.value = value + 0.0; // turns -0.0 into 0.0
    this.candidates = List.copyOf(candidates);
    this.statistics = statistics;
  }

  /**
   * A decision that a search of your own has made.
   *
   * @param line the action to play, then any play expected after it; empty if the game is over
   * @param candidates the actions that were valued, the chosen one first; may be empty
   */
  public static <A extends Action> Decision<A> of(
      List<A> line, double value, List<Candidate<A>> candidates, Statistics statistics) {
    Require.nonNull("line", line);
    Require.nonNull("candidates", candidates);
    Require.nonNull("statistics", statistics);
    return new Decision<>(line, value, candidates, statistics);
  }

  /** The action to play. Empty only when the game is over at the root, however small the budget. */
  public Optional<A> action() {
    return line.isEmpty() ? Optional.empty() : Optional.of(line.get(0));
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
    Require.nonNull("candidate", candidate);
    long all = 0;
    long own = 0;
    for (Candidate<A> other : candidates) {
      all += other.visits;
      own += other.action.equals(candidate) ? other.visits : 0;
    }
    return all > 0 ? (double) own / all : line.indexOf(candidate) == 0 ? 1 : 0;
  }

  /**
   * The actions of the root that the search valued: its choice first, and then the others from best
   * to worst. Alpha-beta lists its choice alone, unless it is {@linkplain
   * AlphaBetaSearch.Query#valuing valuing} more.
   */
  public List<Candidate<A>> candidates() {
    return candidates;
  }

  /** The action to play, followed by the best play for all sides as far as the search knows it. */
  public List<A> principalVariation() {
    return line;
  }

  /** What the search did, and why it ended. */
  public Statistics statistics() {
    return statistics;
  }

  @Override
  public String toString() {
    return (line.isEmpty() ? "game over" : line.get(0))
        + ", value "
        + value
        + " ("
        + statistics
        + ")";
  }

  /** An action of the root, and what the search made of it. */
  public static final class Candidate<A extends Action> {
    private final A action;
    private final double value;
    private final long visits;

    private Candidate(A action, double value, long visits) {
      this.action = action;
      this.value = value + 0.0;
      this.visits = visits;
    }

    /** A candidate for {@link Decision#of}. */
    public static <A extends Action> Candidate<A> of(A action, double value, long visits) {
      Require.nonNull("action", action);
      Require.atLeast("visits", visits, 0);
      return new Candidate<>(action, value, visits);
    }

    public A action() {
      return action;
    }

    /** The deciding player's payoff after it. */
    public double value() {
      return value;
    }

    /** How many simulations began with it; 0 for a search that plays none. */
    public long visits() {
      return visits;
    }

    @Override
    public String toString() {
      return action + ": " + value + (visits == 0 ? "" : " in " + visits + " visits");
    }
  }
}
