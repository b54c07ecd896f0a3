package dev.yomi.check;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * What a sample says against a distribution. If the distribution is right, a strength of s or more
 * has a chance of at most e<sup>1-s</sup>.
 *
 * @param finding the greatest difference, in words
 */
record Evidence(double strength, String finding) {
  static final Evidence NONE = new Evidence(Double.NEGATIVE_INFINITY, "");

  // A false alarm in one test of 10^11, so that a check of many positions does not raise one.
  private static final double CONVINCING = 27;
  private static final double SUSPICIOUS = 1;
  private static final int LARGEST_SAMPLE = 200_000;
  private static final double ROUNDING = 1e-9;

  /**
   * Takes fresh samples, each four times the last, for as long as they are suspicious. Most
   * positions thus cost one small sample, and only a large one can convict.
   */
  static Evidence gather(int firstSize, IntFunction<Evidence> sample) {
    Evidence evidence = sample.apply(firstSize);
    for (long size = 4L * firstSize; size <= LARGEST_SAMPLE; size *= 4) {
      if (evidence.isConvincing() || evidence.strength < SUSPICIOUS) {
        break;
      }
      evidence = sample.apply((int) size);
    }
    return evidence;
  }

  boolean isConvincing() {
    return strength >= CONVINCING;
  }

  /** Against these things being equally likely, by the Chernoff bound on each one's count. */
  static Evidence againstUniform(List<?> things, int[] counts) {
    int total = Arrays.stream(counts).sum();
    double fair = (double) total / counts.length;
    int worst = 0;
    double most = 0;
    for (int i = 0; i < counts.length; i++) {
      double strength = divergence(counts[i], fair) + divergence(total - counts[i], total - fair);
      if (strength > most) {
        worst = i;
        most = strength;
      }
    }
    return new Evidence(
        most - Math.log(counts.length),
        things.get(worst)
            + " came "
            + counts[worst]
            + " times in "
            + total
            + ", not about "
            + Math.round(fair));
  }

  private static double divergence(double seen, double expected) {
    return seen == 0 ? 0 : seen * Math.log(seen / expected);
  }

  /**
   * Against two samples of one size having one distribution, which it sorts. It compares how often
   * each has a value, by Hoeffding's bound, and how often at most that value, by the better of
   * Hoeffding's and the Kolmogorov-Smirnov bound.
   */
  static Evidence againstAlike(double[] fast, double[] plain) {
    Arrays.sort(fast);
    Arrays.sort(plain);
    int size = fast.length;
    Evidence most = NONE;
    int values = 0;
    for (int f = 0, p = 0; f < size && p < size; values++) {
      double value = Math.min(fast[f], plain[p]);
      int inFast = run(fast, f, value);
      int inPlain = run(plain, p, value);
      f += inFast;
      p += inPlain;
      double exactly = Math.pow(inFast - inPlain, 2) / (2 * (inFast + inPlain));
      if (exactly > most.strength) {
        most = new Evidence(exactly, value + counts(inFast, inPlain, size));
      }
      int fewer = Math.min(f + p, 2 * size - f - p);
      double atMost = fewer == 0 ? 0 : Math.pow(f - p, 2) / Math.min(size, 2 * fewer);
      if (atMost > most.strength) {
        most = new Evidence(atMost, "at most " + value + counts(f, p, size));
      }
    }
    return most.among(2 * values);
  }

  private static int run(double[] sorted, int from, double value) {
    int to = from;
    while (to < sorted.length && isAbout(sorted[to], value)) {
      to++;
    }
    return to - from;
  }

  private static String counts(int fast, int plain, int size) {
    return " in " + fast + " of " + size + " games, against " + plain + " in plain playouts";
  }

  /** This evidence as the strongest of so many, which chance alone makes stronger. */
  Evidence among(int tests) {
    return new Evidence(strength - Math.log(tests), finding);
  }

  /** Whether two scores differ by rounding at most. Whole numbers are not rounded. */
  static boolean isAbout(double first, double second) {
    return first == second
        || ((first != Math.rint(first) || second != Math.rint(second))
            && Math.abs(first - second)
                <= ROUNDING * Math.max(1, Math.min(Math.abs(first), Math.abs(second))));
  }
}
