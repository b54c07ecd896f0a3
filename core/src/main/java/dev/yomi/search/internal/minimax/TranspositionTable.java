package dev.yomi.search.internal.minimax;

import dev.yomi.search.Keyed;
import dev.yomi.search.Keys;
import dev.yomi.search.internal.Variation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Alpha-beta's transposition table, of a fixed size. A {@link Keyed} position maps to a two-slot
 * bucket: the first slot is depth-preferred, and the second always-replace.
 *
 * <p>Other positions never replace each other, because a {@code hashCode} may differ from run to
 * run (an enum's does), and the search must not. They use linear probing, and only the deepest are
 * kept when the table is half full.
 *
 * <p>Each search has a <i>generation</i>, with which it marks its entries, so that forgetting them
 * takes no time.
 */
final class TranspositionTable {
  /** Flag: the stored value is a lower bound. */
  static final int LOWER_BOUND = 1;

  /** Flag: the stored value is an upper bound. With both flags it is exact. */
  static final int UPPER_BOUND = 2;

  /** Flag: the value depends on finished games alone, and so holds at any depth. */
  static final int PROVED = 4;

  private static final int HAS_VARIATION = 8;

  // A slot is three longs side by side, for one cache miss: the key, the value's bits, and
  //   | generation: 24 | best action's index: 24 | depth: 12 | flags: 4 |
  private static final int LONGS = 3;
  private static final int DEPTH_SHIFT = 4;
  private static final int ACTION_SHIFT = 16;
  private static final int GENERATION_SHIFT = 40;
  private static final int MAX_24_BITS = 0xFF_FFFF;

  private final long[] slots;
  // By slot: the position itself, if it is not Keyed.
  private final @Nullable Object[] states;
  // By slot: the best line, for the few positions that were searched with a full window.
  private final @Nullable Variation[] variations;
  private long generation;
  private long oldestGeneration;
  private int statesStored;

  private boolean hasEarlierSearches;

  TranspositionTable(int entries) {
    states = new Object[Integer.highestOneBit(entries)];
    variations = new Variation[states.length];
    slots = new long[states.length * LONGS];
  }

  /** Starts a search that forgets everything, since the payoff may have changed. */
  void clear() {
    hasEarlierSearches = false;
    statesStored = 0;
    if (++generation > MAX_24_BITS) {
      Arrays.fill(slots, 0);
      generation = 1;
    }
    oldestGeneration = generation;
  }

  /** Starts a search that keeps the entries of earlier ones. */
  void keep() {
    if (generation == MAX_24_BITS) {
      clear();
    } else {
      hasEarlierSearches = true;
      generation++;
    }
  }

  long earlierSearches() {
    return generation - oldestGeneration;
  }

  /** The slot that holds a position, or -1. Here and below, the state is null if it is keyed. */
  int find(long key, @Nullable Object state) {
    if (state != null) {
      int slot = probe(key, state);
      return isCurrent(slot) ? slot : -1;
    }
    int first = firstSlot(key);
    if (holds(first, key, null)) {
      return first;
    }
    return holds(first + 1, key, null) ? first + 1 : -1;
  }

  double value(int slot) {
    return Double.longBitsToDouble(slots[slot * LONGS + 1]);
  }

  boolean has(int slot, int flag) {
    return (details(slot) & flag) != 0;
  }

  int depth(int slot) {
    return (char) details(slot) >>> DEPTH_SHIFT;
  }

  @Nullable Variation variation(int slot) {
    return has(slot, HAS_VARIATION) ? variations[slot] : null;
  }

  int bestAction(int slot) {
    return (int) (details(slot) >>> ACTION_SHIFT) & MAX_24_BITS;
  }

  void store(
      long key,
      @Nullable Object state,
      double value,
      int depth,
      int bestAction,
      int flags,
      @Nullable Variation variation) {
    if (hasEarlierSearches) {
      // The first depths of a search must not replace what an earlier one found further down.
      int known = find(key, state);
      if (known >= 0 && age(known) > 0 && depth(known) > depth) {
        return;
      }
    }
    int slot = state == null ? slotForKeyed(key, depth) : slotForUnkeyed(key, state);
    slots[slot * LONGS] = key;
    slots[slot * LONGS + 1] = Double.doubleToRawLongBits(value);
    slots[slot * LONGS + 2] =
        (generation << GENERATION_SHIFT)
            | ((long) (bestAction & MAX_24_BITS) << ACTION_SHIFT)
            | ((long) depth << DEPTH_SHIFT)
            | flags;
    if (variation != null) {
      slots[slot * LONGS + 2] |= HAS_VARIATION;
      variations[slot] = variation;
    }
  }

  private int slotForKeyed(long key, int depth) {
    int slot = firstSlot(key);
    return isCurrent(slot) && worth(slot) > depth && !holds(slot, key, null) ? slot + 1 : slot;
  }

  private int slotForUnkeyed(long key, Object state) {
    if (statesStored == states.length / 2) {
      keepDeepest();
    }
    int slot = probe(key, state);
    statesStored += isCurrent(slot) ? 0 : 1;
    states[slot] = state;
    return slot;
  }

  /** Forgets all but the deepest entries, so that most of the room is free again. */
  private void keepDeepest() {
    int[] counts = new int[MinimaxEngine.DEEPEST + 2];
    for (int slot = 0; slot < states.length; slot++) {
      counts[worth(slot)] += isCurrent(slot) ? 1 : 0;
    }
    int least = counts.length;
    int room = statesStored / 8;
    while (least > 1 && counts[least - 1] <= room) {
      room -= counts[--least];
    }
    List<Runnable> survivors = new ArrayList<>();
    for (int slot = 0; slot < states.length; slot++) {
      if (isCurrent(slot) && worth(slot) >= least) {
        survivors.add(restorer(slot));
      }
    }
    Arrays.fill(slots, 0);
    statesStored = survivors.size();
    survivors.forEach(Runnable::run);
  }

  /** What puts a slot's entry back into an emptied table. */
  private Runnable restorer(int slot) {
    long[] entry = Arrays.copyOfRange(slots, slot * LONGS, (slot + 1) * LONGS);
    Object state = states[slot];
    Variation variation = variations[slot];
    return () -> {
      int free = probe(entry[0], state);
      System.arraycopy(entry, 0, slots, free * LONGS, LONGS);
      states[free] = state;
      variations[free] = variation;
    };
  }

  /** An entry's depth, less one for each search since it was stored. */
  private int worth(int slot) {
    return hasEarlierSearches ? (int) Math.max(0, depth(slot) - age(slot)) : depth(slot);
  }

  private long age(int slot) {
    return generation - (details(slot) >>> GENERATION_SHIFT);
  }

  /** The slot that holds the state, or else the free one where it belongs. */
  private int probe(long key, @Nullable Object state) {
    int slot = firstSlot(key);
    while (isCurrent(slot) && !holds(slot, key, state)) {
      slot = (slot + 1) & (states.length - 1);
    }
    return slot;
  }

  private int firstSlot(long key) {
    return (int) Keys.mix(key) & (states.length - 2);
  }

  private boolean holds(int slot, long key, @Nullable Object state) {
    return slots[slot * LONGS] == key
        && isCurrent(slot)
        && (state == null || state.equals(states[slot]));
  }

  private boolean isCurrent(int slot) {
    return details(slot) >>> GENERATION_SHIFT >= oldestGeneration;
  }

  private long details(int slot) {
    return slots[slot * LONGS + 2];
  }
}
