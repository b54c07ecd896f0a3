package dev.yomi.search.internal;

import java.util.Arrays;

/**
 * A map from {@code long} to {@code int} with linear probing, in which every key is legal.
 *
 * <p>Cache misses decide its speed, so the part that is read at random is small. {@code keys} and
 * {@code values} are indexed by entry, in order of insertion. A slot is one {@code int}: [tag |
 * entry + 1], or 0 if empty. The tag is spare bits of the hash, and rejects nearly every wrong
 * entry without reading its key.
 */
public final class KeyTable {
  public static final int ABSENT = -1;

  private int[] slots = new int[32];
  private int shift = Long.numberOfLeadingZeros(31);
  private long[] keys = new long[16];
  private int[] values = new int[16];
  private int size;

  @SuppressWarnings("UnusedVariable") // a field, so that the JIT cannot leave the reads out
  private int prefetched;

  /** Empties the table, in time proportional to its entries and not its capacity. */
  public void clear() {
    int mask = slots.length - 1;
    if (size > slots.length / 64) {
      Arrays.fill(slots, 0);
      size = 0;
    }
    for (; size > 0; size--) {
      int at = (int) (hash(keys[size - 1]) >>> shift);
      while ((slots[at] & mask) != size) {
        at = (at + 1) & mask;
      }
      slots[at] = 0;
    }
  }

  public int get(long key) {
    int at = find(key);
    return slots[at] == 0 ? ABSENT : values[(slots[at] & (slots.length - 1)) - 1];
  }

  /** Returns the key's value; or, if it has none, stores this one and returns {@link #ABSENT}. */
  public int putIfAbsent(long key, int value) {
    int at = find(key);
    int mask = slots.length - 1;
    if (slots[at] != 0) {
      return values[(slots[at] & mask) - 1];
    }
    keys[size] = key;
    values[size++] = value;
    slots[at] = (tag(hash(key)) & ~mask) | size;
    if (size == keys.length) {
      grow();
    }
    return ABSENT;
  }

  /** Brings these keys' slots into the processor's cache, all at once. */
  public void prefetch(long[] wanted, int count) {
    for (int i = 0; i < count; i++) {
      prefetched += slots[(int) (hash(wanted[i]) >>> shift)];
    }
  }

  public static long hash(long key) {
    return (key ^ (key >>> 32)) * 0x9E3779B97F4A7C15L;
  }

  private static int tag(long hash) {
    return (int) (hash >>> 8);
  }

  /** The slot that holds a key, or the empty one where it belongs. */
  private int find(long key) {
    int[] table = slots;
    int mask = table.length - 1;
    long hash = hash(key);
    int at = (int) (hash >>> shift);
    for (int slot = table[at]; slot != 0; slot = table[at]) {
      if (((slot ^ tag(hash)) & ~mask) == 0 && keys[(slot & mask) - 1] == key) {
        break;
      }
      at = (at + 1) & mask;
    }
    return at;
  }

  private void grow() {
    keys = Arrays.copyOf(keys, keys.length * 2);
    values = Arrays.copyOf(values, keys.length);
    slots = new int[keys.length * 2];
    shift--;
    for (int entry = 0; entry < size; entry++) {
      slots[find(keys[entry])] = (tag(hash(keys[entry])) & -slots.length) | (entry + 1);
    }
  }
}
