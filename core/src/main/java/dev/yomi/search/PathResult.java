package dev.yomi.search;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a search for a goal. When there is no path, the stop reason tells "there is none"
 * ({@link StopReason#SPACE_EXHAUSTED}) from "gave up".
 *
 * @param <P> a {@link Plan}, or a {@link Line} when the position is {@link Reversible}
 */
public final class PathResult<P extends Line<?>> {
  private final @Nullable P line;
  private final Statistics statistics;

  PathResult(@Nullable P line, Statistics statistics) {
    this.line = line;
    this.statistics = statistics;
  }

  /** The best path to a goal, if one was found. Its score is its cost. */
  public Optional<P> path() {
    return statistics.stopReason() == StopReason.GOAL_FOUND ? closest() : Optional.empty();
  }

  /**
   * The path if there is one. Otherwise, given a heuristic, the line to the first state found with
   * the least estimate, which may be the root itself.
   */
  public Optional<P> closest() {
    return Optional.ofNullable(line);
  }

  /** What the search did, and why it ended. */
  public Statistics statistics() {
    return statistics;
  }

  @Override
  public String toString() {
    return path().map(Object::toString).orElse("no path") + " (" + statistics + ")";
  }
}
