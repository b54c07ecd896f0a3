package dev.yomi.search;

/** How many states a search may store: a number, or by default as many as the heap can hold. */
final class StateLimit {
  /** Stands for "no number was given". It is also the most that a {@link KeyTable} holds. */
  static final int WATCH_HEAP = (1 << 28) - 1;

  // What an engine's own arrays may take, for each stored state, the next time they double.
  private static final long GROWTH_BYTES = 128;

  private final int max;
  private int checkAt;

  StateLimit(int max) {
    this.max = Math.min(max, WATCH_HEAP);
    this.checkAt = max == WATCH_HEAP ? 16 : this.max;
  }

  /** Whether one more state may join this many. */
  boolean allows(int stored) {
    return stored < checkAt || checkHeap(stored);
  }

  // States can be of any size, so the heap is looked at whenever their number grows by a sixteenth.
  private boolean checkHeap(int stored) {
    if (stored >= max) {
      return false;
    }
    checkAt = Math.min(max, stored + stored / 16 + 8);
    if (freeShare(stored) > 0.12) {
      return true;
    }
    System.gc(); // what looked used may be garbage
    return freeShare(stored) > 0.2;
  }

  private static double freeShare(int stored) {
    Runtime runtime = Runtime.getRuntime();
    long used = runtime.totalMemory() - runtime.freeMemory() + stored * GROWTH_BYTES;
    return 1 - used / (double) runtime.maxMemory();
  }
}
