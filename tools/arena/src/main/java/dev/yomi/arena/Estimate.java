package dev.yomi.arena;

import org.apache.commons.math3.distribution.TDistribution;

/**
 * A mean and how sure it is. The games of one seed are one sample: they share a deal, and between
 * deterministic bots one may only mirror another. Figures that too few samples cannot give are NaN.
 */
public final class Estimate {
  private static final double TAIL = 0.025;

  private final long samples;
  private final double mean;
  private final double standardError;
  private final double low;
  private final double high;

  private Estimate(long samples, double mean, double standardError, double low, double high) {
    this.samples = samples;
    this.mean = mean;
    this.standardError = standardError;
    this.low = low;
    this.high = high;
  }

  /** An empty set of samples. */
  public static Builder builder() {
    return new Builder();
  }

  /** How many samples it rests on. */
  public long samples() {
    return samples;
  }

  /** The estimate itself. */
  public double mean() {
    return mean;
  }

  /** Its standard error. */
  public double standardError() {
    return standardError;
  }

  /** The lower end of its 95% interval. */
  public double low() {
    return low;
  }

  /** The upper end of its 95% interval. */
  public double high() {
    return high;
  }

  /** This win rate as a logistic Elo difference, which is infinite at a rate of 0 or 1. */
  public Estimate toElo() {
    double slope = 400 / Math.log(10) / (mean * (1 - mean));
    return new Estimate(samples, elo(mean), standardError * slope, elo(low), elo(high));
  }

  /** This estimate with its interval cut to the values that are possible. */
  public Estimate within(double min, double max) {
    return new Estimate(samples, mean, standardError, Math.max(min, low), Math.min(max, high));
  }

  private static double elo(double rate) {
    return 400 * Math.log10(rate / (1 - rate));
  }

  @Override
  public String toString() {
    return mean + " (95%: " + low + " to " + high + ", " + samples + " samples)";
  }

  /** Collects samples in constant memory. */
  public static final class Builder {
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

    private Builder() {}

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
    public Estimate build() {
      double offset = values / counts;
      double mean = origin + offset;
      if (samples < 2) {
        return new Estimate(samples, mean, Double.NaN, Double.NaN, Double.NaN);
      }
      double squares =
          valuesSquared - 2 * offset * valuesByCounts + offset * offset * countsSquared;
      double error =
          squares <= ROUNDING * valuesSquared
              ? 0
              : Math.sqrt(squares * (double) samples / (double) (samples - 1)) / counts;
      double student =
          new TDistribution(null, (double) (samples - 1)).inverseCumulativeProbability(1 - TAIL);
      return new Estimate(samples, mean, error, mean - student * error, mean + student * error);
    }

    /** The same for values from 0 to 1, such as wins. The interval stays in that range. */
    public Estimate buildRate() {
      Estimate plain = build();
      double rate = Math.min(1, Math.max(0, plain.mean));
      // However alike the samples are, this share of seeds could be the very opposite, unseen.
      double unseen = 1 - Math.pow(TAIL, 1.0 / (double) samples);
      double low = rate * (1 - unseen);
      double high = rate + (1 - rate) * unseen;
      if (samples >= 2) {
        low = Math.max(0, Math.min(low, plain.low));
        high = Math.min(1, Math.max(high, plain.high));
      }
      return new Estimate(samples, rate, plain.standardError, low, high);
    }
  }
}
