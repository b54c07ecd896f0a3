package dev.yomi.search.proving;

import dev.yomi.search.Neighborhood;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One whole answer, an array, to be improved by small changes. The least cost is known to be 0.
 *
 * @param goodCost what a mean of five runs of 100,000 steps stays below at good temperatures
 * @param change makes a random change in place
 */
record Landscape(
    double[] start,
    double goodCost,
    ToDoubleFunction<double[]> cost,
    BiConsumer<double[], SplittableRandom> change) {
  /** Continuous: a bowl under a ripple, whose hollows lie many steps apart. A climb costs 63. */
  static Landscape rippledBowl() {
    return new Landscape(
        new double[] {-42, 35, 28, -21},
        16,
        point -> {
          double sum = 0;
          for (double x : point) {
            double fromHollow = x / 7 - Math.rint(x / 7);
            sum += Math.abs(x) / 2 + 40 * fromHollow * fromHollow;
          }
          return sum;
        },
        (point, random) -> point[random.nextInt(point.length)] += random.nextDouble(-1, 1));
  }

  /** Sixteen queens, one to a column and a row. The cost counts the pairs on a diagonal. */
  static Landscape queens() {
    return new Landscape(
        IntStream.range(0, 16).asDoubleStream().toArray(),
        0.5,
        rows -> {
          int attacks = 0;
          for (int a = 0; a < rows.length; a++) {
            for (int b = 0; b < a; b++) {
              attacks += Math.abs(rows[a] - rows[b]) == a - b ? 1 : 0;
            }
          }
          return attacks;
        },
        (rows, random) -> swap(rows, random.nextInt(rows.length), random.nextInt(rows.length)));
  }

  /** A round trip through a 6 x 6 grid of cities, which needs no step longer than 1. */
  static Landscape gridTour() {
    return new Landscape(
        IntStream.range(0, 36).mapToDouble(i -> i * 11 % 36).toArray(),
        1,
        tour -> {
          double length = 0;
          for (int i = 0; i < 36; i++) {
            int from = (int) tour[i];
            int to = (int) tour[(i + 1) % 36];
            int down = from / 6 - to / 6;
            int right = from % 6 - to % 6;
            length += Math.sqrt(down * down + right * right) - 1;
          }
          return length;
        },
        (tour, random) -> {
          for (int a = random.nextInt(35), b = random.nextInt(a + 1, 36); a < b; a++, b--) {
            swap(tour, a, b);
          }
        });
  }

  /** Blocks of four bits. Each 1 costs more, but four of them are free. A climb costs 40. */
  static Landscape traps() {
    return new Landscape(
        new double[32],
        4,
        bits -> {
          double sum = 0;
          for (int i = 0; i < bits.length; i += 4) {
            double ones = bits[i] + bits[i + 1] + bits[i + 2] + bits[i + 3];
            sum += ones == 4 ? 0 : 5 + ones;
          }
          return sum;
        },
        (bits, random) -> {
          int i = random.nextInt(bits.length);
          bits[i] = 1 - bits[i];
        });
  }

  Landscape times(double unit) {
    return new Landscape(
        start, unit * goodCost, answer -> unit * cost.applyAsDouble(answer), change);
  }

  double score(double[] answer) {
    return -cost.applyAsDouble(answer);
  }

  Neighborhood<double[]> neighborhood() {
    double[] before = start.clone();
    return new Neighborhood<>() {
      @Override
      public double propose(double[] answer, SplittableRandom random, double threshold) {
        System.arraycopy(answer, 0, before, 0, answer.length);
        change.accept(answer, random);
        return score(answer) - score(before);
      }

      @Override
      public void reject(double[] answer) {
        System.arraycopy(before, 0, answer, 0, answer.length);
      }
    };
  }

  private static void swap(double[] values, int a, int b) {
    double kept = values[a];
    values[a] = values[b];
    values[b] = kept;
  }
}
