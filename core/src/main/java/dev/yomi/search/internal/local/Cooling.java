package dev.yomi.search.internal.local;

import dev.yomi.search.internal.Require;

/**
 * The first and the last temperature of a search, and those between.
 *
 * @param quench a further factor that sets in over the last tenth or so, to settle fine details
 */
public record Cooling(double hot, double cold, double quench) {
  /** Stands for "no temperatures were given". */
  public static final Cooling MEASURED = new Cooling(-1, -1, 1);

  private static final int QUENCH_POWER = 16;

  /** Checks a user's temperatures. */
  public static Cooling given(double hot, double cold) {
    Require.that(
        Double.isFinite(hot) && hot >= cold && cold >= 0,
        "temperatures must be finite, with hot >= cold >= 0, but are " + hot + " and " + cold);
    return new Cooling(hot, cold, 1);
  }

  boolean isGiven() {
    return hot >= 0;
  }

  /** The temperature at this part of the way, from 0 to 1. No geometric fall can reach 0. */
  double at(double part) {
    double fall = cold == 0 ? 1 - part : StrictMath.pow(cold / hot, part);
    return hot * fall * StrictMath.pow(quench, StrictMath.pow(part, QUENCH_POWER));
  }
}
