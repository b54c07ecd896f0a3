package dev.yomi.examples.puzzles;

import dev.yomi.search.DijkstraSearch;
import dev.yomi.search.Keyed;
import dev.yomi.search.PathResult;
import dev.yomi.search.Plan;
import dev.yomi.search.State;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The eight- or fifteen-puzzle as an immutable state. The goal is {@code 0 1 2 ...}, with the blank
 * (0) in the top left corner.
 *
 * @param side 3 or 4
 * @param tiles four bits a cell, the top left cell lowest
 * @param blank the blank's cell
 */
public record SlidingPuzzle(int side, long tiles, int blank)
    implements State<SlidingPuzzle, Slide>, Keyed {

  /** A puzzle with these 9 or 16 tiles, row by row. */
  public static SlidingPuzzle of(int... cells) {
    int side = cells.length == 9 ? 3 : 4;
    if (!Arrays.equals(
        Arrays.stream(cells).sorted().toArray(), IntStream.range(0, side * side).toArray())) {
      throw new IllegalArgumentException(
          "expected the tiles 0 to 8 or 0 to 15, once each: " + Arrays.toString(cells));
    }
    long tiles = 0;
    int blank = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      tiles |= (long) cells[cell] << (4 * cell);
      blank = cells[cell] == 0 ? cell : blank;
    }
    return new SlidingPuzzle(side, tiles, blank);
  }

  @Override
  public void forEachAction(Consumer<? super Slide> consumer) {
    Slide.forEach(side, blank, consumer);
  }

  @Override
  public SlidingPuzzle apply(Slide slide) {
    int to = blank + slide.offset(side);
    long tile = tileAt(to);
    return new SlidingPuzzle(side, tiles - (tile << (4 * to)) + (tile << (4 * blank)), to);
  }

  @Override
  public long key() {
    return tiles;
  }

  /** The Manhattan distance: how far all the tiles are from home. It never overestimates. */
  public int distance() {
    int distance = 0;
    for (int cell = 0; cell < side * side; cell++) {
      distance += stepsHome(tileAt(cell), cell, side);
    }
    return distance;
  }

  /** Finds a shortest solution by A*, which keeps every position met in memory. */
  PathResult<Plan<SlidingPuzzle, Slide>> solve() {
    return DijkstraSearch.create()
        .from(this)
        .until(p -> p.distance() == 0)
        .guidedBy(SlidingPuzzle::distance)
        .search();
  }

  int tileAt(int cell) {
    return (int) (tiles >>> (4 * cell)) & 15;
  }

  static int stepsHome(int tile, int cell, int side) {
    return tile == 0
        ? 0
        : Math.abs(tile / side - cell / side) + Math.abs(tile % side - cell % side);
  }
}
