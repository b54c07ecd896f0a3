package dev.yomi.bot;

import java.util.function.LongSupplier;

/**
 * A clock that notes the pauses between its readings, from which the next turn's margin is set. A
 * search reads the clock many times a millisecond, so a gap is time in which it could not have
 * stopped: a garbage collection, the JIT's turn on the core, or a long step of the bot's own.
 */
final class PauseClock implements LongSupplier {
  /** On one core, the JIT's two threads and a collection can take this long in a row. */
  static final double COLD_MILLIS = 12;

  // One of those threads can wake at any time, and takes the core for a tick of the scheduler.
  private static final double WARM_MILLIS = 5;

  // A pause counts half as much 17 turns later.
  private static final double DECAY = 0.96;

  private final LongSupplier clock;
  private double longestMillis = COLD_MILLIS;
  private long lastReading;
  private long midTurn;

  PauseClock(LongSupplier clock) {
    this.clock = clock;
  }

  /** The longest pause to expect on the next turn. */
  double expectedMillis() {
    return Math.max(WARM_MILLIS, longestMillis);
  }

  /** Starts a turn whose input came at this time. The wait for it is no pause. */
  void startTurn(long arrival, double thinkingMillis) {
    lastReading = arrival;
    midTurn = arrival + (long) (thinkingMillis * 1e6 / 2);
    longestMillis *= DECAY;
  }

  @Override
  public long getAsLong() {
    long now = clock.getAsLong();
    double pause = (now - lastReading) / 1e6;
    // A long step that ends early in the turn is the bot's set-up, which cannot make it late.
    longestMillis = Math.max(longestMillis, now < midTurn ? Math.min(pause, COLD_MILLIS) : pause);
    lastReading = now;
    return now;
  }
}
