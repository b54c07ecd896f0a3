package dev.yomi.search.internal.minimax;

import dev.yomi.search.Keys;
import dev.yomi.search.internal.KeyTable;

/**
 * What a solver knows about positions: a least and a greatest value, and the best action. A newer
 * position always takes an older one's slot.
 *
 * <p>Each search starts on a small part of the table, which doubles as it fills, so that an easy
 * position is solved within the processor's cache.
 */
final class BoundsTable {
  /** The greatest value that fits. The least is its negative. */
  static final int MOST = 8_000_001;

  /** An entry that knows nothing. */
  static final long NOTHING = entry(-MOST, MOST, -1);

  private static final int FIRST_BITS = 10;

  // A slot is two longs: the key's hash plus this search's salt, and the entry
  //   | least: 24 | greatest: 24 | best action's index: 16 |
  private final long[] slots;
  private final int mostBits;
  private int bits;
  private int storesUntilGrowth;
  private long salt;

  BoundsTable(int entries) {
    mostBits = 31 - Integer.numberOfLeadingZeros(entries);
    slots = new long[2 << mostBits];
  }

  /** Forgets everything: under a new salt, no old slot matches. */
  void clear() {
    salt = Keys.mix(salt);
    bits = Math.min(FIRST_BITS, mostBits);
    storesUntilGrowth = 1 << bits >> 2;
  }

  /** One to one, so equal hashes mean equal keys. */
  static long hash(long key) {
    return KeyTable.hash(key);
  }

  long get(long hash) {
    int slot = slot(hash);
    return slots[slot] == hash + salt ? slots[slot + 1] : NOTHING;
  }

  void put(long hash, long entry) {
    int slot = slot(hash);
    slots[slot] = hash + salt;
    slots[slot + 1] = entry;
    if (--storesUntilGrowth == 0) {
      grow();
    }
  }

  private int slot(long hash) {
    return (int) (hash >>> -bits) << 1;
  }

  /** Slot i splits into 2i and 2i + 1, so going down moves each entry before it is overwritten. */
  private void grow() {
    if (bits < mostBits) {
      storesUntilGrowth = 1 << bits >> 2;
      bits++;
      for (int from = (1 << bits) - 2; from >= 0; from -= 2) {
        int to = 2 * from + (slot(slots[from] - salt) & 2);
        slots[to] = slots[from];
        slots[to + 1] = slots[from + 1];
      }
    }
  }

  static long entry(int least, int greatest, int bestAction) {
    return (long) least << 40 | (greatest & 0xFF_FFFFL) << 16 | (bestAction & 0xFFFF);
  }

  static int least(long entry) {
    return (int) (entry >> 40);
  }

  static int greatest(long entry) {
    return (int) (entry << 24 >> 40);
  }

  /** An index, or a negative number if none is known. */
  static int bestAction(long entry) {
    return (short) entry;
  }
}
