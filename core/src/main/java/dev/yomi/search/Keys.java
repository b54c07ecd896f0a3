package dev.yomi.search;

/** Hashing for positions that do not fit the 64 bits of {@link Keyed#key()}. */
public final class Keys {
  private Keys() {}

  /**
   * Scrambles a value, one to one (the SplitMix64 step). The XOR of {@code mix(feature)} over a
   * position's features is a Zobrist key that needs no table.
   */
  public static long mix(long value) {
    long z = value + 0x9E3779B97F4A7C15L;
    z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /**
   * Folds one more value into a key. Order matters; chain calls for more than two values. Either
   * argument may be a plain number, or come from {@link #mix} or from this method.
   */
  public static long combine(long key, long value) {
    // Without the arbitrary offset, a value that came from mix could cancel the key or swap with
    // it.
    return mix(mix(key + 0x5C1F7A93D2E648B7L) ^ value);
  }
}
