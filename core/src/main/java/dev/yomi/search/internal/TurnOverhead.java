package dev.yomi.search.internal;

/**
 * A budget's clock that knows how much time passes between one turn's searches and the next's. When
 * one budget lasts for many turns, an even share must leave that time for each turn to come.
 */
public interface TurnOverhead {
  /** That time in nanoseconds for a turn's first share, and 0 for its later ones. */
  long pollNanos();
}
