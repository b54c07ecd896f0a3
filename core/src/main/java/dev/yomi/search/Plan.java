package dev.yomi.search;

import java.util.List;

/**
 * A line of actions from a search's root, and the state that it leads to.
 *
 * @param <S> the states
 * @param <A> the actions
 */
public final class Plan<S, A extends Action> extends Line<A> {
  private final S end;

  Plan(List<A> actions, S end, double score, Statistics statistics) {
    super(actions, score, statistics);
    this.end = end;
  }

  /** The state after the last action. */
  public S end() {
    return end;
  }
}
