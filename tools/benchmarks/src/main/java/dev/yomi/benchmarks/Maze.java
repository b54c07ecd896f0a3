package dev.yomi.benchmarks;

import dev.yomi.examples.puzzles.Grid;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The Moving AI map {@code maze512-32-9} if the reference data is at hand, or a maze like it. */
final class Maze {
  static final int SIDE = 512;

  private static final int ROOM = 32;
  private static final int ROOMS = SIDE / ROOM;
  private static final int HEADER_LINES = 4;

  private Maze() {}

  static Grid load() {
    String folder = System.getProperty("yomi.referenceData");
    if (folder == null) {
      return generate();
    }
    try {
      List<String> lines =
          Files.readAllLines(Path.of(folder, "known-answers", "movingai", "maze512-32-9.map"));
      return new Grid(lines.subList(HEADER_LINES, lines.size()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Rooms behind thin walls, each opened to the north or the west: a binary-tree maze. */
  private static Grid generate() {
    Random random = new Random(9);
    boolean[] opensNorth = new boolean[ROOMS * ROOMS];
    for (int room = 0; room < opensNorth.length; room++) {
      opensNorth[room] = room % ROOMS == 0 || (room >= ROOMS && random.nextBoolean());
    }
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < SIDE; y++) {
      StringBuilder row = new StringBuilder();
      for (int x = 0; x < SIDE; x++) {
        boolean north = opensNorth[y / ROOM * ROOMS + x / ROOM];
        row.append((y % ROOM == 0 && !north) || (x % ROOM == 0 && north) ? '@' : '.');
      }
      rows.add(row.toString());
    }
    return new Grid(rows);
  }
}
