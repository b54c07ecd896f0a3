package dev.yomi.benchmarks.twins;

import static dev.yomi.benchmarks.twins.CoinWalk.CELLS;
import static dev.yomi.benchmarks.twins.CoinWalk.SIDE;
import static dev.yomi.benchmarks.twins.CoinWalk.START;
import static dev.yomi.benchmarks.twins.CoinWalk.WORDS;

import java.util.Arrays;

/** The search of {@code walk.cpp} on bare arrays, with no library: what the JVM itself can do. */
final class WalkByHand {
  // A state is the words of its set, the set's key, and then | coins: 32 | cell: 32 |.
  private static final int STRIDE = WORDS + 2;
  private static final int[] OFFSETS = {-SIDE, 1, SIDE, -1};
  private static final int[] COINS = new int[CELLS];
  private static final int[] EXITS = new int[CELLS];
  private static final long[] VISITED_KEYS = new long[CELLS];
  private static final long[] STANDING_KEYS = new long[CELLS];

  private final int width;
  private final int steps;
  // Parallel arrays, by candidate child. A move is 4 x the parent's place + the direction.
  private final long[] keys;
  private final int[] scores;
  private final int[] moves;
  private final int[] order;
  private final int[] trail;
  private final long[] seen;
  private int[] starts = new int[1 << 12];
  private long[] layer;
  private long[] next;
  private int size;

  static {
    for (int cell = 0; cell < CELLS; cell++) {
      for (CoinWalk.Step step : CoinWalk.STEPS[cell]) {
        EXITS[cell] |= 1 << step.direction();
        COINS[step.to()] = step.coins();
        VISITED_KEYS[step.to()] = step.visitedKey();
        STANDING_KEYS[step.to()] = step.standingKey();
      }
    }
  }

  WalkByHand(int width, int steps) {
    this.width = width;
    this.steps = steps;
    layer = new long[width * STRIDE];
    next = new long[width * STRIDE];
    keys = new long[4 * width];
    scores = new int[4 * width];
    moves = new int[4 * width];
    order = new int[4 * width];
    trail = new int[width * steps];
    seen = new long[Integer.highestOneBit(8 * width - 1)];
  }

  /** Returns how many children it made. */
  long search() {
    System.arraycopy(CoinWalk.start().visited, 0, layer, 0, WORDS);
    layer[WORDS] = VISITED_KEYS[START];
    layer[WORDS + 1] = START;
    size = 1;
    long children = 0;
    for (int step = 0; step < steps; step++) {
      int count = expand();
      children += count;
      sort(count);
      keepBest(count, step);
    }
    return children;
  }

  int best() {
    return (int) (layer[WORDS + 1] >> 32);
  }

  int route() {
    int route = 0;
    for (int step = steps - 1, place = 0, power = 1; step >= 0; step--, power *= 31) {
      route += (trail[step * width + place] & 3) * power;
      place = trail[step * width + place] >> 2;
    }
    return route;
  }

  private int expand() {
    int count = 0;
    long[] from = layer;
    for (int place = 0; place < size; place++) {
      int at = place * STRIDE;
      int cell = (int) from[at + WORDS + 1];
      int score = (int) (from[at + WORDS + 1] >> 32);
      for (int direction = 0; direction < 4; direction++) {
        if (((EXITS[cell] >> direction) & 1) != 0) {
          int to = cell + OFFSETS[direction];
          long fresh = ((from[at + (to >> 6)] >>> to) & 1) - 1;
          keys[count] = from[at + WORDS] ^ (VISITED_KEYS[to] & fresh) ^ STANDING_KEYS[to];
          scores[count] = score + (COINS[to] & (int) fresh);
          moves[count++] = 4 * place + direction;
        }
      }
    }
    return count;
  }

  private void sort(int count) {
    int top = best() + 99;
    int buckets = top - (int) (layer[size * STRIDE - 1] >> 32) + 2;
    starts = starts.length < buckets ? new int[2 * buckets] : starts;
    Arrays.fill(starts, 0, buckets, 0);
    for (int i = 0; i < count; i++) {
      starts[top - scores[i] + 1]++;
    }
    for (int bucket = 1; bucket < buckets; bucket++) {
      starts[bucket] += starts[bucket - 1];
    }
    for (int i = 0; i < count; i++) {
      order[starts[top - scores[i]]++] = i;
    }
  }

  private void keepBest(int count, int step) {
    Arrays.fill(seen, 0);
    long[] from = layer;
    long[] into = next;
    int mask = seen.length - 1;
    int shift = Long.numberOfLeadingZeros(mask);
    int kept = 0;
    for (int i = 0; i < count && kept < width; i++) {
      int child = order[i];
      int slot = (int) (keys[child] >>> shift);
      while (seen[slot] != 0 && seen[slot] != keys[child]) {
        slot = (slot + 1) & mask;
      }
      if (seen[slot] == 0) {
        seen[slot] = keys[child];
        trail[step * width + kept] = moves[child];
        int parent = (moves[child] >> 2) * STRIDE;
        int at = kept++ * STRIDE;
        int to = (int) from[parent + WORDS + 1] + OFFSETS[moves[child] & 3];
        System.arraycopy(from, parent, into, at, WORDS);
        into[at + (to >> 6)] = from[parent + (to >> 6)] | 1L << to;
        into[at + WORDS] = keys[child] ^ STANDING_KEYS[to];
        into[at + WORDS + 1] = (long) scores[child] << 32 | to;
      }
    }
    size = kept;
    layer = into;
    next = from;
  }
}
