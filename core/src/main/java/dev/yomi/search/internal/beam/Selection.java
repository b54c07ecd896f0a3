package dev.yomi.search.internal.beam;

import dev.yomi.search.Meter;
import dev.yomi.search.internal.Identity;
import dev.yomi.search.internal.KeyTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Picks a beam's survivors from its candidates: the best distinct positions, best first, and of
 * equal scores the one offered first.
 *
 * <p>Candidates are only appended. When they have piled up, a histogram sorts them into buckets,
 * and buckets are opened from the best down until the beam is full. So the losers are never sorted
 * or hashed, the table of keys stays as small as the beam, and the last survivor's score becomes a
 * cut-off for the candidates still to come.
 */
final class Selection {
  private static final double CANDIDATES_PER_SURVIVOR = 2.5;
  private static final int SMALL_BUCKET = 24;
  private static final int LINES_PER_CLOCK_READING = 8192;

  Layer candidates = new Layer();

  /** A candidate that scores this or less cannot survive. NaN, which nothing is below, at first. */
  double cutoff;

  /** The candidates' count at which {@link #makeRoom} is due. */
  int fullAt;

  // What the search compares. Columns that it does not use are not moved.
  boolean distinct;
  boolean byEquals;
  boolean rewarded;
  int groupCap;

  /** Above 0 when parents come in any order: how many there are. Ties go by their place. */
  int unorderedParents;

  private Layer spare = new Layer();
  private final KeyTable seen = new KeyTable();
  private final KeyTable groupSlots = new KeyTable();
  private final SurvivorKeys survivorKeys = new SurvivorKeys();
  private int[] groupSizes = new int[0];
  private int[] order = new int[0];
  private int[] scratch = new int[0];
  // One histogram for each level of buckets within buckets; a level settles three bits or more.
  private final int[][] histograms = new int[24][0];
  private @Nullable Meter meter;
  private int width;
  private int kept;
  private int groupCount;
  private int readClockAt;
  private boolean outOfTime;

  /** Begins a layer. A caller that keeps the last one has put other buffers in its place. */
  void begin(int beamWidth, Meter clock) {
    candidates.size = 0;
    width = beamWidth;
    meter = clock;
    cutoff = Double.NaN;
    fullAt = Math.min(candidates.ranks.length, pileLimit());
  }

  /** Makes room for more candidates, unless time runs out. */
  void makeRoom() {
    if (candidates.size >= pileLimit()) {
      select();
      return;
    }
    candidates.makeRoomFor((int) Math.min(2L * candidates.size, pileLimit()));
    fullAt = Math.min(candidates.ranks.length, pileLimit());
  }

  private int pileLimit() {
    return (int) Math.min(width * CANDIDATES_PER_SURVIVOR + 60, Integer.MAX_VALUE - 8);
  }

  /**
   * Reduces the candidates to the survivors. Returns false, and changes nothing, if out of time.
   */
  boolean select() {
    int count = candidates.size;
    if (order.length < count) {
      order = new int[candidates.ranks.length];
      scratch = new int[order.length];
      groupSizes = new int[order.length];
    }
    orderByParent(count);
    seen.clear();
    survivorKeys.clear(Math.min(count, width));
    groupSlots.clear();
    kept = 0;
    groupCount = 0;
    readClockAt = LINES_PER_CLOCK_READING;
    outOfTime = false;
    sortAndAdmit(0, count, 0);
    if (outOfTime) {
      return false;
    }
    gather();
    if (kept == width) {
      double last = candidates.score(kept - 1);
      // A tie can still win when it may come from a better parent.
      double below = last == Double.NEGATIVE_INFINITY ? Double.NaN : Math.nextDown(last);
      cutoff = unorderedParents > 0 ? below : last;
    }
    return true;
  }

  /** Reduces the candidates to the best one, however little time there is. */
  void keepOnlyBest() {
    width = 1;
    meter = null;
    select();
  }

  private void orderByParent(int count) {
    if (unorderedParents == 0) {
      for (int i = 0; i < count; i++) {
        order[i] = i;
      }
      return;
    }
    int[] starts = histogram(0, unorderedParents);
    int[] parents = candidates.parents;
    for (int i = 0; i < count; i++) {
      starts[parents[i]]++;
    }
    countsToStarts(starts, unorderedParents, 0);
    for (int i = 0; i < count; i++) {
      order[starts[parents[i]]++] = i;
    }
  }

  /** Admits the candidates of {@code order[from..to)}, best first. Returns false once done. */
  private boolean sortAndAdmit(int from, int to, int level) {
    if (to - from <= SMALL_BUCKET) {
      insertionSort(from, to);
      return admit(from, to);
    }
    long[] ranks = candidates.ranks;
    int[] lines = order;
    long best = Long.MAX_VALUE;
    long worst = Long.MIN_VALUE;
    for (int i = from; i < to; i++) {
      best = Math.min(best, ranks[lines[i]]);
      worst = Math.max(worst, ranks[lines[i]]);
    }
    if (best == worst) {
      return admit(from, to);
    }
    int bits = Math.min(11, 30 - Integer.numberOfLeadingZeros(to - from));
    int shift = Math.max(0, 64 - Long.numberOfLeadingZeros(worst - best) - bits);
    int buckets = (int) ((worst - best) >>> shift) + 1;
    int[] ends = histogram(level, buckets);
    int[] source = scratch;
    System.arraycopy(lines, from, source, from, to - from);
    for (int i = from; i < to; i++) {
      ends[(int) ((ranks[source[i]] - best) >>> shift)]++;
    }
    countsToStarts(ends, buckets, from);
    for (int i = from; i < to; i++) {
      lines[ends[(int) ((ranks[source[i]] - best) >>> shift)]++] = source[i];
    }
    for (int bucket = 0, start = from; bucket < buckets; start = ends[bucket++]) {
      if (ends[bucket] > start && !sortAndAdmit(start, ends[bucket], level + 1)) {
        return false;
      }
    }
    return true;
  }

  private int[] histogram(int level, int buckets) {
    if (histograms[level].length < buckets) {
      histograms[level] = new int[2 * buckets];
    }
    Arrays.fill(histograms[level], 0, buckets, 0);
    return histograms[level];
  }

  private static void countsToStarts(int[] counts, int buckets, int first) {
    for (int bucket = 0, start = first; bucket < buckets; bucket++) {
      int count = counts[bucket];
      counts[bucket] = start;
      start += count;
    }
  }

  private void insertionSort(int from, int to) {
    long[] ranks = candidates.ranks;
    for (int i = from + 1; i < to; i++) {
      int line = order[i];
      int at = i;
      for (; at > from && ranks[order[at - 1]] > ranks[line]; at--) {
        order[at] = order[at - 1];
      }
      order[at] = line;
    }
  }

  /** Survivors collect at the front of {@code order}, behind the part that is still unread. */
  private boolean admit(int from, int to) {
    if (from >= readClockAt) {
      readClockAt = from + LINES_PER_CLOCK_READING;
      outOfTime = meter != null && !meter.inTimeNow();
    }
    if (distinct && !byEquals && groupCap == 0) {
      kept = survivorKeys.admit(candidates.keys, order, from, to, kept, width);
    } else {
      for (int i = from; i < to && kept < width; i++) {
        int line = order[i];
        if ((!distinct || isNew(line)) && (groupCap == 0 || joinsGroup(line))) {
          order[kept++] = line;
        }
      }
    }
    return kept < width && !outOfTime;
  }

  private boolean isNew(int line) {
    for (long key = candidates.keys[line]; ; key += Identity.NEXT_KEY) {
      int other = seen.putIfAbsent(key, line);
      if (other == KeyTable.ABSENT) {
        return true;
      } else if (!byEquals || candidates.states[line].equals(candidates.states[other])) {
        return false;
      }
    }
  }

  private boolean joinsGroup(int line) {
    int slot = groupSlots.putIfAbsent(candidates.groups[line], groupCount);
    if (slot == KeyTable.ABSENT) {
      slot = groupCount++;
      groupSizes[slot] = 0;
    }
    return ++groupSizes[slot] <= groupCap;
  }

  private void gather() {
    Layer from = candidates;
    Layer to = spare;
    to.makeRoomFor(from.ranks.length);
    for (int i = 0; i < kept; i++) {
      int line = order[i];
      to.ranks[i] = from.ranks[line];
      to.keys[i] = from.keys[line];
      to.parents[i] = from.parents[line];
      to.actions[i] = from.actions[line];
      if (rewarded) {
        to.rewards[i] = from.rewards[line];
      }
      if (groupCap > 0) {
        to.groups[i] = from.groups[line];
      }
      if (byEquals) {
        to.states[i] = from.states[line];
      }
    }
    to.size = kept;
    spare = from;
    candidates = to;
  }
}
