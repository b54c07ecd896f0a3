package dev.yomi.search.internal;

import dev.yomi.search.Keys;

/**
 * Derives seeds. Saved training runs and echoed turns depend on these values: never change them.
 */
public final class Seeds {
  private Seeds() {}

  /** The seed of a run's numbered part, such as a game or a turn. */
  public static long derive(long seed, long part) {
    return Keys.mix(Keys.mix(seed) ^ part);
  }
}
