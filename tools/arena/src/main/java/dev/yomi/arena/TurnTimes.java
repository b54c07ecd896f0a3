package dev.yomi.arena;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.internal.io.Json;
import java.io.Serializable;
import java.util.List;
import java.util.TreeMap;

/** How long a bot's answers took, in one match or many. */
public final class TurnTimes implements Serializable {
  private static final long serialVersionUID = 1;

  // Answers after the first, counted by their time in tenths of a millisecond, to two digits.
  private final TreeMap<Long, Long> histogram = new TreeMap<>();
  private long turns;
  private long late;
  private double firstMillis;
  private double maxMillis;

  TurnTimes() {}

  void add(long nanos, boolean isLate) {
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

  void addAll(TurnTimes other) {
    turns += other.turns;
    late += other.late;
    firstMillis = Math.max(firstMillis, other.firstMillis);
    maxMillis = Math.max(maxMillis, other.maxMillis);
    other.histogram.forEach((tenths, count) -> histogram.merge(tenths, count, Long::sum));
  }

  /** Milliseconds to the microsecond. */
  static double toMillis(long nanos) {
    return Math.round(nanos / 1e3) / 1e3;
  }

  /** How many times the bot was asked. */
  public long turns() {
    return turns;
  }

  /** How many answers, first ones included, came past the judge's limit or never. */
  public long late() {
    return late;
  }

  /** The first answer's time; over many matches, the longest of them. */
  public double firstMillis() {
    return firstMillis;
  }

  /** The longest time of any later answer. */
  public double maxMillis() {
    return maxMillis;
  }

  /** The time that this share of the later answers kept to: 0.5 is the median. To two digits. */
  public double quantileMillis(double share) {
    double left = share * histogram.values().stream().mapToLong(Long::longValue).sum();
    for (var bucket : histogram.entrySet()) {
      left -= bucket.getValue();
      if (left <= 0) {
        return Math.min(bucket.getKey() / 10.0, maxMillis);
      }
    }
    return maxMillis;
  }

  void writeTo(ObjectNode player) {
    player.put("turns", turns).put("late", late);
    player.put("firstTurnMs", firstMillis).put("maxTurnMs", maxMillis);
    ArrayNode buckets = player.putArray("turnMs");
    histogram.forEach((tenths, count) -> buckets.addArray().add(tenths / 10.0).add(count));
  }

  static TurnTimes readFrom(Json player) {
    TurnTimes times = new TurnTimes();
    times.turns = player.get("turns").asLong();
    times.late = player.get("late").asLong();
    times.firstMillis = player.get("firstTurnMs").asDouble();
    times.maxMillis = player.get("maxTurnMs").asDouble();
    Json buckets = player.get("turnMs");
    for (Json bucket : buckets.isPresent() ? buckets.elements() : List.<Json>of()) {
      List<Json> pair = bucket.elements();
      if (pair.size() != 2) {
        throw bucket.error("each of \"turnMs\" must be a time and a count");
      }
      times.histogram.put(Math.round(pair.get(0).asDouble() * 10), pair.get(1).asLong());
    }
    return times;
  }
}
