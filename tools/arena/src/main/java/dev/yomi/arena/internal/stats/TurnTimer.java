package dev.yomi.arena.internal.stats;

import dev.yomi.arena.TurnTimes;
import java.util.Map;
import java.util.TreeMap;

/** Adds up answer times into {@link TurnTimes}, which documents the fields. */
public final class TurnTimer {
  private final Map<Long, Long> histogram = new TreeMap<>();
  private long turns;
  private long late;
  private double firstMillis;
  private double maxMillis;
  private double processorMillis;

  public void add(long nanos, boolean isLate) {
    late += isLate ? 1 : 0;
    if (turns++ == 0) {
      firstMillis = toMillis(nanos);
      return;
    }
    maxMillis = Math.max(maxMillis, toMillis(nanos));
    long tenths = (nanos + 50_000) / 100_000;
    long step = 1;
    while (tenths >= 100 * step) {
      step *= 10;
    }
    histogram.merge((tenths + step / 2) / step * step, 1L, Long::sum);
  }

  public void setProcessorNanos(long nanos) {
    processorMillis = toMillis(nanos);
  }

  public void addAll(TurnTimes other) {
    turns += other.turns();
    late += other.late();
    firstMillis = Math.max(firstMillis, other.firstMillis());
    maxMillis = Math.max(maxMillis, other.maxMillis());
    processorMillis = Math.max(processorMillis, other.processorMillis());
    other.histogram().forEach((tenths, count) -> histogram.merge(tenths, count, Long::sum));
  }

  /** Milliseconds to the microsecond. */
  public static double toMillis(long nanos) {
    return Math.round(nanos / 1e3) / 1e3;
  }

  public TurnTimes times() {
    return new TurnTimes(turns, late, firstMillis, maxMillis, processorMillis, histogram);
  }
}
