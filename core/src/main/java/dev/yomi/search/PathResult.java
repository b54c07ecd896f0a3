package dev.yomi.search;

import dev.yomi.search.internal.Require;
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

  private PathResult(@Nullable P line, Statistics statistics) {
    this.line = line;
    this.statistics = statistics;
  }

  /**
   * The outcome of a search of your own. The line is a path if the stop reason is {@link
   * StopReason#GOAL_FOUND}, and otherwise the closest line or null.
   */
  public static <P extends Line<?>> PathResult<P> of(@Nullable P line, Statistics statistics) {
    Require.nonNull("statistics", statistics);
    return new PathResult<>(line, statistics);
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
