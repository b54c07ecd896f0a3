package dev.yomi.search;

/** Argument checks. A bot can reach these, so they cannot be Guava's. */
final class Require {
  private Require() {}

  static void that(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }

  static void atLeast(String name, long value, long least) {
    if (value < least) {
      throw new IllegalArgumentException(name + " must be at least " + least + ", but is " + value);
    }
  }

  static IllegalArgumentException notANumber(Object state) {
    return new IllegalArgumentException("the score is NaN at " + state);
  }

  /** Returns a cost or an estimate of one, which may be infinite but not negative or NaN. */
  static double cost(double cost, String what, Object state) {
    if (cost >= 0) {
      return cost;
    }
    throw new IllegalArgumentException(
        what + " must be 0 or more, but is " + cost + " at " + state);
  }
}
