package dev.yomi.bot;

import dev.yomi.search.internal.Bundled;

/** How long a judge waits for a bot: for each answer, or for its whole run. */
public final class TimeLimits {
  /** The usual limits on CodinGame: 1,000 ms, then 50 ms. */
  public static final TimeLimits CODINGAME = of(1000, 50);

  private final int firstMillis;
  private final int laterMillis;
  private final boolean total;
  private final boolean oneShot;

  private TimeLimits(int firstMillis, int laterMillis, boolean total, boolean oneShot) {
    if (!Bundled.IN_BUNDLE && (firstMillis < 1 || laterMillis < 1)) {
      throw new IllegalArgumentException(
          "time limits must be at least 1 ms, but are " + firstMillis + " and " + laterMillis);
    }
    this.total = total;
    this.oneShot = oneShot;
    this.firstMillis = firstMillis;
    this.laterMillis = laterMillis;
  }

  /** Limits on the first answer and on each later one, in milliseconds, both at least 1. */
  public static TimeLimits of(int firstMillis, int laterMillis) {
    return new TimeLimits(firstMillis, laterMillis, false, false);
  }

  /**
   * One limit for a whole run of many turns, as in AtCoder's interactive problems. Each turn's
   * budget is all that is left of the run's, for the bot to {@linkplain
   * dev.yomi.search.Budget#share share} out; the parameters {@code ms} and {@code nodes} are for
   * the whole run too. End the run with {@link Turn#finish()}.
   *
   * <p>As a process, the bot is charged the greater of its wall time and its processor time, both
   * from the start of the JVM, and nothing is warmed up.
   */
  public static TimeLimits total(int millis) {
    return new TimeLimits(millis, millis, true, false);
  }

  /** A {@link #total} limit for a problem with one input and one answer, which ends the run. */
  public static TimeLimits oneShot(int millis) {
    return new TimeLimits(millis, millis, true, true);
  }

  /** Whether one limit covers the whole run, as with {@link #total} and {@link #oneShot}. */
  public boolean isTotal() {
    return total;
  }

  public boolean isOneShot() {
    return oneShot;
  }

  /** The limit on the first answer, or the total. Starting the JVM counts towards it. */
  public int firstMillis() {
    return firstMillis;
  }

  /** The limit on every later answer, or the total. */
  public int laterMillis() {
    return laterMillis;
  }
}
