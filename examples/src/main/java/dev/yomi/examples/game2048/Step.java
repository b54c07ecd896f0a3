package dev.yomi.examples.game2048;

import dev.yomi.search.Action;
import java.util.List;
import java.util.stream.IntStream;

/** What the player or chance does. */
public sealed interface Step extends Action {
  /** The player's move, which slides every tile as far as it goes. */
  enum Slide implements Step {
    LEFT,
    RIGHT,
    UP,
    DOWN;

    static final List<Slide> ALL = List.of(values());
  }

  /**
   * Chance's move, which puts a tile in an empty cell.
   *
   * @param rank 1 for a 2, and 2 for a 4
   */
  record Spawn(int cell, int rank) implements Step {
    private static final Spawn[] ALL =
        IntStream.range(0, 32).mapToObj(i -> new Spawn(i / 2, 1 + i % 2)).toArray(Spawn[]::new);

    static Spawn of(int cell, int rank) {
      return ALL[2 * cell + rank - 1];
    }
  }
}
