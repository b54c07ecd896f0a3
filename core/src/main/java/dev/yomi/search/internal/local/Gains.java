package dev.yomi.search.internal.local;

/** Shared by annealing and its check: compares summed gains with a full evaluation. */
public final class Gains {
  // Sums of whole numbers below this are exact in a double.
  private static final double EXACT = 1e15;

  private Gains() {}

  /**
   * Whether a score that was added up from gains agrees with the full score. Whole numbers must be
   * equal, and others may differ by rounding.
   *
   * @param start the full score before those gains
   * @param totalChange the sum of their absolute values
   */
  public static boolean addUp(double start, double totalChange, double sum, double full) {
    double size = Math.max(Math.abs(start), Math.abs(full));
    if (sum == Math.rint(sum) && full == Math.rint(full) && size + totalChange < EXACT) {
      return sum == full;
    }
    return Math.abs(sum - full) <= 1e-6 * size + 1e-9 * totalChange;
  }

  public static String name(int index, Object neighborhood) {
    String type = neighborhood.getClass().getSimpleName();
    return "neighbourhood " + index + (type.isEmpty() ? "" : " (" + type + ")");
  }
}
