package dev.yomi.search.proving;

import java.util.SplittableRandom;

/** The source of all randomness here. {@code -Dyomi.seed=N} runs the tests on other seeds. */
final class Seeds {
  private static final long BASE = new SplittableRandom(Long.getLong("yomi.seed", 0)).nextLong();

  private Seeds() {}

  /** A generator that always gives the same numbers for the same arguments. */
  static SplittableRandom random(long... arguments) {
    long seed = BASE;
    for (long argument : arguments) {
      seed = new SplittableRandom(seed + argument).nextLong();
    }
    return new SplittableRandom(seed);
  }
}
