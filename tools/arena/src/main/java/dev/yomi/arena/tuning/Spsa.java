package dev.yomi.arena.tuning;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Simultaneous perturbation stochastic approximation, in batches. Each pair of candidates lies on
 * opposite sides of the current point, in a random direction along every axis at once, and the
 * point moves towards the better of the two. It knows nothing of games: {@link #ask} for pairs,
 * then {@link #tell} how they compared.
 */
final class Spsa {
  // How far a candidate lies from the point, in units of an axis, at the start and at the end.
  private static final double FIRST_REACH = 0.15;
  private static final double LAST_REACH = 0.05;
  // How far a typical pair moves the point, times the root of the number of pairs. That way pure
  // noise moves it equally far in a run of any length, and a true slope further in a longer one.
  private static final double FIRST_GAIN = 0.5;
  private static final double LAST_GAIN = 0.02;
  // A run of fewer pairs cannot tell slope from noise, so it stays nearer its start.
  private static final int SHORT_RUN = 400;
  // The least reach on an axis of whole values, in values, so that many pairs differ on it.
  private static final double LEAST_REACH_IN_GRAINS = 0.3;
  // The result is the mean point over this last share of the run, which cancels much of the noise.
  private static final double AVERAGED_SHARE = 0.4;
  // The point may pass the end of a range by this much, or noise would keep it off a best end.
  private static final double OVERSHOOT = 0.05;
  // The most that one pair counts, in typical differences.
  private static final double LARGEST_DIFFERENCE = 3;
  private static final double SCALE_MEMORY = 0.8;

  private final List<Axis> axes;
  private final int totalPairs;
  private final SplittableRandom random;
  private final double[] point;
  private final double[] pointSum;
  private final List<double[]> pushes = new ArrayList<>();
  private int averagedPairs;
  private int pairsDone;
  private double squareSum;
  private double squareCount;

  /** Two candidates, as values by name. */
  record Pair(Map<String, String> plus, Map<String, String> minus) {}

  Spsa(List<Axis> axes, double[] start, int totalPairs, long seed) {
    this.axes = axes;
    this.totalPairs = totalPairs;
    this.random = new SplittableRandom(seed).split();
    this.point = start.clone();
    this.pointSum = new double[start.length];
  }

  boolean isDone() {
    return pairsDone == totalPairs;
  }

  /** The next batch. Its size keeps the longest possible step the same in a run of any length. */
  List<Pair> ask() {
    int size = Math.min(totalPairs - pairsDone, (int) Math.ceil(Math.sqrt(totalPairs) / 2));
    double reach = interpolate(FIRST_REACH, LAST_REACH);
    List<Pair> pairs = new ArrayList<>();
    pushes.clear();
    while (pairs.size() < size) {
      var pair = new Pair(new LinkedHashMap<>(), new LinkedHashMap<>());
      double[] push = new double[point.length];
      for (int i = 0; i < point.length; i++) {
        Axis axis = axes.get(i);
        double offset = Math.max(reach, LEAST_REACH_IN_GRAINS * axis.grain(point[i]));
        offset *= random.nextBoolean() ? 1 : -1;
        double dither = random.nextDouble();
        String plus = axis.textAt(point[i] + offset, dither);
        String minus = axis.textAt(point[i] - offset, dither);
        pair.plus().put(axis.parameter().name(), plus);
        pair.minus().put(axis.parameter().name(), minus);
        push[i] = plus.equals(minus) ? 0 : offset / reach;
      }
      pairs.add(pair);
      pushes.add(push);
    }
    return pairs;
  }

  /**
   * Moves the point.
   *
   * @param differences for each pair, how much better "plus" did, in any unit; infinite counts as
   *     the most that a pair can
   */
  void tell(double[] differences) {
    double gain = interpolate(FIRST_GAIN, LAST_GAIN) / Math.sqrt(Math.max(totalPairs, SHORT_RUN));
    double typical = typicalSize(differences);
    for (int pair = 0; pair < differences.length; pair++) {
      double evidence =
          Doubles.constrainToRange(
              differences[pair] / typical, -LARGEST_DIFFERENCE, LARGEST_DIFFERENCE);
      for (int i = 0; i < point.length; i++) {
        point[i] += gain * evidence * pushes.get(pair)[i];
      }
    }
    pairsDone += differences.length;
    int weight = pairsDone > (1 - AVERAGED_SHARE) * totalPairs ? differences.length : 0;
    averagedPairs += weight;
    for (int i = 0; i < point.length; i++) {
      point[i] = axes.get(i).confine(point[i], OVERSHOOT);
      pointSum[i] += weight * point[i];
    }
  }

  /** The best guess so far, as values by name. */
  Map<String, String> estimate() {
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < point.length; i++) {
      double coordinate = averagedPairs == 0 ? point[i] : pointSum[i] / averagedPairs;
      values.put(axes.get(i).parameter().name(), axes.get(i).textAt(coordinate, 0.5));
    }
    return values;
  }

  /** The root mean square of recent differences, so that no setting depends on a game's units. */
  private double typicalSize(double[] differences) {
    squareSum *= SCALE_MEMORY;
    squareCount *= SCALE_MEMORY;
    for (double difference : differences) {
      if (Double.isFinite(difference)) {
        squareSum += difference * difference;
        squareCount++;
      }
    }
    return squareSum > 0 ? Math.sqrt(squareSum / squareCount) : 1;
  }

  private double interpolate(double first, double last) {
    return first + (last - first) * pairsDone / totalPairs;
  }
}
