package dev.yomi.search;

import java.util.Locale;

/** What a search did, and why it ended. */
public final class Statistics {
  private final StopReason stopReason;
  private final long children;
  private final long expanded;
  private final int depth;

  Statistics(StopReason stopReason, long children, long expanded, int depth) {
    this.stopReason = stopReason;
    this.children = children;
    this.expanded = expanded;
    this.depth = depth;
  }

  /** Why the search ended. */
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

  /** How deep it went, in actions from the root. */
  public int depth() {
    return depth;
  }

  @Override
  public String toString() {
    String reason = stopReason.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    return children + " children, " + expanded + " expanded, depth " + depth + ", " + reason;
  }
}
