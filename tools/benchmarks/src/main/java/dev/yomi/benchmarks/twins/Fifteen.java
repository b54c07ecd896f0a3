package dev.yomi.benchmarks.twins;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Reversible;
import dev.yomi.search.State;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The problem of {@code puzzle.cpp}.
 *
 * @param tiles four bits a cell, the top left cell lowest
 * @param from where the blank came from, and so does not go next
 * @param distance the Manhattan distance to the goal
 */
public record Fifteen(long tiles, byte blank, byte from, byte distance)
    implements State<Fifteen, Fifteen.Slide>, Keyed {
  static final int START = 16;

  /** By the blank's cell. */
  static final Slide[][] SLIDES = new Slide[16][];

  /** By 16 times the tile plus its cell: the steps to its home. */
  private static final int[] STEPS = new int[256];

  /** A move of the blank. */
  public record Slide(int from, int to) implements Action {}

  static {
    for (int i = 16; i < STEPS.length; i++) {
      STEPS[i] = Math.abs(i / 64 - i % 16 / 4) + Math.abs(i / 16 % 4 - i % 4);
    }
    for (int cell = 0; cell < 16; cell++) {
      int from = cell;
      SLIDES[cell] =
          IntStream.range(0, 16)
              .filter(to -> Math.abs(to / 4 - from / 4) + Math.abs(to % 4 - from % 4) == 1)
              .mapToObj(to -> new Slide(from, to))
              .toArray(Slide[]::new);
    }
  }

  public static Fifteen of(long tiles) {
    int blank = 0;
    int distance = 0;
    for (int cell = 0; cell < 16; cell++) {
      blank = tileAt(tiles, cell) == 0 ? cell : blank;
      distance += STEPS[16 * tileAt(tiles, cell) + cell];
    }
    return new Fifteen(tiles, (byte) blank, (byte) START, (byte) distance);
  }

  private static int tileAt(long tiles, int cell) {
    return (int) (tiles >>> (4 * cell)) & 15;
  }

  static long slide(long tiles, int from, int to) {
    long tile = tileAt(tiles, to);
    return tiles - (tile << (4 * to)) + (tile << (4 * from));
  }

  static int distanceChange(long tiles, int from, int to) {
    return STEPS[16 * tileAt(tiles, to) + from] - STEPS[16 * tileAt(tiles, to) + to];
  }

  @Override
  public void forEachAction(Consumer<? super Slide> consumer) {
    for (Slide slide : SLIDES[blank]) {
      if (slide.to != from) {
        consumer.accept(slide);
      }
    }
  }

  @Override
  public Fifteen apply(Slide slide) {
    int next = distance + distanceChange(tiles, blank, slide.to);
    return new Fifteen(slide(tiles, blank, slide.to), (byte) slide.to, blank, (byte) next);
  }

  @Override
  public long key() {
    return tiles;
  }

  /** The same puzzle, changed in place. */
  public static final class Tray implements Reversible<Slide> {
    private final int[] blanks = new int[128]; // by depth
    private int depth = 1;
    private long tiles;
    private int distance;

    public Tray(Fifteen start) {
      blanks[0] = START;
      blanks[1] = start.blank;
      tiles = start.tiles;
      distance = start.distance;
    }

    public int distance() {
      return distance;
    }

    @Override
    public void forEachAction(Consumer<? super Slide> consumer) {
      int from = blanks[depth - 1];
      for (Slide slide : SLIDES[blanks[depth]]) {
        if (slide.to != from) {
          consumer.accept(slide);
        }
      }
    }

    @Override
    public void perform(Slide slide) {
      blanks[++depth] = slide.to;
      distance += distanceChange(tiles, slide.from, slide.to);
      tiles = slide(tiles, slide.from, slide.to);
    }

    @Override
    public void undo(Slide slide) {
      depth--;
      distance += distanceChange(tiles, slide.to, slide.from);
      tiles = slide(tiles, slide.to, slide.from);
    }

    @Override
    public long key() {
      return tiles;
    }
  }
}
