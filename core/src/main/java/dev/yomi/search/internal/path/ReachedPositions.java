package dev.yomi.search.internal.path;

import dev.yomi.search.Keys;
import dev.yomi.search.internal.KeyTable;

/**
 * IDA*'s transposition tables. Without them, the search would try every path to a position, and on
 * a map there are exponentially many.
 *
 * <p>A small table holds the latest positions of the pass, and stays in the processor's cache. A
 * large one holds the first positions given to it, over all passes. A probe of that costs as much
 * as several children, so it is only sampled unless it has been finding positions.
 */
final class ReachedPositions {
  private static final int RECENT_BITS = 14;
  private static final int CAPACITY = (1 << 18) - 1; // in 8 MB
  private static final int PROBES_PER_HIT = 8;
  private static final int MOST_CREDIT = 4096;
  private static final int SAMPLING = 128; // one in so many

  // Direct-mapped pairs: a key's hash plus this pass's salt, and the bits of the cost.
  private final long[] recent = new long[2 << RECENT_BITS];
  private long salt;

  private int credit = MOST_CREDIT; // the probes of the large table that hits have earned

  // Linear probing over pairs, so that a probe is one cache miss: a key, and the bits of the least
  // cost of reaching it, plus 1. The second is 0 in an empty slot, and negated once this pass has
  // entered the position.
  private long[] slots = new long[256];
  private int size;

  /** Notes a visit; false if this pass has lately come there as cheaply. */
  boolean visitRecent(long key, double cost) {
    long hash = KeyTable.hash(key);
    int at = (int) (hash >>> -RECENT_BITS) << 1;
    long bits = Double.doubleToRawLongBits(cost); // which are ordered as the costs are
    if (recent[at] == hash + salt && bits >= recent[at + 1]) {
      return false;
    }
    recent[at] = hash + salt;
    recent[at + 1] = bits;
    return true;
  }

  void startPass() {
    salt = Keys.mix(salt);
    for (int at = 1; at < slots.length; at += 2) {
      slots[at] = Math.abs(slots[at]);
    }
  }

  /** Notes a visit; false if a cheaper line to there is known, or an equal one in this pass. */
  boolean visit(long key, double cost, int depth) {
    if (--credit < 0) {
      if (credit > -SAMPLING) {
        return true;
      }
      credit = 0;
    }
    int at = find(key);
    long entry = slots[at + 1];
    if (entry != 0) {
      double known = Double.longBitsToDouble(Math.abs(entry) - 1);
      double margin = Rounding.margin(cost, depth);
      if (entry < 0 ? cost >= known - margin : cost > known + margin) {
        credit = Math.min(MOST_CREDIT, credit + PROBES_PER_HIT);
        return false;
      }
    } else if (size == CAPACITY) {
      return true;
    }
    slots[at] = key;
    slots[at + 1] = -(Double.doubleToRawLongBits(cost) + 1);
    if (entry == 0 && ++size == slots.length / 4) {
      grow();
    }
    return true;
  }

  private int find(long key) {
    long[] table = slots;
    int mask = table.length - 2;
    int at = (int) (KeyTable.hash(key) >>> Long.numberOfLeadingZeros(mask)) & mask;
    while (table[at + 1] != 0 && table[at] != key) {
      at = (at + 2) & mask;
    }
    return at;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (int from = 0; from < old.length; from += 2) {
      if (old[from + 1] != 0) {
        int at = find(old[from]);
        slots[at] = old[from];
        slots[at + 1] = old[from + 1];
      }
    }
  }
}
