package dev.yomi.search;

import java.util.SplittableRandom;

/** A round trip that changes in place, with the 2-opt neighbourhood in both styles. */
public final class Tour {
  private final int[][] distances;
  public final int[] order;

  private Tour(double[][] cities) {
    int count = cities.length;
    distances = new int[count][count];
    order = new int[count];
    SplittableRandom random = new SplittableRandom(count);
    for (int a = 0; a < count; a++) {
      for (int b = 0; b < count; b++) {
        double exact = StrictMath.hypot(cities[a][0] - cities[b][0], cities[a][1] - cities[b][1]);
        distances[a][b] = (int) Math.round(exact);
      }
      int other = random.nextInt(a + 1);
      order[a] = order[other];
      order[other] = a;
    }
  }

  public static Tour random(long seed, int count) {
    SplittableRandom random = new SplittableRandom(seed);
    double[][] cities = new double[count][];
    for (int city = 0; city < count; city++) {
      cities[city] = random.doubles(2, 0, 1000).toArray();
    }
    return new Tour(cities);
  }

  /** 200 cities 1,000 apart. No edge is shorter, and a comb uses no other: the best is 200,000. */
  static Tour grid() {
    double[][] cities = new double[200][];
    for (int city = 0; city < cities.length; city++) {
      cities[city] = new double[] {1000 * (city % 10), 100 * (city - city % 10)};
    }
    return new Tour(cities);
  }

  public double score() {
    return scoreOf(order);
  }

  double scoreOf(int[] cities) {
    double score = 0;
    for (int i = 0; i < cities.length; i++) {
      score -= distances[cities[i]][cities[(i + 1) % cities.length]];
    }
    return score;
  }

  int[] copy() {
    return order.clone();
  }

  int edge(int from, int to) {
    return distances[order[from % order.length]][order[to % order.length]];
  }

  /** Works out the gain, gives up early where it can, and reverses a stretch if it is accepted. */
  public static class Reverse implements Neighborhood<Tour> {
    protected int before;
    protected int last;

    @Override
    public double propose(Tour tour, SplittableRandom random, double threshold) {
      if (!pick(tour, random)) {
        return REFUSED;
      }
      int most =
          tour.edge(before, before + 1) + tour.edge(last, last + 1) - tour.edge(before, last);
      return most < threshold ? REFUSED : most - tour.edge(before + 1, last + 1);
    }

    @Override
    public void accept(Tour tour) {
      reverse(tour);
    }

    final boolean pick(Tour tour, SplittableRandom random) {
      int one = random.nextInt(tour.order.length);
      int other = random.nextInt(tour.order.length);
      before = Math.min(one, other);
      last = Math.max(one, other);
      return last - before >= 2;
    }

    final void reverse(Tour tour) {
      for (int a = before + 1, b = last; a < b; a++, b--) {
        int held = tour.order[a];
        tour.order[a] = tour.order[b];
        tour.order[b] = held;
      }
    }
  }

  /** The same changes, made at once and taken back if they are rejected. */
  public static class ReverseAndSee extends Reverse {
    @Override
    public double propose(Tour tour, SplittableRandom random, double threshold) {
      if (!pick(tour, random)) {
        return REFUSED;
      }
      double old = tour.score();
      reverse(tour);
      return tour.score() - old;
    }

    @Override
    public void accept(Tour tour) {}

    @Override
    public void reject(Tour tour) {
      reverse(tour);
    }
  }
}
