package dev.yomi.search.internal.beam;

import dev.yomi.search.Meter;
import dev.yomi.search.internal.Identity;
import dev.yomi.search.internal.KeyTable;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Picks a beam's survivors from its candidates: the best distinct positions, best first, and of
 * equal scores the one offered first.
 *
 * <p>Candidates are only appended. When they have piled up, they are admitted from the best down
 * until the beam is full. So the losers are never hashed, the table of keys stays as small as the
 * beam, and the last survivor's score becomes a cut-off for the candidates still to come.
 */
final class Selection extends BucketSort {
  private static final double CANDIDATES_PER_SURVIVOR = 3.8;
  private static final int LINES_PER_CLOCK_READING = 8192;
  // Room for one state's children. While it is enough, the loop that offers them calls nothing.
  private static final int SLACK = 128;

  final Candidates candidates = new Candidates();

  /** The candidates' count at which {@link #makeRoom} is due before the next expansion. */
  int crowdedAt;

  // What the search compares. Columns that it does not use are not moved.
  boolean distinct;
  boolean byEquals;
  int groupCap;

  /** Tells the candidates that only repeat an earlier layer; null if none need. */
  @Nullable IntPredicate isRepeat;

  /** Above 0 when parents come in any order: how many there are. Ties go by their place. */
  int unorderedParents;

  private final Layer spare = new Layer(0);
  private final KeyTable seen = new KeyTable();
  private final KeyTable groupSlots = new KeyTable();
  private final SurvivorKeys survivorKeys = new SurvivorKeys();
  private int[] groupSizes = new int[0];
  private @Nullable Meter meter;
  private int width;
  private int pileLimit;
  private int kept;
  private int groupCount;
  private int readClockAt;
  private boolean outOfTime;

  /** Begins a layer. */
  void begin(int beamWidth, Meter clock) {
    candidates.size = 0;
    candidates.lostRanks = null;
    width = beamWidth;
    meter = clock;
    candidates.cutoff = Double.NEGATIVE_INFINITY;
    pileLimit = (int) Math.min(width * CANDIDATES_PER_SURVIVOR + 60, 1e9);
    crowdedAt = 0;
  }

  /** Makes room for more candidates, by selecting if they have piled up and there is time. */
  void makeRoom() {
    if (candidates.size >= pileLimit) {
      select();
    }
    if (candidates.size + SLACK >= candidates.ranks.length) {
      candidates.makeRoomFor(
          Math.max(candidates.size, Math.min(2 * candidates.size, pileLimit)) + 2 * SLACK);
    }
    crowdedAt = Math.min(candidates.ranks.length - SLACK, pileLimit);
  }

  /**
   * Reduces the candidates to the survivors. Returns false, and changes nothing, if out of time.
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
    readClockAt = LINES_PER_CLOCK_READING;
    outOfTime = false;
    sort(candidates, unorderedParents);
    if (outOfTime) {
      return false;
    }
    gather();
    if (kept == width) {
      double last = candidates.score(kept - 1);
      // A tie can still win by a better parent, or by rewards that a huge score hides.
      boolean tiesMayWin = unorderedParents > 0 || Math.abs(last) > LostReward.HUGE;
      candidates.cutoff = tiesMayWin ? last : Math.nextUp(last);
    }
    return true;
  }

  /** Reduces the candidates to the best one, in one pass, for when there is no time to sort. */
  void keepOnlyBest() {
    Layer lines = candidates;
    int best = 0;
    for (int line = 1; line < lines.size; line++) {
      boolean better =
          lines.parents[line] < lines.parents[best]
              ? !lines.beats(best, line)
              : lines.beats(line, best);
      best = better ? line : best;
    }
    makeRoomToSort(lines);
    order[0] = best;
    kept = 1;
    gather();
  }

  /** Survivors collect at the front of {@code order}, behind the part that is still unread. */
  @Override
  boolean admit(int from, int to) {
    for (int next = from; next < to && kept < width && !outOfTime; ) {
      if (next >= readClockAt) {
        readClockAt = next + LINES_PER_CLOCK_READING;
        outOfTime = meter != null && !meter.spend(0);
      }
      int end = Math.min(to, readClockAt);
      if (distinct && !byEquals && groupCap == 0 && isRepeat == null) {
        kept = survivorKeys.admit(candidates.keys, order, next, end, kept, width);
      } else {
        admitOneByOne(next, end);
      }
      next = end;
    }
    return kept < width && !outOfTime;
  }

  private void admitOneByOne(int from, int to) {
    for (int i = from; i < to && kept < width; i++) {
      int line = order[i];
      if ((isRepeat == null || !isRepeat.test(line))
          && (!distinct || isNew(line))
          && (groupCap == 0 || joinsGroup(line))) {
        order[kept++] = line;
      }
    }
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

  /** Leaves only the survivors among the candidates, in order. */
  private void gather() {
    Layer from = candidates;
    Layer to = spare;
    to.makeRoomFor(from.ranks.length);
    gather(from.ranks, to.ranks);
    gather(from.keys, to.keys);
    gatherMoves(from.parents, from.actions, to.parents, to.actions);
    if (candidates.rewarded) {
      gather(from.rewards, to.rewards);
    }
    if (groupCap > 0) {
      gather(from.groups, to.groups);
    }
    for (int i = 0; byEquals && i < kept; i++) {
      to.states[i] = from.states[order[i]];
    }
    to.lostRanks = null;
    for (int i = 0; from.lostRanks != null && i < kept; i++) {
      to.setLost(i, from.lost(order[i]));
    }
    to.size = kept;
    from.swap(to);
  }

  private void gather(long[] from, long[] to) {
    for (int i = 0; i < kept; i++) {
      to[i] = from[order[i]];
    }
  }

  private void gather(double[] from, double[] to) {
    for (int i = 0; i < kept; i++) {
      to[i] = from[order[i]];
    }
  }

  private void gatherMoves(int[] parents, Object[] actions, int[] toParents, Object[] toActions) {
    for (int i = 0; i < kept; i++) {
      toParents[i] = parents[order[i]];
      toActions[i] = actions[order[i]];
    }
  }
}
