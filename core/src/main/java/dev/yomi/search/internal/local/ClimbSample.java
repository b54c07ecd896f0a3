package dev.yomi.search.internal.local;

import java.util.Arrays;

/** A sample of the gains that a hill climb was offered: its rises, and its latest losses. */
final class ClimbSample {
  private static final int KEPT = 4096;
  private static final int FEWEST_RISES = 12;
  private static final double MANY_RISES = 0.15;
  // Of the later half of a climb: the share of its steps that rise on an open slope; and the fewest
  // rises, and the neutral steps for each, that show plateaus.
  private static final double OPEN_SLOPE = 0.05;
  private static final int FEWEST_RECENT_RISES = 6;
  private static final int NEUTRAL_STEPS_PER_RISE = 2;
  // A gain this small, next to the largest, is a change of nothing with a rounding error.
  private static final double ROUNDING = 1e-12;
  // Early rises are seldom over ten times the late ones on a combinatorial problem of one scale.
  private static final double MULTI_SCALE_RISE_RATIO = 20;
  // At a smooth peak a loss is the square of its step, so a tenth of the share has a hundredth of
  // the size. On a combinatorial problem it has about a tenth, or more.
  private static final double SMOOTH_LOSS_RATIO = 40;
  // A finite neighbourhood repeats its losses within the sample unless it has more than a million
  // changes, and then a climb takes more than a million steps to finish.
  private static final double FEW_REPEATS = 0.002;
  private static final long MOST_STEPS_TO_SEE_REPEATS = 1_000_000;
  private static final double EQUAL_BUT_FOR_ROUNDING = 1 + 1e-9;

  /** The size of the largest gain or loss. */
  double largest;

  /** The size of the smallest but for 0, which is the unit of a score that counts things. */
  double smallest = Double.POSITIVE_INFINITY;

  long riseCount;

  // Every stride-th rise of the whole climb, in order, and the step that brought it.
  private final double[] rises = new double[KEPT];
  private final long[] stepsOfRises = new long[KEPT];
  private int risesKept;
  private long stride = 1;

  // A ring.
  private final double[] losses = new double[KEPT];
  private long lossCount;
  private long neutralCount;
  private long steps;

  void add(double gain) {
    steps++;
    double size = Math.abs(gain);
    if (size <= largest * ROUNDING) {
      neutralCount++;
    } else if (size < Double.POSITIVE_INFINITY) {
      smallest = Math.min(smallest, size);
      largest = Math.max(largest, size);
      if (gain < 0) {
        losses[(int) (lossCount++ % KEPT)] = size;
      } else if (riseCount++ % stride == 0) {
        keepRise(size);
      }
    }
  }

  private void keepRise(double size) {
    if (risesKept == KEPT) {
      risesKept /= 2;
      stride *= 2;
      for (int i = 0; i < risesKept; i++) {
        rises[i] = rises[2 * i];
        stepsOfRises[i] = stepsOfRises[2 * i];
      }
    }
    stepsOfRises[risesKept] = steps;
    rises[risesKept++] = size;
  }

  boolean hasLosses() {
    return lossCount > 0;
  }

  /** False if the climb began at or next to a peak, so that its rises say nothing. */
  boolean hasRises() {
    return risesKept >= FEWEST_RISES;
  }

  /** Whether the climb is far from a peak: the later half of its steps brought many rises. */
  boolean isStillRising() {
    return hasRises() && 2 * stepsOfRises[(int) (risesKept * (1 - MANY_RISES))] > steps;
  }

  /**
   * Whether the climb is not running out of rises, so that heat would only cost time. So it is on
   * an open slope, and on plateaus, whose neutral steps bring new rises within reach. Once those
   * have shrunk to about the unit, they give the temperature as well as they ever will.
   */
  boolean needsNoHeat() {
    long recent = (risesKept - firstRecentRise()) * stride;
    boolean plateaus =
        recent >= FEWEST_RECENT_RISES && neutralCount / 2.0 > NEUTRAL_STEPS_PER_RISE * recent;
    return recent > OPEN_SLOPE * steps / 2 || (plateaus && recentGain() > 2 * smallest * recent);
  }

  /** What the later half of the steps gained. */
  double recentGain() {
    double sum = 0;
    for (int i = firstRecentRise(); i < risesKept; i++) {
      sum += rises[i];
    }
    return sum * stride;
  }

  private int firstRecentRise() {
    int found = Arrays.binarySearch(stepsOfRises, 0, risesKept, steps / 2);
    return Math.abs(found + 1);
  }

  /** The median of the last quarter of the rises. */
  double lateRise() {
    return quantile(Arrays.copyOfRange(rises, risesKept * 3 / 4, risesKept), 0.5);
  }

  /** The size that this share of the latest losses are below. */
  double loss(double share) {
    return quantile(latestLosses(), share);
  }

  /**
   * Whether the barriers between peaks may be far higher than the late rises. So they are if the
   * rises span several scales, if the peak is flatter than the slope below it, or if the problem is
   * continuous.
   */
  boolean hidesBarriers() {
    if (!hasRises()) {
      return !repeatsLosses() && loss(0.2) > SMOOTH_LOSS_RATIO * loss(0.02);
    }
    double earlyRise = quantile(Arrays.copyOf(rises, risesKept / 2), 0.5);
    // The large rises from a bad start are no barriers unless the peak has losses as large.
    boolean multiScale = Math.min(earlyRise, loss(0.99)) > MULTI_SCALE_RISE_RATIO * lateRise();
    boolean flatPeak = lateRise() > loss(0.25);
    boolean continuous = steps < MOST_STEPS_TO_SEE_REPEATS && !repeatsLosses();
    return multiScale || (!isStillRising() && (flatPeak || continuous));
  }

  /** Whether equal losses recur, as they do only in a discrete problem. */
  boolean repeatsLosses() {
    double[] sorted = latestLosses();
    Arrays.sort(sorted);
    int repeats = 0;
    for (int i = 1; i < sorted.length; i++) {
      repeats += sorted[i] < sorted[i - 1] * EQUAL_BUT_FOR_ROUNDING ? 1 : 0;
    }
    return repeats > FEW_REPEATS * sorted.length;
  }

  private double[] latestLosses() {
    return Arrays.copyOf(losses, (int) Math.min(lossCount, KEPT));
  }

  /** Sorts the values. A quantile of none is 0. */
  private static double quantile(double[] values, double share) {
    Arrays.sort(values);
    return values.length == 0 ? 0 : values[(int) (share * values.length)];
  }
}
