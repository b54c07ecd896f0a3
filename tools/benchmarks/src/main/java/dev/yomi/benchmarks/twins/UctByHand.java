package dev.yomi.benchmarks.twins;

import dev.yomi.examples.uttt.Cells;
import java.util.Arrays;

/** {@code uct.cpp} in plain Java with no search library: what the JVM allows. */
final class UctByHand {
  // A position is an array: each player's marks from 0 and 16, then these.
  private static final int OPEN = 32;
  private static final int WON = 48;
  private static final int OPEN_CELLS = 50;
  private static final int TARGET = 51;
  private static final int PLAYER = 52;
  private static final int MASK = 63;

  long moves;

  private final int[] root = new int[MASK + 1];
  private final int[] at = new int[MASK + 1];
  private final int simulations;
  private final float[] bonus;
  // By node: its mean and 1 / sqrt(visits); its visits; 128 times its first child plus the number
  // of children; and 16 times the board of the move into it plus the cell.
  private final float[] stats;
  private final int[] visits;
  private final int[] links;
  private final byte[] moveInto;
  private final int[] path = new int[82];
  private int size;
  private long random;

  UctByHand(int simulations) {
    this.simulations = simulations;
    bonus = new float[simulations + 1];
    for (int n = 1; n <= simulations; n++) {
      bonus[n] = (float) (0.7 * Math.sqrt(Math.log(n)));
    }
    visits = new int[10 * simulations + 100];
    stats = new float[2 * visits.length];
    links = new int[visits.length];
    moveInto = new byte[visits.length];
    Arrays.fill(at, OPEN, OPEN + 9, Cells.ALL);
    at[OPEN_CELLS] = 81;
    for (int[] move : UctTwin.OPENING) {
      play(move[0], move[1]);
    }
    System.arraycopy(at, 0, root, 0, at.length);
  }

  /** Searches once, and returns the mean of the most visited move. */
  double search(long seed) {
    random = seed * 0x9E3779B97F4A7C15L;
    size = 1;
    visits[0] = 1;
    links[0] = 0;
    for (int i = 0; i < simulations; i++) {
      simulate();
    }
    int best = links[0] >>> 7;
    for (int child = best, end = child + (links[0] & 127); child < end; child++) {
      best = visits[child] > visits[best] ? child : best;
    }
    return stats[2 * best];
  }

  long perft(int depth) {
    return perft(root, depth);
  }

  private long perft(int[] position, int depth) {
    if (depth == 0 || position[OPEN_CELLS] == 0) {
      return depth == 0 ? 1 : 0;
    }
    long lines = 0;
    int target = position[TARGET];
    boolean free = position[OPEN + target] == 0;
    for (int board = free ? 0 : target; board <= (free ? 8 : target); board++) {
      for (int set = position[OPEN + board]; set != 0; set &= set - 1) {
        System.arraycopy(position, 0, at, 0, at.length);
        play(board, Integer.numberOfTrailingZeros(set));
        lines += perft(at.clone(), depth - 1);
      }
    }
    return lines;
  }

  private void simulate() {
    System.arraycopy(root, 0, at, 0, PLAYER + 1);
    int length = 0;
    for (int node = 0; at[OPEN_CELLS] > 0 && visits[node] > 0; ) {
      if (links[node] == 0) {
        expand(node);
      }
      node = select(node);
      path[length++] = node;
      play((moveInto[node] >> 4) & 15, moveInto[node] & 15);
    }
    moves += length + playOut();
    float result = result(at[WON + root[PLAYER]], at[WON + 1 - root[PLAYER]]);
    visits[0]++;
    for (int i = 0; i < length; i++, result = 1 - result) {
      int node = path[i];
      float weight = 1f / ++visits[node];
      stats[2 * node] = Math.fma(result - stats[2 * node], weight, stats[2 * node]);
      stats[2 * node + 1] = (float) Math.sqrt(weight);
    }
  }

  private void expand(int node) {
    int first = size;
    int target = at[TARGET];
    boolean free = at[OPEN + target] == 0;
    for (int board = free ? 0 : target; board <= (free ? 8 : target); board++) {
      for (int set = at[OPEN + board]; set != 0; set &= set - 1) {
        int child = size++;
        random = next(random);
        int other = first + below(size - first, random);
        moveInto[child] = moveInto[other];
        moveInto[other] = (byte) ((board << 4) | Integer.numberOfTrailingZeros(set));
        visits[child] = 0;
        links[child] = 0;
        stats[2 * child] = 0;
      }
    }
    links[node] = (first << 7) | (size - first);
  }

  private int select(int node) {
    int tried = visits[node] - 1;
    int best = links[node] >>> 7;
    int count = links[node] & 127;
    if (tried < count) {
      return best + tried;
    }
    float weight = bonus[tried];
    float highest = -1;
    for (int child = best, end = child + count; child < end; child++) {
      float bound = Math.fma(weight, stats[2 * child + 1], stats[2 * child]);
      if (bound > highest) {
        highest = bound;
        best = child;
      }
    }
    return best;
  }

  private void play(int board, int cell) {
    int player = at[PLAYER];
    at[(16 * player + board) & MASK] |= 1 << cell;
    at[OPEN + board] ^= 1 << cell;
    at[OPEN_CELLS]--;
    if (Cells.hasLine(at[(16 * player + board) & MASK])) {
      at[WON + player] |= 1 << board;
      int left = at[OPEN_CELLS] - Integer.bitCount(at[OPEN + board]);
      at[OPEN_CELLS] = Cells.hasLine(at[WON + player]) ? 0 : left;
      at[OPEN + board] = 0;
    }
    at[TARGET] = cell;
    at[PLAYER] = player ^ 1;
  }

  /** Plays random moves to the end, and returns how many. */
  private int playOut() {
    long bits = random;
    int played = 0;
    int board = at[TARGET];
    for (int left = at[OPEN_CELLS], side = 16 * at[PLAYER]; left > 0; played++, side ^= 16) {
      bits = next(bits);
      int open = at[(OPEN + board) & MASK];
      int n = below(Integer.bitCount(open), bits);
      if (open == 0) {
        int pick = below(left, bits);
        n = pick;
        board = 0;
        for (int other = 0, sum = 0; other < 8; other++) {
          int count = Integer.bitCount(at[OPEN + other]);
          sum += count;
          int passed = (sum - pick - 1) >> 31;
          board -= passed;
          n -= passed & count;
        }
        open = at[(OPEN + board) & MASK];
      }
      int cell = Cells.nth(open, n);
      open ^= 1 << cell;
      left--;
      at[(side + board) & MASK] |= 1 << cell;
      if (Cells.hasLine(at[(side + board) & MASK])) {
        at[WON + (side >> 4)] |= 1 << board;
        left = Cells.hasLine(at[WON + (side >> 4)]) ? 0 : left - Integer.bitCount(open);
        open = 0;
      }
      at[(OPEN + board) & MASK] = open;
      board = cell;
    }
    random = bits;
    return played;
  }

  private static float result(int own, int other) {
    if (Cells.hasLine(own) || Cells.hasLine(other)) {
      return Cells.hasLine(own) ? 1 : 0;
    }
    return 0.5f + 0.5f * Integer.signum(Integer.bitCount(own) - Integer.bitCount(other));
  }

  private static long next(long bits) {
    return bits * 6364136223846793005L + 1442695040888963407L;
  }

  private static int below(int bound, long bits) {
    return (int) (((bits >>> 32) * bound) >>> 32);
  }
}
