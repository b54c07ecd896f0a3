package dev.yomi.search;

import dev.yomi.search.internal.Require;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * A sequence of actions from a search's root. A search over immutable states returns a {@link
 * Plan}, which also holds the state at its end.
 */
public sealed class Line<A extends Action> permits Plan {
  private final List<A> actions;
  private final double score;
  private final Statistics statistics;

  Line(List<A> actions, double score, Statistics statistics) {
    Require.nonNull("actions", actions);
    Require.nonNull("statistics", statistics);
    this.actions = List.copyOf(actions);
    this.score = score;
    this.statistics = statistics;
  }

  /** A line that a search of your own has found. */
  public static <A extends Action> Line<A> of(
      List<A> actions, double score, Statistics statistics) {
    return new Line<>(actions, score, statistics);
  }

  /** The actions in playing order. */
  public final List<A> actions() {
    return actions;
  }

  /** The action to play now; empty when the root is a goal or has no action. */
  public final Optional<A> first() {
    return actions.isEmpty() ? Optional.empty() : Optional.of(actions.get(0));
  }

  /** The actions after the first: what is left of this line next turn. */
  public final List<A> rest() {
    return actions.subList(Math.min(1, actions.size()), actions.size());
  }

  public final int length() {
    return actions.size();
  }

  /**
   * What the search optimised. For a beam, chokudai search or evolution: the rewards along the line
   * plus the evaluation of its end. For a path: its cost, which in breadth-first search is its
   * length.
   */
  public final double score() {
    return score;
  }

  /** What the search did, and why it ended. */
  public final Statistics statistics() {
    return statistics;
  }

  @Override
  public final String toString() {
    StringJoiner text = new StringJoiner(", ", "[", "] score " + score);
    actions.forEach(action -> text.add(action.toString()));
    return text.toString();
  }
}
