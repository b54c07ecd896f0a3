package dev.yomi.benchmarks.twins;

import java.util.SplittableRandom;

/** {@code anneal.cpp} in Java without Yomi, move for move. Its comments explain the tables. */
final class AnnealByHand {
  private static final int DAYS = 365;
  private static final int TYPES = 26;
  private static final double HOT = 1500;
  private static final double COLD = 500;
  private static final int STAGES = 200;
  private static final int BLOCK = 64;
  private static final int LOGS = 4096;

  private final int[] decay = new int[TYPES];
  private final int[] earns = new int[(DAYS + 2) * 32];
  private final byte[] held = new byte[DAYS + 2];
  private final byte[] bestHeld = new byte[DAYS + 2];
  private final short[] before = new short[TYPES * 512];
  private final short[] after = new short[TYPES * 512];
  private final double[] logs = new double[LOGS];
  private final SplittableRandom random = new SplittableRandom(1);
  private long score;
  private long best;
  private boolean saved;

  AnnealByHand(long seed) {
    SplittableRandom input = new SplittableRandom(seed);
    for (int t = 0; t < TYPES; t++) {
      decay[t] = below(input.nextLong(), 101);
      link(t, 0, DAYS + 1);
    }
    for (int d = 1; d <= DAYS; d++) {
      for (int t = 0; t < TYPES; t++) {
        earns[d * 32 + t] = below(input.nextLong(), 20_001);
      }
      hold(d, d % TYPES);
    }
    for (int i = 0; i < LOGS; i++) {
      int j = below(random.nextLong(), i + 1);
      logs[i] = logs[j];
      logs[j] = Math.log((i + 0.5) / LOGS);
    }
  }

  /** Returns the best score. */
  long search(long steps) {
    score = scoreOf(held);
    best = score;
    long left = steps;
    for (int stage = 0; stage < STAGES; stage++) {
      long count = (long) (left * (1.0 / (STAGES - stage)));
      run(count, HOT * Math.pow(COLD / HOT, stage / (STAGES - 1.0)));
      left -= count;
    }
    return scoreOf(saved ? bestHeld : held);
  }

  private void run(long steps, double temperature) {
    for (long left = steps; left > 0; left -= BLOCK) {
      int pick = below(random.nextLong(), 8);
      int from = below(random.nextLong(), LOGS);
      int to = from + (int) Math.min(left, BLOCK);
      if (pick < 2) {
        changes(from, to, temperature);
      } else if (pick < 7) {
        swaps(from, to, temperature);
      } else {
        rotations(from, to, temperature);
      }
    }
  }

  private void changes(int from, int to, double temperature) {
    for (int at = from; at < to; at++) {
      long r = random.nextLong();
      int d = 1 + below(r, DAYS);
      int t = (((int) r & 0xFFFF) * TYPES) >> 16;
      int u = held[d];
      if (t != u && accepts(worth(t, d) - worth(u, d), temperature, at)) {
        change(d, t);
      }
    }
  }

  private void swaps(int from, int to, double temperature) {
    for (int at = from; at < to; at++) {
      long r = random.nextLong();
      int gap = 1 + ((int) r & 15);
      int d = 1 + below(r, DAYS - gap);
      int e = d + gap;
      int t = held[d];
      int u = held[e];
      if (t != u && accepts(shift(t, d, e) + shift(u, e, d), temperature, at)) {
        change(d, u);
        change(e, t);
      }
    }
  }

  private void rotations(int from, int to, double temperature) {
    for (int at = from; at < to; at++) {
      long r = random.nextLong();
      int gap = 1 + ((int) r & 7);
      int span = gap + 1 + ((int) r >> 3 & 7);
      int exchange = (span - gap) * ((int) r >> 6 & 1);
      int d = 1 + below(r, DAYS - span);
      int e = d + gap + exchange;
      int f = d + span - exchange;
      int t = held[d];
      int u = held[e];
      int v = held[f];
      if (t != u
          && u != v
          && v != t
          && accepts(shift(t, d, e) + shift(u, e, f) + shift(v, f, d), temperature, at)) {
        change(d, v);
        change(e, t);
        change(f, u);
      }
    }
  }

  private boolean accepts(int gain, double temperature, int at) {
    if (gain < temperature * logs[at & (LOGS - 1)]) {
      return false;
    }
    if (gain < 0 && !saved) {
      System.arraycopy(held, 0, bestHeld, 0, held.length);
      saved = true;
      return false;
    }
    score += gain;
    if (score > best) {
      best = score;
      saved = false;
    }
    return true;
  }

  private static int below(long bits, int bound) {
    return (int) (((bits >>> 32) * bound) >>> 32);
  }

  private int worth(int t, int d, int p, int n) {
    return earns[d * 32 + t] + decay[t] * (d - p) * (n - d);
  }

  private int worth(int t, int d) {
    return worth(t, d, before[t * 512 + d], after[t * 512 + d]);
  }

  private int shift(int t, int from, int to) {
    int p = before[t * 512 + from];
    int n = after[t * 512 + from];
    int p2 = before[t * 512 + to];
    int n2 = after[t * 512 + to];
    return worth(t, to, p2 == from ? p : p2, n2 == from ? n : n2) - worth(t, from, p, n);
  }

  private void link(int t, int p, int n) {
    for (int d = p; d < n; d++) {
      after[t * 512 + d] = (short) n;
      before[t * 512 + d + 1] = (short) p;
    }
  }

  private void hold(int d, int t) {
    link(t, before[t * 512 + d], d);
    link(t, d, after[t * 512 + d]);
    held[d] = (byte) t;
  }

  private void change(int d, int t) {
    link(held[d], before[held[d] * 512 + d], after[held[d] * 512 + d]);
    hold(d, t);
  }

  private long scoreOf(byte[] schedule) {
    long sum = 1_000_000;
    int[] last = new int[TYPES];
    for (int d = 1; d <= DAYS; d++) {
      sum += earns[d * 32 + schedule[d]];
      last[schedule[d]] = d;
      for (int t = 0; t < TYPES; t++) {
        sum -= (long) decay[t] * (d - last[t]);
      }
    }
    return sum;
  }
}
