package dev.yomi.search;

import java.util.Arrays;

/**
 * A map from {@code long} to {@code int} by open addressing. A slot is two longs on one cache line:
 * the key, then [generation: 32 | value: 32]. Slots of an older generation are empty, so clearing
 * costs nothing and every key is legal.
 */
final class KeyTable {
  static final int ABSENT = -1;

  private long[] slots = new long[64];
  private int shift = Long.numberOfLeadingZeros(63);
  private int generation = 1;
  private int size;

  void clear() {
    size = 0;
    if (++generation == Integer.MAX_VALUE) {
      Arrays.fill(slots, 0);
      generation = 1;
    }
  }

  /** Makes room for this many keys, which keeps probes short when it is generous. */
  void reserve(int keys) {
    while (slots.length / 4 < keys) {
      grow();
    }
  }

  int get(long key) {
    long entry = slots[find(key) + 1];
    return (int) (entry >>> 32) == generation ? (int) entry : ABSENT;
  }

  /** Returns the key's value; or, if it has none, stores this one and returns {@link #ABSENT}. */
  int putIfAbsent(long key, int value) {
    long[] table = slots;
    int at = home(key);
    for (long entry = table[at + 1]; (int) (entry >>> 32) == generation; entry = table[at + 1]) {
      if (table[at] == key) {
        return (int) entry;
      }
      at = (at + 2) & (table.length - 1);
    }
    table[at] = key;
    table[at + 1] = (long) generation << 32 | value;
    if (++size > table.length >> 2) {
      grow();
    }
    return ABSENT;
  }

  private int home(long key) {
    return (int) (((key ^ (key >>> 32)) * 0x9E3779B97F4A7C15L) >>> shift) & ~1;
  }

  private int find(long key) {
    int at = home(key);
    while ((int) (slots[at + 1] >>> 32) == generation && slots[at] != key) {
      at = (at + 2) & (slots.length - 1);
    }
    return at;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 2];
    shift--;
    for (int i = 0; i < old.length; i += 2) {
      if ((int) (old[i + 1] >>> 32) == generation) {
        int at = find(old[i]);
        slots[at] = old[i];
        slots[at + 1] = old[i + 1];
      }
    }
  }
}
