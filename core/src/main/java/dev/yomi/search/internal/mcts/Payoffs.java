package dev.yomi.search.internal.mcts;

import java.util.Arrays;

/**
 * By side, the range of the payoffs seen, to which exploration is scaled so that any unit works,
 * and the payoff of the current simulation. In a game with turns each player is a side.
 */
final class Payoffs {
  /** The tree holds payoffs times this power of two, so that differences cannot overflow. */
  static final double SCALE = 0x1p-16;

  // Leaves room for the factors that a weight is multiplied by.
  private static final double HEAVIEST = 0x1p1010;

  private final double exploration;
  private double[] lowest = {};
  private double[] highest = {};
  private double[] weights = {};
  private double[] results = {};
  // The simulation whose payoff stands in results, counted from 1.
  private long[] rounds = {};
  private long round = 1;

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

  /** Whether the highest payoff seen counts as a win: it beats another, or else is above 0. */
  boolean hasWon(int side) {
    return highest[side] > Math.min(0, lowest[side]);
  }

  /** Forgets the payoffs of the last simulation. */
  void nextSimulation() {
    round++;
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
    double low = Math.min(lowest[side], result);
    double high = Math.max(highest[side], result);
    lowest[side] = low;
    highest[side] = high;
    // While all payoffs are equal, any spread will do that rounding does not swallow. This has no
    // branch, because the JIT throws its code away on one that only a search's first steps take.
    double spread = high - low;
    double unlessEqual = 1 - Math.min(1, spread * 0x1p1000 * 0x1p1000);
    spread += unlessEqual * (Math.abs(high) + SCALE);
    weights[side] = Math.min(exploration * spread, HEAVIEST);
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
