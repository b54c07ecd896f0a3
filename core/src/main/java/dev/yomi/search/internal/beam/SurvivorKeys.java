package dev.yomi.search.internal.beam;

import dev.yomi.search.internal.KeyTable;
import java.util.Arrays;

/**
 * The keys of a beam's survivors, in a table made for the one loop that removes duplicates. Whether
 * a candidate is a duplicate is a coin toss, so no branch depends on it: an empty slot points at
 * entry 0, which always holds the key being looked for.
 */
final class SurvivorKeys {
  private int[] slots = new int[0];
  private long[] entries = new long[0];
  private int mask;

  void clear(int mostSurvivors) {
    mask = Integer.highestOneBit(mostSurvivors + 1) * 8 - 1;
    if (slots.length <= mask) {
      slots = new int[mask + 1];
      entries = new long[slots.length / 4 + 1];
    }
    Arrays.fill(slots, 0, mask + 1, 0);
  }

  /**
   * Moves the lines of {@code order[from..to)} whose keys are new up behind the {@code kept} lines
   * at its front, until there are {@code width}. Returns how many there are then.
   */
  int admit(long[] keys, int[] order, int from, int to, int kept, int width) {
    int[] table = slots;
    long[] known = entries;
    int shift = Long.numberOfLeadingZeros(mask);
    int count = kept;
    for (int i = from; i < to && count < width; i++) {
      int line = order[i];
      long key = keys[line];
      known[0] = key;
      int at = (int) (KeyTable.hash(key) >>> shift);
      while (known[table[at]] != key) {
        at = (at + 1) & mask;
      }
      int isNew = (table[at] - 1) >>> 31;
      order[count] = line;
      known[count + 1] = key;
      count += isNew;
      table[at] += -isNew & count;
    }
    return count;
  }
}
