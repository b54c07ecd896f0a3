package dev.yomi.examples.game2048;

import dev.yomi.search.Keyed;
import dev.yomi.search.Keys;
import dev.yomi.search.TurnBased;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * A position of 2048. After each slide, chance puts a 2, or one time in ten a 4, in an empty cell.
 * The game is over when no slide moves a tile. The score is the sum of each step's {@link #gain}.
 *
 * @param board as {@link Boards} describes
 * @param isSpawning whether chance is to move
 */
public record Tiles(long board, boolean isSpawning) implements TurnBased<Tiles, Step>, Keyed {
  /** A board with two random tiles. */
  public static Tiles start(RandomGenerator random) {
    return new Tiles(new Tiles(0, true).spawn(random).board, true).spawn(random);
  }

  /** The points that a step earns. */
  public static double gain(Tiles from, Step step, Tiles to, int depth) {
    return step instanceof Step.Slide slide ? Boards.points(from.board, slide) : 0;
  }

  /** Plays chance's turn. */
  Tiles spawn(RandomGenerator random) {
    int cell = random.nextInt(16);
    while (Boards.rank(board, cell) > 0) {
      cell = random.nextInt(16);
    }
    return apply(Step.Spawn.of(cell, random.nextInt(10) == 0 ? 2 : 1));
  }

  boolean allows(Step.Slide slide) {
    return Boards.slide(board, slide) != board;
  }

  @Override
  public int player() {
    return isSpawning ? CHANCE : 0;
  }

  @Override
  public double chanceWeight(Step outcome) {
    return outcome instanceof Step.Spawn spawn && spawn.rank() == 1 ? 9 : 1;
  }

  @Override
  public void forEachAction(Consumer<? super Step> consumer) {
    if (isSpawning) {
      for (int cell = 0; cell < 16; cell++) {
        if (Boards.rank(board, cell) == 0) {
          consumer.accept(Step.Spawn.of(cell, 1));
          consumer.accept(Step.Spawn.of(cell, 2));
        }
      }
    } else {
      for (Step.Slide slide : Step.Slide.ALL) {
        if (allows(slide)) {
          consumer.accept(slide);
        }
      }
    }
  }

  @Override
  public Tiles apply(Step step) {
    return step instanceof Step.Spawn spawn
        ? new Tiles(board | ((long) spawn.rank() << (4 * spawn.cell())), false)
        : new Tiles(Boards.slide(board, (Step.Slide) step), true);
  }

  @Override
  public long key() {
    return Keys.combine(board, isSpawning ? 1 : 0);
  }
}
