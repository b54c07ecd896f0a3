package dev.yomi.examples.game2048;

import dev.yomi.search.Keyed;
import dev.yomi.search.Keys;
import dev.yomi.search.TurnBased;
import java.util.function.Consumer;

/**
 * A position of 2048. After each slide, chance puts a 2, or one time in ten a 4, in an empty cell.
 * The game is over when no slide moves a tile.
 *
 * @param board as {@link Boards} describes
 * @param isSpawning whether chance is to move
 * @param score the sum of the tiles that merging has made
 */
public record Tiles(long board, boolean isSpawning, int score)
    implements TurnBased<Tiles, Step>, Keyed {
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
        if (Boards.slide(board, slide) != board) {
          consumer.accept(slide);
        }
      }
    }
  }

  @Override
  public Tiles apply(Step step) {
    if (step instanceof Step.Spawn spawn) {
      return new Tiles(board | ((long) spawn.rank() << (4 * spawn.cell())), false, score);
    }
    var slide = (Step.Slide) step;
    return new Tiles(Boards.slide(board, slide), true, score + Boards.points(board, slide));
  }

  @Override
  public long key() {
    return Keys.combine(board, 2L * score + (isSpawning ? 1 : 0));
  }

  /** Four rows of four numbers, with 0 for an empty cell. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < 16; cell++) {
      String tile = Integer.toString(Boards.tile(board, cell));
      text.append(" ".repeat(6 - tile.length())).append(tile).append(cell % 4 == 3 ? "\n" : "");
    }
    return text + "Score " + score;
  }
}
