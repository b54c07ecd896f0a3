package dev.yomi.search;

import dev.yomi.search.internal.Require;
import java.util.Locale;

/** What a search did, and why it ended. */
public final class Statistics {
  private final StopReason stopReason;
  private final long children;
  private final long expanded;
  private final long simulations;
  private final int depth;
  private final boolean treeFilled;

  Statistics(
      StopReason stopReason,
      long children,
      long expanded,
      long simulations,
      int depth,
      boolean treeFilled) {
    this.stopReason = stopReason;
    this.children = children;
    this.expanded = expanded;
    this.simulations = simulations;
    this.depth = depth;
    this.treeFilled = treeFilled;
  }

  /** The statistics of a search that keeps its own counts. A {@link Meter} makes them otherwise. */
  public static Statistics of(StopReason stopReason, long children, long expanded, int depth) {
    Require.nonNull("stopReason", stopReason);
    return new Statistics(stopReason, children, expanded, 0, depth, false);
  }

  public StopReason stopReason() {
    return stopReason;
  }

  /** How many children it generated: what it drew from the budget. */
  public long children() {
    return children;
  }

  /** How many states it asked for their actions. */
  public long expanded() {
    return expanded;
  }

  /**
   * How many simulations a Monte Carlo search played to their end, or how many trials an evolution
   * made; 0 for other searches.
   */
  public long simulations() {
    return simulations;
  }

  /** How deep it went, in actions from the root. */
  public int depth() {
    return depth;
  }

  /** Whether a Monte Carlo search's tree could grow no more, so that it went on with that tree. */
  public boolean treeFilled() {
    return treeFilled;
  }

  @Override
  public String toString() {
    String reason = stopReason.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    String played = simulations == 0 ? "" : simulations + " simulations, ";
    return children
        + " children, "
        + expanded
        + " expanded, "
        + played
        + "depth "
        + depth
        + (treeFilled ? ", tree full, " : ", ")
        + reason;
  }
}
