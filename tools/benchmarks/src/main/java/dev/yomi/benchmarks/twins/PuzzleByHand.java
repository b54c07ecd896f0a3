package dev.yomi.benchmarks.twins;

import java.util.Arrays;

/** The searches of {@code puzzle.cpp} on bare arrays. Each returns the length of its solution. */
final class PuzzleByHand {
  private static final long GOAL = 0xfedcba9876543210L;
  private static final int BITS = 21;
  private static final int BATCH = 64;
  private static final int[][] MOVES = new int[16][];

  // A hash set of boards, and the cell that the blank came from.
  private final long[] keys = new long[1 << BITS];
  private final byte[] froms = new byte[1 << BITS];

  // By f: a stack of nodes. A node is its tiles, and then | from: 8 | blank: 8 |.
  private final long[][] open = new long[100][16];
  private final int[] sizes = new int[100];
  private final int[] path = new int[100];

  @SuppressWarnings("UnusedVariable") // a field, so that the JIT cannot leave the reads out
  private long prefetched;

  static {
    Arrays.setAll(
        MOVES, cell -> Arrays.stream(Fifteen.SLIDES[cell]).mapToInt(Fifteen.Slide::to).toArray());
  }

  int breadthFirst(Fifteen root) {
    start(root, 0);
    add(root.tiles(), Fifteen.START);
    for (int head = 0; ; head += 2) {
      if (head % BATCH == 0) {
        prefetchChildren(head, Math.min(head + BATCH, sizes[0]));
      }
      long tiles = open[0][head];
      int rest = (int) open[0][head + 1];
      int blank = rest & 255;
      for (int to : MOVES[blank]) {
        long child = Fifteen.slide(tiles, blank, to);
        if (to != (rest >> 8 & 255) && add(child, blank)) {
          if (child == GOAL) {
            return traceBack();
          }
          push(0, child, blank << 8 | to);
        }
      }
    }
  }

  /** Reads the slots of some nodes' children, so that their cache misses overlap. */
  private void prefetchChildren(int from, int to) {
    for (int node = from; node < to; node += 2) {
      int blank = (int) open[0][node + 1] & 255;
      for (int cell : MOVES[blank]) {
        prefetched += keys[hash(Fifteen.slide(open[0][node], blank, cell))];
      }
    }
  }

  int aStar(Fifteen root) {
    start(root, root.distance());
    for (int f = root.distance(); ; f++) {
      while (sizes[f] > 0) {
        int rest = (int) open[f][--sizes[f]];
        long tiles = open[f][--sizes[f]];
        int blank = rest & 255;
        int from = rest >> 8 & 255;
        if (!add(tiles, from)) {
          continue;
        } else if (tiles == GOAL) {
          return traceBack();
        }
        for (int to : MOVES[blank]) {
          if (to != from) {
            int change = Fifteen.distanceChange(tiles, blank, to);
            push(f + 1 + change, Fifteen.slide(tiles, blank, to), blank << 8 | to);
          }
        }
      }
    }
  }

  int idaStar(Fifteen root) {
    int bound = root.distance();
    while (!isWithin(root.tiles(), root.blank(), Fifteen.START, root.distance(), bound)) {
      bound += 2;
    }
    return bound;
  }

  private boolean isWithin(long tiles, int blank, int from, int distance, int left) {
    if (distance == 0) {
      return true;
    }
    for (int to : MOVES[blank]) {
      int next = distance + Fifteen.distanceChange(tiles, blank, to);
      if (to != from
          && next < left
          && isWithin(Fifteen.slide(tiles, blank, to), to, blank, next, left - 1)) {
        path[left] = to;
        return true;
      }
    }
    return false;
  }

  private void start(Fifteen root, int stack) {
    Arrays.fill(keys, 0);
    Arrays.fill(sizes, 0);
    push(stack, root.tiles(), Fifteen.START << 8 | root.blank());
  }

  private void push(int stack, long tiles, int rest) {
    int size = sizes[stack];
    if (size == open[stack].length) {
      open[stack] = Arrays.copyOf(open[stack], 2 * size);
    }
    open[stack][size] = tiles;
    open[stack][size + 1] = rest;
    sizes[stack] = size + 2;
  }

  private static int hash(long tiles) {
    return (int) (((tiles ^ (tiles >>> 32)) * 0x9E3779B97F4A7C15L) >>> -BITS);
  }

  private int slot(long tiles) {
    int at = hash(tiles);
    while (keys[at] != 0 && keys[at] != tiles) {
      at = (at + 1) & (keys.length - 1);
    }
    return at;
  }

  private boolean add(long tiles, int from) {
    int at = slot(tiles);
    if (keys[at] != 0) {
      return false;
    }
    keys[at] = tiles;
    froms[at] = (byte) from;
    return true;
  }

  private int traceBack() {
    int length = 0;
    long tiles = GOAL;
    for (int blank = 0, from; (from = froms[slot(tiles)]) != Fifteen.START; blank = from) {
      tiles = Fifteen.slide(tiles, blank, from);
      length++;
    }
    return length;
  }
}
