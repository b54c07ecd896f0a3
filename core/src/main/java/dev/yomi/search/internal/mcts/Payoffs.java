package dev.yomi.search.internal.mcts;

import java.util.Arrays;

/**
 * By side, the range of the payoffs seen, to which exploration is scaled so that any unit works,
 * and the payoff of the current simulation. In a game with turns each player is a side.
 *
 * <p>While every simulation has paid a side the same, its payoffs say nothing about its moves.
 * Their last digits are then made to favour short games if it wins, and long ones if it loses.
 */
final class Payoffs {
  /** The tree holds payoffs times this power of two, so that differences cannot overflow. */
  static final double SCALE = 0x1p-16;

  // Leaves room for the factors that a weight is multiplied by.
  private static final double HEAVIEST = 0x1p1010;

  // So many simulations in a row can be equal by luck.
  private static final int EQUAL_BY_LUCK = 16;

  private final double exploration;
  private double[] lowest = {};
  private double[] highest = {};
  private double[] weights = {};
  private double[] results = {};
  // The most that a length has changed a payoff by.
  private double[] lengthUnits = {};
  // The simulation whose payoff stands in results, counted from 1.
  private long[] rounds = {};
  private long round = 1;
  // The recent mean of 1 / length, while payoffs are equal.
  private double usualSpeed;

  /** The children that the current simulation drew. */
  long length;

  /** One more than the highest side that has been admitted. */
  int sides;

  Payoffs(double exploration) {
    this.exploration = exploration;
    widen(3);
  }

  /** Makes room for a side. */
  void admit(int side) {
    sides = Math.max(sides, side + 1);
    if (side >= weights.length) {
      widen(side);
    }
  }

  private void widen(int side) {
    int old = weights.length;
    lowest = Arrays.copyOf(lowest, side + 1);
    highest = Arrays.copyOf(highest, side + 1);
    weights = Arrays.copyOf(weights, side + 1);
    results = Arrays.copyOf(results, side + 1);
    lengthUnits = Arrays.copyOf(lengthUnits, side + 1);
    rounds = Arrays.copyOf(rounds, side + 1);
    Arrays.fill(lowest, old, side + 1, Double.POSITIVE_INFINITY);
    Arrays.fill(highest, old, side + 1, Double.NEGATIVE_INFINITY);
  }

  /** UCB1's constant for a side, in the tree's unit. */
  double weight(int side) {
    return weights[side];
  }

  double lowest(int side) {
    return lowest[side];
  }

  double highest(int side) {
    return highest[side];
  }

  /**
   * What the highest payoff seen is to a side: 1 for a win, -1 for a loss, and 0 if that is
   * unclear. It is compared with the side's other payoffs, or else with the other sides', or else
   * with 0.
   */
  int outcome(int side) {
    double own = highest[side];
    boolean beatsAny = own > 0;
    for (int other = 0; other < sides; other++) {
      if (highest[other] > own && own == lowest[side]) {
        return -1;
      }
      beatsAny |= own > lowest[other];
    }
    return beatsAny ? 1 : 0;
  }

  /** Whether a payoff or a mean is the highest seen, apart from what lengths have added to it. */
  boolean isHighest(double value, int side) {
    return highest[side] - value <= lengthUnits[side];
  }

  /** A mean without what lengths have added to it. */
  double withoutLengths(double mean, int side) {
    if (isHighest(mean, side)) {
      return highest[side];
    }
    return mean - lowest[side] <= lengthUnits[side] ? lowest[side] : mean;
  }

  /** Forgets the payoffs of the last simulation, and takes the children that the new one drew. */
  void nextSimulation(long children) {
    round++;
    length = children;
  }

  boolean lacks(int side) {
    return rounds[side] != round;
  }

  double result(int side) {
    return results[side];
  }

  /** Takes a side's payoff for the current simulation, in the tree's unit. */
  void record(int side, double result) {
    rounds[side] = round;
    results[side] = result;
    widenRange(side, result);
    double spread = highest[side] - lowest[side];
    weights[side] = Math.min(exploration * (spread > 0 ? spread : breakTie(side)), HEAVIEST);
  }

  void widenRange(int side, double result) {
    lowest[side] = Math.min(lowest[side], result);
    highest[side] = Math.max(highest[side], result);
  }

  /** Lets the game's length tell apart equal payoffs, and returns the spread to explore by. */
  private double breakTie(int side) {
    usualSpeed += (1.0 / length - usualSpeed) / Math.min(round - 1, 1024);
    int outcome = round > EQUAL_BY_LUCK ? outcome(side) : 0;
    if (outcome == 0) {
      return Math.abs(highest[side]) + SCALE; // any spread will do that rounding does not swallow
    }
    double unit = highest[side] == 0 ? 0x1p-1000 : Math.ulp(highest[side]) * 0x1p20;
    lengthUnits[side] = unit;
    results[side] += outcome * unit * (1.0 / length - usualSpeed);
    // Most games are long, and so differ little. A loser does better to keep looking for a win.
    return outcome > 0 ? unit / 8 : unit;
  }

  /** Turns a payoff into the tree's unit. */
  static double scaled(double payoff, Object state) {
    if (Math.abs(payoff) <= Double.MAX_VALUE) {
      return payoff * SCALE;
    }
    throw new IllegalArgumentException(
        "payoffs are averaged, so they must be finite, but one is " + payoff + " for " + state);
  }
}
