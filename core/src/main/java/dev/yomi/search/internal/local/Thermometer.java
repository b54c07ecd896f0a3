package dev.yomi.search.internal.local;

import java.util.Arrays;

/**
 * Chooses temperatures from the gains that a hill climb is offered.
 *
 * <p>The first is the median of the later half of the climb's rises. Those are the size of what is
 * still to be won, and unlike a share of the losses they do not depend on how many hopeless changes
 * a neighbourhood proposes. The last is low enough to refuse all but the smallest losses.
 */
final class Thermometer {
  private static final int KEPT = 4096;
  // Short of a peak, a climb needs both a share of the budget and a number of steps: a share of
  // time alone can pass before a cold JVM has made any. With few steps, it takes the larger share.
  private static final double SHARE = 0.03;
  private static final int STEPS = 100_000;
  private static final double LARGEST_SHARE = 0.15;
  private static final int FEWEST_STEPS = 500;
  private static final int FEWEST_STEPS_AT_A_PEAK = 20_000;
  private static final int FEWEST_RISES = 16;
  private static final double LATE_RISES_NEAR_A_PEAK = 0.05;
  // Quantiles of the losses. The first serves when the climb began at a peak, and saw few rises.
  private static final double HOT_LOSS = 0.015;
  private static final double COLD_LOSS = 0.002;
  private static final double LEAST_FALL = 6;
  // A climb that began at a peak, or was cut short of one, makes the first temperature too high.
  private static final double LEAST_FALL_IF_UNSURE = 16;
  private static final double MOST_FALL = 1000;
  // A gain this small, next to the largest, is a change of nothing with a rounding error.
  private static final double ROUNDING = 1e-12;

  // The latest of each, in rings.
  private final double[] rises = new double[KEPT];
  private final long[] stepsOfRises = new long[KEPT];
  private final double[] losses = new double[KEPT];
  private long riseCount;
  private long lossCount;
  private long steps;
  private double largest;

  void note(double gain) {
    steps++;
    double size = Math.abs(gain);
    if (size > largest * ROUNDING && size < Double.POSITIVE_INFINITY) {
      largest = Math.max(largest, size);
      if (gain > 0) {
        stepsOfRises[(int) (riseCount % KEPT)] = steps;
        rises[(int) (riseCount++ % KEPT)] = size;
      } else {
        losses[(int) (lossCount++ % KEPT)] = size;
      }
    }
  }

  boolean hasSeenEnough(double progress) {
    boolean atAPeak = steps >= FEWEST_STEPS_AT_A_PEAK && hasSlowedTo(0);
    return lossCount > 0
        && (atAPeak
            || (progress >= SHARE && steps >= STEPS)
            || (progress >= LARGEST_SHARE && steps >= FEWEST_STEPS));
  }

  /** Whether the later half of the steps brought at most this many rises. */
  private boolean hasSlowedTo(long lateRises) {
    long earlier = riseCount - 1 - Math.min(lateRises, KEPT - 1);
    return earlier < 0 || 2 * stepsOfRises[(int) (earlier % KEPT)] < steps;
  }

  Cooling cooling() {
    boolean climbed = riseCount >= FEWEST_RISES;
    double hot =
        climbed
            ? quantile(rises, riseCount, riseCount / 2, 0.5)
            : quantile(losses, lossCount, lossCount, HOT_LOSS);
    boolean nearAPeak = hasSlowedTo((long) (riseCount * LATE_RISES_NEAR_A_PEAK));
    double leastFall = climbed && nearAPeak ? LEAST_FALL : LEAST_FALL_IF_UNSURE;
    double smallLoss = quantile(losses, lossCount, lossCount, COLD_LOSS);
    return new Cooling(hot, Math.max(hot / MOST_FALL, Math.min(hot / leastFall, smallLoss)));
  }

  /** A quantile of the latest values in a ring that has been given {@code count}; 0 of none. */
  private static double quantile(double[] ring, long count, long latest, double share) {
    double[] values = new double[(int) Math.min(latest, KEPT)];
    for (int i = 0; i < values.length; i++) {
      values[i] = ring[(int) ((count - 1 - i) % KEPT)];
    }
    Arrays.sort(values);
    return values.length == 0 ? 0 : values[(int) (share * values.length)];
  }
}
