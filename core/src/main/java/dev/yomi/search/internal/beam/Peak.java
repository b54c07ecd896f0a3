package dev.yomi.search.internal.beam;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first of the best-scoring steps of a line. In a game with cycles, what comes after it leads
 * nowhere.
 *
 * @param state the state there; null in a search over a reversible position
 */
record Peak(double score, int depth, @Nullable Object state) {
  /** The peak of a line that has gone on to this step; {@code before} is null for the first. */
  static Peak after(@Nullable Peak before, double score, int depth, @Nullable Object state) {
    return before == null || score > before.score ? new Peak(score, depth, state) : before;
  }

  /** Whether it is higher than another, or as high and nearer the root. */
  boolean beats(@Nullable Peak other) {
    return other == null || score > other.score || (score == other.score && depth < other.depth);
  }

  /** Cuts a line that passes through this peak off there. */
  <A> Answer<A> cut(List<A> line) {
    return new Answer<>(line.subList(0, depth), score, state);
  }
}
