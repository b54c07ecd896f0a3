package dev.yomi.game.internal;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A generator that tells whether anything has drawn from it. */
final class WatchedRandom implements RandomGenerator {
  final long seed;
  boolean wasUsed;
  private final SplittableRandom source;

  WatchedRandom(long seed) {
    this.seed = seed;
    source = new SplittableRandom(seed);
  }

  @Override
  public long nextLong() {
    wasUsed = true;
    return source.nextLong();
  }
}
