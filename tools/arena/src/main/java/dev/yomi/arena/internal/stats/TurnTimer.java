package dev.yomi.arena.internal.stats;

import dev.yomi.arena.TurnTimes;
import dev.yomi.arena.internal.io.FigureLines;
import java.util.Map;
import java.util.TreeMap;

/** Adds up answer times into {@link TurnTimes}, which documents the fields. */
public final class TurnTimer {
  private final Map<Long, Long> histogram = new TreeMap<>();
  private final Map<String, TurnTimes.Figure> figures = new TreeMap<>();
  private long turns;
  private long late;
  private long impossible;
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

  public void addImpossibleMove() {
    impossible++;
  }

  /** Adds the figures in one turn's log. */
  public void addFigures(String log) {
    FigureLines.parse(log)
        .forEach((name, value) -> addFigure(name, new TurnTimes.Figure(value, 1)));
  }

  private void addFigure(String name, TurnTimes.Figure more) {
    if (Double.isFinite(more.mean())
        && (figures.size() < FigureLines.MAX_NAMES || figures.containsKey(name))) {
      figures.merge(name, more, TurnTimer::pooled);
    }
  }

  private static TurnTimes.Figure pooled(TurnTimes.Figure one, TurnTimes.Figure other) {
    long turns = one.turns() + other.turns();
    double share = (double) other.turns() / (double) turns;
    return new TurnTimes.Figure((1 - share) * one.mean() + share * other.mean(), turns);
  }

  public void setProcessorNanos(long nanos) {
    processorMillis = toMillis(nanos);
  }

  public void addAll(TurnTimes other) {
    other.figures().forEach(this::addFigure);
    turns += other.turns();
    late += other.late();
    impossible += other.impossible();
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
    return new TurnTimes(
        turns, late, impossible, firstMillis, maxMillis, processorMillis, histogram, figures);
  }
}
