package dev.yomi.search.internal;

/**
 * How many states one search may store: a number, or by default about four fifths of the heap that
 * other data leaves. States can be of any size, so the search is charged with what the heap has
 * gained since it began.
 */
public final class StateLimit {
  /** Stands for "no number was given". It is also the most that a {@link KeyTable} holds. */
  public static final int WATCH_HEAP = (1 << 28) - 1;

  // What an engine's own arrays may take, for each stored state, the next time they double.
  private static final long GROWTH_BYTES = 128;

  private final int max;
  private final boolean timed;
  private int checkAt;

  // Bytes in use: the least ever seen, the first reading after the last collection, and the latest.
  private long least;
  private long afterCollection;
  private long latest;

  // How much of what was allocated between the last two collections was garbage.
  private long garbageBytes;

  /** A timed search never forces a collection, since that could outlast its deadline. */
  public StateLimit(int max, boolean timed) {
    this.max = Math.min(max, WATCH_HEAP);
    this.timed = timed;
    this.checkAt = max == WATCH_HEAP ? 16 : this.max;
    least = afterCollection = latest = usedBytes();
  }

  /** Whether one more state may join this many. */
  public boolean allows(int stored) {
    return stored < checkAt || checkHeap(stored);
  }

  private boolean checkHeap(int stored) {
    if (stored >= max) {
      return false;
    }
    checkAt = Math.min(max, stored + stored / 16 + 8);
    if (hasRoom(stored)) {
      return true;
    } else if (timed) {
      return false;
    }
    System.gc(); // what looked used may be garbage
    return hasRoom(stored);
  }

  private boolean hasRoom(int stored) {
    long used = usedBytes();
    if (used < latest) {
      garbageBytes = used < afterCollection ? 0 : latest - used;
      afterCollection = used;
    }
    latest = used;
    least = Math.min(least, used);
    // Half of what is probably garbage is left out: enough to go on, too little to overrun by.
    long live = used - Math.min(garbageBytes, used - afterCollection) / 2;
    long own = live - least;
    long heap = Runtime.getRuntime().maxMemory();
    // Stopping a small search would not help, and a heap that looks full may be about to be
    // emptied.
    if (own + stored * GROWTH_BYTES < heap / 50) {
      return true;
    }
    // A collector cannot hand out the last twentieth or so, nor the last few megabytes.
    return heap - live - stored * GROWTH_BYTES
        > own / 5 + Math.min(own, Math.max(heap / 20, 8 << 20));
  }

  private static long usedBytes() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
