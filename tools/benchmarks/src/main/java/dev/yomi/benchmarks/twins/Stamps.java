package dev.yomi.benchmarks.twins;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * One case of the problem of {@code stamp.cpp}, and a pass that scores many of a state's children
 * at once. A <i>press</i> is a multiset of stamps, and presses are numbered by their size.
 */
final class Stamps {
  static final int MODULUS = 998_244_353;
  static final int STEPS = 49;
  static final int PRESSES = 53_130;

  /** Where a stamp's nine cells lie on the board, from its corner. */
  static final int[] OFFSETS = {0, 1, 2, 9, 10, 11, 18, 19, 20};

  // A rough gain drops this many bits of each cell, so that nine fit in an int.
  private static final int DROPPED_BITS = 3;

  final int[] board;
  final int[][] columns = new int[9][PRESSES]; // what each press adds to each of the nine cells
  final int[] sizes = new int[PRESSES];
  final int[] firstOfSize = new int[7];

  // By step: where it presses, which of the nine cells it settles, and the price of the stamps
  // used.
  final int[] corners = new int[STEPS];
  final int[][] settledCells = new int[STEPS][];
  final long[][] prices = new long[STEPS][82];

  private final int[] roughGains = new int[PRESSES];

  Stamps(long seed) {
    int[] drawn = new SplittableRandom(seed).longs(81 + 20 * 9).mapToInt(Stamps::residue).toArray();
    board = Arrays.copyOf(drawn, 81);
    int[] lastStamps = new int[PRESSES];
    for (int rest = 0, press = 1; press < PRESSES; rest++) {
      for (int stamp = lastStamps[rest]; stamp < 20; stamp++) {
        addPress(press, rest, drawn, 81 + 9 * stamp);
        lastStamps[press++] = stamp;
      }
      firstOfSize[sizes[rest] + 2] = press;
    }
    firstOfSize[1] = 1;
    planSteps();
  }

  private static int residue(long random) {
    return (int) ((random >>> 1) % MODULUS);
  }

  private void addPress(int press, int rest, int[] stamps, int first) {
    sizes[press] = sizes[rest] + 1;
    for (int cell = 0; cell < 9; cell++) {
      columns[cell][press] = add(columns[cell][rest], stamps[first + cell]);
    }
  }

  private void planSteps() {
    int[][] shapes = {{0}, {0, 1, 2}, {0, 3, 6}, {0, 1, 2, 3, 4, 5, 6, 7, 8}};
    long target = 0; // in 36ths of a stamp
    for (int ring = 0, step = 0; ring < 7; ring++) {
      for (int place = ring; place < 13 - ring; place++, step++) {
        int row = place < 7 ? ring : ring + place - 6;
        int column = place < 7 ? place : ring;
        corners[step] = 9 * row + column;
        settledCells[step] = shapes[row / 6 * 2 + column / 6];
        target += settledCells[step].length == 1 ? 40 : 108;
        for (int used = 0; used <= 81 && step < STEPS - 1; used++) {
          long ahead = 36L * used - target;
          prices[step][used] =
              20_000_000 * ahead / 36 + 60_000_000 * ahead * ahead / (36 * (2916 - target));
        }
      }
    }
  }

  static int add(int a, int b) {
    int sum = a + b - MODULUS;
    return sum + (sum >> 31 & MODULUS);
  }

  /** The most stamps that a step may press; -1 after the last step. */
  int mostStamps(int step, int used) {
    if (step >= STEPS - 1) {
      return step == STEPS ? -1 : Math.min(5, 81 - used);
    }
    return Math.min(settledCells[step].length == 1 ? 2 : 3, 77 - used);
  }

  /** Changes a board by a press. */
  void press(int[] cells, int step, int press) {
    for (int cell = 0; cell < 9; cell++) {
      int at = corners[step] + OFFSETS[cell];
      cells[at] = add(cells[at], columns[cell][press]);
    }
  }

  /** The sum of the cells that a press would settle. */
  long gain(int[] cells, int step, int press) {
    long gain = 0;
    for (int cell : settledCells[step]) {
      gain += add(cells[corners[step] + OFFSETS[cell]], columns[cell][press]);
    }
    return gain;
  }

  /** Works out the rough gains of the first presses, for {@link #nextPress}. */
  void scoreRoughly(int[] cells, int step, int count) {
    for (int cell : settledCells[step]) {
      int kept = cell == 0 ? 0 : -1;
      addCell(roughGains, kept, cells[corners[step] + OFFSETS[cell]], columns[cell], count);
    }
  }

  // The JIT vectorises this loop: it has one index, no branch, and only ints.
  private static void addCell(int[] gains, int kept, int have, int[] column, int count) {
    int base = have - MODULUS;
    for (int i = 0; i < count; i++) {
      int sum = base + column[i];
      gains[i] = (gains[i] & kept) + ((sum + (sum >> 31 & MODULUS)) >> DROPPED_BITS);
    }
  }

  /** The first press of a range that may gain this much, or else the range's end. */
  int nextPress(int from, int to, double leastGain) {
    int bar = (int) (leastGain / (1 << DROPPED_BITS) - 9);
    for (int press = from; press < to; press++) {
      if (roughGains[press] >= bar) {
        return press;
      }
    }
    return to;
  }
}
