package dev.yomi.search.internal.beam;

import java.util.Arrays;

/**
 * A lazy, stable radix sort of a layer's rows by rank, from the most significant bits down. Buckets
 * are sorted from the best on, and only when asked for, so most of the losing candidates never are.
 * It keeps a stack and does not recurse, since the JIT would compile each level again.
 */
final class BucketSort {
  private static final int SMALL_BUCKET = 24;
  // Neighbouring small buckets are sorted together, up to about this many rows.
  private static final int RUN = 128;
  // Whole scores take few values. Up to this many for each line, every value gets its own bucket.
  private static final int VALUES_PER_LINE = 4;

  /** The rows, of which the first {@link #sorted} are in their final order. */
  int[] order = new int[0];

  int sorted;

  private final Layer layer;
  private boolean isInRowOrder; // whether order is yet to be filled in

  // A stack of the ends of the ranges left to sort: complemented for a run of small buckets.
  private int[] ends = new int[0];
  private int ranges;

  // The numbers 0, 1, 2 and so on; and scratch copies of some rows and their ranks.
  private int[] identity = new int[0];
  private int[] scratchRows = new int[0];
  private long[] scratchRanks = new long[0];

  private int[] histogram = new int[0];

  // What measure() found: the least rank, how far the others lie above it, and the bits that vary.
  private long least;
  private long span;
  private long varying;

  BucketSort(Layer layer) {
    this.layer = layer;
  }

  /** Starts on the layer's rows. Ties go by parent if parentCount is above 0, then by row. */
  void start(int parentCount) {
    int count = layer.size;
    if (order.length < count) {
      makeRoom();
    }
    isInRowOrder = parentCount == 0 && count > SMALL_BUCKET;
    if (parentCount > 0) {
      orderByParent(layer.parents, count, parentCount);
    } else if (!isInRowOrder) {
      System.arraycopy(identity, 0, order, 0, count);
    }
    sorted = 0;
    ranges = 0;
    if (count > 0) {
      ends[ranges++] = count > SMALL_BUCKET ? count : ~count;
    }
  }

  /** Takes a step, which may sort more rows. There must be some left. */
  void advance() {
    int end = ends[--ranges];
    if (end < 0) {
      insertionSort(sorted, ~end);
      sorted = ~end;
    } else {
      radixPass(sorted, end);
    }
  }

  private void makeRoom() {
    order = new int[layer.ranks.length];
    scratchRows = new int[order.length];
    scratchRanks = new long[order.length];
    ends = new int[order.length];
    identity = new int[order.length];
    for (int row = 0; row < identity.length; row++) {
      identity[row] = row;
    }
  }

  private void orderByParent(int[] parents, int count, int parentCount) {
    int[] starts = histogram(parentCount);
    for (int i = 0; i < count; i++) {
      starts[parents[i]]++;
    }
    countsToStarts(starts, parentCount, 0);
    // A parent's children mostly stand together, so its count is read and written once for them.
    int[] rows = order;
    for (int i = 0; i < count; ) {
      int parent = parents[i];
      int at = starts[parent];
      for (; i < count && parents[i] == parent; i++) {
        rows[at++] = i;
      }
      starts[parent] = at;
    }
  }

  /**
   * Splits a range into buckets, by the ranks or, if those are equal, by the roundoffs. It is one
   * long method so that the JIT compiles it once, and not again inside each caller.
   */
  private void radixPass(int from, int to) {
    int[] rows = isInRowOrder ? identity : scratchRows;
    if (!isInRowOrder) {
      System.arraycopy(order, from, rows, from, to - from);
    }
    long[] ranks = rowRanks(layer.ranks, from, to);
    long[] tieRanks = layer.roundoffRanks;
    measure(ranks, from, to);
    if (span == 0 && tieRanks != null) {
      ranks = rowRanks(tieRanks, from, to);
      tieRanks = null;
      measure(ranks, from, to);
    }
    isInRowOrder = false;
    int shift = Long.numberOfTrailingZeros(varying);
    long mostValues = Math.min((long) VALUES_PER_LINE * (to - from), 1 << 16);
    boolean exact = Long.compareUnsigned(span >>> shift, mostValues) < 0;
    if (!exact) {
      int bits = Math.min(11, 30 - Integer.numberOfLeadingZeros(to - from));
      shift = 64 - Long.numberOfLeadingZeros(span) - bits;
    }
    int buckets = (int) (span >>> shift) + 1;
    int[] bucketEnds = histogram(buckets);
    count(ranks, from, to, shift, bucketEnds);
    countsToStarts(bucketEnds, buckets, from);
    scatter(ranks, rows, from, to, shift, bucketEnds);
    if (exact && tieRanks == null) {
      sorted = to;
      return;
    }
    for (int bucket = buckets - 1, end = to, runEnd = -1; end > from; bucket--) {
      int start = bucket == 0 ? from : bucketEnds[bucket - 1];
      if (end - start > SMALL_BUCKET) {
        ends[ranges++] = end;
        runEnd = -1;
      } else if (end > start && (runEnd < 0 || runEnd - start > RUN)) {
        ends[ranges++] = ~end;
        runEnd = end;
      }
      end = start;
    }
  }

  /** A column's values for a range of the rows, in their present order. */
  private long[] rowRanks(long[] column, int from, int to) {
    if (isInRowOrder) {
      return column;
    }
    for (int i = from; i < to; i++) {
      scratchRanks[i] = column[scratchRows[i]];
    }
    return scratchRanks;
  }

  private void measure(long[] ranks, int from, int to) {
    long first = ranks[from];
    long best = first;
    long worst = first;
    long differing = 0;
    for (int i = from; i < to; i++) {
      best = Math.min(best, ranks[i]);
      worst = Math.max(worst, ranks[i]);
      differing |= ranks[i] ^ first;
    }
    least = best;
    span = worst - best;
    varying = differing;
  }

  // These two loops read four lines before they write any: a processor may hold a read back until
  // it knows where the writes before it go.

  private void count(long[] ranks, int from, int to, int shift, int[] counts) {
    long best = least;
    int i = from;
    for (; i < to - 3; i += 4) {
      int a = (int) ((ranks[i] - best) >>> shift);
      int b = (int) ((ranks[i + 1] - best) >>> shift);
      int c = (int) ((ranks[i + 2] - best) >>> shift);
      int d = (int) ((ranks[i + 3] - best) >>> shift);
      counts[a]++;
      counts[b]++;
      counts[c]++;
      counts[d]++;
    }
    for (; i < to; i++) {
      counts[(int) ((ranks[i] - best) >>> shift)]++;
    }
  }

  private void scatter(long[] ranks, int[] rows, int from, int to, int shift, int[] starts) {
    int[] into = order;
    long best = least;
    int i = from;
    for (; i < to - 3; i += 4) {
      int a = (int) ((ranks[i] - best) >>> shift);
      int b = (int) ((ranks[i + 1] - best) >>> shift);
      int c = (int) ((ranks[i + 2] - best) >>> shift);
      int d = (int) ((ranks[i + 3] - best) >>> shift);
      a = starts[a]++;
      b = starts[b]++;
      c = starts[c]++;
      d = starts[d]++;
      into[a] = rows[i];
      into[b] = rows[i + 1];
      into[c] = rows[i + 2];
      into[d] = rows[i + 3];
    }
    for (; i < to; i++) {
      into[starts[(int) ((ranks[i] - best) >>> shift)]++] = rows[i];
    }
  }

  private int[] histogram(int buckets) {
    if (histogram.length < buckets) {
      histogram = new int[2 * buckets];
    }
    Arrays.fill(histogram, 0, buckets, 0);
    return histogram;
  }

  private static void countsToStarts(int[] counts, int buckets, int first) {
    for (int bucket = 0, start = first; bucket < buckets; bucket++) {
      int count = counts[bucket];
      counts[bucket] = start;
      start += count;
    }
  }

  private void insertionSort(int from, int to) {
    for (int i = from + 1; i < to; i++) {
      int row = order[i];
      int at = i;
      for (; at > from && layer.beats(row, order[at - 1]); at--) {
        order[at] = order[at - 1];
      }
      order[at] = row;
    }
  }
}
