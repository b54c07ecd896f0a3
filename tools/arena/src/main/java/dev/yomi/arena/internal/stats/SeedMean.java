package dev.yomi.arena.internal.stats;

/** Values that become one sample when their seed closes. */
public final class SeedMean {
  private final Samples samples = new Samples();
  private double sum;
  private int count;

  /** Adds a value of the open seed. */
  public void add(double value) {
    sum += value;
    count++;
  }

  /** The sum of the open seed's values. */
  public double sum() {
    return sum;
  }

  /** How many values the open seed has. */
  public int count() {
    return count;
  }

  /** Makes a sample of the open seed, if it has any value, and opens the next. */
  public void closeSeed() {
    samples.add(sum, count);
    sum = 0;
    count = 0;
  }

  /** One for each closed seed. */
  public Samples samples() {
    return samples;
  }
}
