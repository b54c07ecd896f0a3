package dev.yomi.arena;

import com.google.common.collect.ImmutableSortedMap;
import java.io.Serializable;
import java.util.Map;

/**
 * How long a bot's answers took, and the figures that it reported with them, in one match or many.
 *
 * @param turns how many times the bot was asked
 * @param late how many answers, first ones included, came past the judge's limit or never
 * @param impossible how many moves the referee warned of, and let pass
 * @param firstMillis the first answer's time; over many matches, the longest of them
 * @param maxMillis the longest time of any later answer
 * @param processorMillis the processor time of a program on a case or under a total limit, and
 *     otherwise 0; over many matches, the greatest
 * @param histogram the later answers, counted by their time in tenths of a millisecond, rounded to
 *     two digits
 * @param figures by name, what it {@linkplain dev.yomi.bot.Turn#report reported}
 */
public record TurnTimes(
    long turns,
    long late,
    long impossible,
    double firstMillis,
    double maxMillis,
    double processorMillis,
    Map<Long, Long> histogram,
    Map<String, Figure> figures)
    implements Serializable {
  /** The times of a bot that was never asked, or never timed. */
  public static final TurnTimes NONE = new TurnTimes(0, 0, 0, 0, 0, 0, Map.of(), Map.of());

  /** The mean of a figure over the turns on which it was reported, and was finite. */
  public record Figure(double mean, long turns) implements Serializable {}

  /** Copies the maps, in the order of their keys. */
  public TurnTimes {
    histogram = ImmutableSortedMap.copyOf(histogram);
    figures = ImmutableSortedMap.copyOf(figures);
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
}
