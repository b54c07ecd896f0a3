package dev.yomi.search.internal.beam;

import dev.yomi.search.Meter;
import dev.yomi.search.internal.KeyTable;
import dev.yomi.search.internal.Roundoff;
import dev.yomi.search.internal.StateEquality;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Selects a beam's survivors from its candidates: the best distinct positions, best first, and of
 * equal scores the one offered first.
 *
 * <p>Candidates are appended until there are about four for each survivor. Then they are sorted
 * lazily, and admitted from the best down until the beam is full. So the losers are never hashed,
 * the table of keys stays as small as the beam, and the last survivor's score becomes a cut-off for
 * the candidates still to come.
 */
final class Selection {
  private static final double CANDIDATES_PER_SURVIVOR = 3.8;
  private static final int LINES_PER_CLOCK_READING = 8192;
  // Room for one state's children. While it is enough, the loop that offers them calls nothing.
  private static final int SLACK = 128;

  final Candidates candidates = new Candidates();

  /** The candidates' count at which {@link #makeRoom} is due before the next expansion. */
  int makeRoomAt;

  // What the search compares. Columns that it does not use are not moved.
  boolean distinct;
  boolean byEquals;
  int groupCap;

  /** Tests whether a row only repeats an earlier layer; null if cycles are not being tracked. */
  @Nullable IntPredicate isRepeat;

  /** The number of parents if they are expanded out of order, else 0. Ties go to the better one. */
  int unorderedParents;

  private final BucketSort sort = new BucketSort(candidates);
  private final Layer spare = new Layer(0);
  private final KeyTable seen = new KeyTable();
  private final KeyTable groupSlots = new KeyTable();
  private final SurvivorKeys survivorKeys = new SurvivorKeys();
  private int[] groupSizes = new int[0];
  private @Nullable Meter meter;
  private int width;
  private int selectAt; // the candidates' count at which makeRoom() selects
  private int kept; // the survivors so far
  private int groupCount;

  void begin(int beamWidth, Meter meter) {
    candidates.size = 0;
    candidates.roundoffRanks = null;
    width = beamWidth;
    this.meter = meter;
    candidates.cutoff = Double.NEGATIVE_INFINITY;
    selectAt = (int) Math.min(width * CANDIDATES_PER_SURVIVOR + 60, 1e9);
    makeRoomAt = 0;
  }

  /** Makes room for more candidates, by selecting if there are enough of them. */
  void makeRoom() {
    if (candidates.size >= selectAt) {
      select();
    }
    if (candidates.size + SLACK >= candidates.ranks.length) {
      candidates.makeRoomFor(
          Math.max(candidates.size, Math.min(2 * candidates.size, selectAt)) + 2 * SLACK);
    }
    makeRoomAt = Math.min(candidates.ranks.length - SLACK, selectAt);
  }

  /**
   * Reduces the candidates to the survivors. Returns false, and changes nothing, if out of time. It
   * is one long method so that the JIT compiles it once, and not again inside each caller.
   */
  boolean select() {
    int count = candidates.size;
    if (groupCap > 0 && groupSizes.length < count) {
      groupSizes = new int[candidates.ranks.length];
    }
    seen.clear();
    survivorKeys.clear(Math.min(count, width));
    groupSlots.clear();
    kept = 0;
    groupCount = 0;
    sort.start(unorderedParents);
    for (int next = 0, readClockAt = LINES_PER_CLOCK_READING; next < count && kept < width; ) {
      if (next == sort.sorted) {
        sort.advance();
      } else if (next == readClockAt) {
        readClockAt += LINES_PER_CLOCK_READING;
        if (meter != null && !meter.spend(0)) {
          return false;
        }
      } else {
        // The survivors move to the front of the order, which has already been read.
        int end = Math.min(sort.sorted, readClockAt);
        if (distinct && !byEquals && groupCap == 0 && isRepeat == null) {
          kept = survivorKeys.admit(candidates.keys, sort.order, next, end, kept, width);
        } else {
          admitOneByOne(next, end);
        }
        next = end;
      }
    }
    gather(sort.order);
    if (kept == width) {
      double last = candidates.score(kept - 1);
      // A tie can still win by a better parent, or by rewards that a huge score hides.
      boolean tiesMayWin = unorderedParents > 0 || Math.abs(last) > Roundoff.HUGE;
      candidates.cutoff = tiesMayWin ? last : Math.nextUp(last);
    }
    return true;
  }

  /** Reduces the candidates to the best one, in one pass, for when there is no time to sort. */
  void keepOnlyBest() {
    Layer lines = candidates;
    int best = 0;
    for (int row = 1; row < lines.size; row++) {
      boolean better =
          lines.parents[row] < lines.parents[best]
              ? !lines.beats(best, row)
              : lines.beats(row, best);
      best = better ? row : best;
    }
    kept = 1;
    gather(new int[] {best});
  }

  private void admitOneByOne(int from, int to) {
    for (int i = from; i < to && kept < width; i++) {
      int row = sort.order[i];
      if ((isRepeat == null || !isRepeat.test(row))
          && (!distinct || isNew(row))
          && (groupCap == 0 || joinsGroup(row))) {
        sort.order[kept++] = row;
      }
    }
  }

  private boolean isNew(int row) {
    for (long key = candidates.keys[row]; ; key += StateEquality.NEXT_KEY) {
      int other = seen.putIfAbsent(key, row);
      if (other == KeyTable.ABSENT) {
        return true;
      } else if (!byEquals || candidates.states[row].equals(candidates.states[other])) {
        return false;
      }
    }
  }

  private boolean joinsGroup(int row) {
    int slot = groupSlots.putIfAbsent(candidates.groups[row], groupCount);
    if (slot == KeyTable.ABSENT) {
      slot = groupCount++;
      groupSizes[slot] = 0;
    }
    return ++groupSizes[slot] <= groupCap;
  }

  /** Leaves only the survivors among the candidates, in order. */
  private void gather(int[] order) {
    Layer from = candidates;
    Layer to = spare;
    if (to.ranks.length < from.ranks.length) {
      to.makeRoomFor(from.ranks.length);
    }
    to.roundoffRanks = null;
    to.size = kept;
    gatherLines(from, to, order);
    if (groupCap > 0 || byEquals || from.roundoffRanks != null) {
      for (int i = 0; i < kept; i++) {
        to.groups[i] = from.groups[order[i]];
        to.states[i] = from.states[order[i]];
        to.setRoundoff(i, from.roundoff(order[i]));
      }
    }
    from.swap(to);
  }

  private void gatherLines(Layer from, Layer to, int[] order) {
    boolean rewarded = candidates.rewarded;
    for (int i = 0; i < to.size; i++) {
      int row = order[i];
      to.ranks[i] = from.ranks[row];
      to.keys[i] = from.keys[row];
      to.parents[i] = from.parents[row];
      to.actions[i] = from.actions[row];
      if (rewarded) {
        to.rewards[i] = from.rewards[row];
      }
    }
  }
}
