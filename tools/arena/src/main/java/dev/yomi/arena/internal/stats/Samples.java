package dev.yomi.arena.internal.stats;

import dev.yomi.arena.Estimate;
import org.apache.commons.math3.distribution.TDistribution;

/** Collects samples in constant memory, and makes an {@link Estimate} of them. */
public final class Samples {
  private static final double TAIL = 0.025;

  // A variance this small beside the sums that it came from is their rounding error.
  private static final double ROUNDING = 1e-12;

  private long samples;
  // Values are kept less the first sample's mean, so that large scores lose no digits.
  private double origin;
  private double values;
  private double counts;
  private double valuesSquared;
  private double valuesByCounts;
  private double countsSquared;

  /** Adds one sample: the sum of {@code count} values that share a seed. None adds nothing. */
  public void add(double sum, int count) {
    if (count <= 0) {
      return;
    }
    if (samples++ == 0) {
      origin = sum / count;
    }
    double value = sum - origin * count;
    values += value;
    counts += count;
    valuesSquared += value * value;
    valuesByCounts += value * count;
    countsSquared += (double) count * count;
  }

  /** The mean of all values, with Student's interval. */
  public Estimate mean() {
    double offset = values / counts;
    double mean = origin + offset;
    if (samples < 2) {
      return new Figures(samples, mean, Double.NaN, Double.NaN, Double.NaN);
    }
    double squares = valuesSquared - 2 * offset * valuesByCounts + offset * offset * countsSquared;
    double error =
        squares <= ROUNDING * valuesSquared
            ? 0
            : Math.sqrt(squares * (double) samples / (double) (samples - 1)) / counts;
    double student =
        new TDistribution(null, (double) (samples - 1)).inverseCumulativeProbability(1 - TAIL);
    return new Figures(samples, mean, error, mean - student * error, mean + student * error);
  }

  /** The same for values from 0 to 1, such as wins. The interval stays in that range. */
  public Estimate rate() {
    Estimate plain = mean();
    double rate = Math.min(1, Math.max(0, plain.mean()));
    // However alike the samples are, this share of seeds could be the very opposite, unseen.
    double unseen = 1 - Math.pow(TAIL, 1.0 / (double) samples);
    double low = rate * (1 - unseen);
    double high = rate + (1 - rate) * unseen;
    if (samples >= 2) {
      low = Math.max(0, Math.min(low, plain.low()));
      high = Math.min(1, Math.max(high, plain.high()));
    }
    return new Figures(samples, rate, plain.standardError(), low, high);
  }

  /** The mean of differences between two rates. The interval stays from -1 to 1. */
  public Estimate rateDifference() {
    Estimate plain = mean();
    double low = Math.max(-1, plain.low());
    double high = Math.min(1, plain.high());
    return new Figures(samples, plain.mean(), plain.standardError(), low, high);
  }

  record Figures(long samples, double mean, double standardError, double low, double high)
      implements Estimate {
    @Override
    public Estimate toElo() {
      double slope = 400 / Math.log(10) / (mean * (1 - mean));
      return new Figures(samples, elo(mean), standardError * slope, elo(low), elo(high));
    }

    private static double elo(double rate) {
      return 400 * Math.log10(rate / (1 - rate));
    }

    @Override
    public String toString() {
      return mean + " (95%: " + low + " to " + high + ", " + samples + " samples)";
    }
  }
}
