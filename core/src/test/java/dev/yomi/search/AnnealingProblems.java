package dev.yomi.search;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Unlike problems for annealing. Each is its own state and neighbourhood, made from a seed. */
final class AnnealingProblems {
  private AnnealingProblems() {}

  interface Problem extends Neighborhood<Object> {
    double score();
  }

  /** Rastrigin's function: a peak at each whole point, many small steps from the next. */
  static final class Rastrigin implements Problem {
    private final double[] point;
    private final double[] moved;
    private final int together;
    private int first;

    /** A step moves {@code together} of the 12 variables. */
    Rastrigin(long seed, int together) {
      point = new SplittableRandom(seed).doubles(12, -5, 5).toArray();
      moved = new double[together];
      this.together = together;
    }

    private static double term(double x) {
      return 10 * Math.cos(2 * Math.PI * x) - 10 - x * x;
    }

    @Override
    public double score() {
      return Arrays.stream(point).map(Rastrigin::term).sum();
    }

    @Override
    public double propose(Object state, SplittableRandom random, double threshold) {
      first = random.nextInt(point.length - together + 1);
      double gain = 0;
      for (int i = 0; i < together; i++) {
        moved[i] = point[first + i] + random.nextDouble(-0.3, 0.3);
        if (Math.abs(moved[i]) > 5.12) {
          return REFUSED;
        }
        gain += term(moved[i]) - term(point[first + i]);
      }
      return gain;
    }

    @Override
    public void accept(Object state) {
      System.arraycopy(moved, 0, point, first, together);
    }
  }

  /** A round trip through 60 cities, changed by reversals. */
  static final class RoundTrip implements Problem {
    private final Tour tour;
    private final Tour.Reverse reverse = new Tour.Reverse();

    RoundTrip(long seed) {
      tour = Tour.random(seed, 60);
    }

    @Override
    public double score() {
      return tour.score();
    }

    @Override
    public double propose(Object state, SplittableRandom random, double threshold) {
      return reverse.propose(tour, random, threshold);
    }

    @Override
    public void accept(Object state) {
      reverse.accept(tour);
    }
  }

  /** Gives each vertex of a random graph a label. A step changes one. */
  static final class Labelling implements Problem {
    private final int[][] neighbors;
    private final double[][] weights;
    private final int[] labels;
    private final double[][] preferences;
    private int vertex;
    private int label;

    /** Two labels, and normal couplings of about a billionth between equal ones. */
    static Labelling spinGlass(long seed) {
      return new Labelling(seed, 2, 3, 0, false);
    }

    /** Five slots. A clash costs 1,000, and each event likes each slot by up to 30. */
    static Labelling timetable(long seed) {
      return new Labelling(seed, 5, 5, 30, true);
    }

    private Labelling(long seed, int count, int edgesEach, int mostLiking, boolean clashes) {
      SplittableRandom random = new SplittableRandom(seed);
      int size = 150;
      labels = random.ints(size, 0, count).toArray();
      preferences = new double[size][];
      double[][] matrix = new double[size][size];
      for (int a = 0; a < size; a++) {
        preferences[a] = random.ints(count, 0, mostLiking + 1).asDoubleStream().toArray();
        for (int edge = 0; edge < edgesEach; edge++) {
          int b = (a + random.nextInt(1, size)) % size;
          matrix[a][b] = clashes ? -1000 : 1e-9 * random.nextGaussian();
          matrix[b][a] = matrix[a][b];
        }
      }
      neighbors = new int[size][];
      weights = matrix;
      Arrays.setAll(
          neighbors, a -> IntStream.range(0, size).filter(b -> matrix[a][b] != 0).toArray());
    }

    private double couplings(int a, int itsLabel) {
      double sum = 0;
      for (int b : neighbors[a]) {
        sum += labels[b] == itsLabel ? weights[a][b] : 0;
      }
      return sum;
    }

    @Override
    public double score() {
      return IntStream.range(0, labels.length)
          .mapToDouble(a -> couplings(a, labels[a]) / 2 + preferences[a][labels[a]])
          .sum();
    }

    @Override
    public double propose(Object state, SplittableRandom random, double threshold) {
      vertex = random.nextInt(labels.length);
      int old = labels[vertex];
      double[] liking = preferences[vertex];
      label = (old + random.nextInt(1, liking.length)) % liking.length;
      return couplings(vertex, label) - couplings(vertex, old) + liking[label] - liking[old];
    }

    @Override
    public void accept(Object state) {
      labels[vertex] = label;
    }
  }

  /** Places the parts of a shuffled 10 x 10 mesh on a grid, for short wires. A step swaps two. */
  static final class Placement implements Problem {
    private static final int SIDE = 10;
    private final int[] places = IntStream.range(0, SIDE * SIDE).toArray();
    private int first;
    private int second;

    Placement(long seed) {
      SplittableRandom random = new SplittableRandom(seed);
      for (int part = 1; part < places.length; part++) {
        swap(part, random.nextInt(part + 1));
      }
    }

    private void swap(int a, int b) {
      int place = places[a];
      places[a] = places[b];
      places[b] = place;
    }

    private int wire(int a, int b) {
      return Math.abs(places[a] / SIDE - places[b] / SIDE)
          + Math.abs(places[a] % SIDE - places[b] % SIDE);
    }

    private int wires(int part) {
      return (part % SIDE > 0 ? wire(part, part - 1) : 0)
          + (part % SIDE < SIDE - 1 ? wire(part, part + 1) : 0)
          + (part >= SIDE ? wire(part, part - SIDE) : 0)
          + (part + SIDE < places.length ? wire(part, part + SIDE) : 0);
    }

    @Override
    public double score() {
      return -IntStream.range(0, places.length).map(this::wires).sum() / 2.0;
    }

    @Override
    public double propose(Object state, SplittableRandom random, double threshold) {
      first = random.nextInt(places.length);
      second = random.nextInt(places.length);
      int before = wires(first) + wires(second);
      swap(first, second);
      return before - wires(first) - wires(second);
    }

    @Override
    public void reject(Object state) {
      swap(first, second);
    }
  }

  /** 100 queens, one on each file, that start on one rank. A pair that attack each other cost 1. */
  static final class Queens implements Problem {
    private static final int SIZE = 100;
    private final int[] ranks = new int[SIZE];
    // The queens on each rank, then on each diagonal of either direction.
    private final int[] lines = new int[5 * SIZE];
    private int file;
    private int oldRank;

    Queens() {
      IntStream.range(0, SIZE).forEach(queen -> count(queen, 1));
    }

    /** Adds or removes a queen. Returns how many queens her three lines then hold. */
    private int count(int queen, int change) {
      int rank = ranks[queen];
      lines[rank] += change;
      lines[SIZE + rank + queen] += change;
      lines[4 * SIZE + rank - queen] += change;
      return lines[rank] + lines[SIZE + rank + queen] + lines[4 * SIZE + rank - queen];
    }

    private int moveTo(int rank) {
      int attackers = count(file, -1);
      oldRank = ranks[file];
      ranks[file] = rank;
      return attackers - (count(file, 1) - 3);
    }

    @Override
    public double score() {
      return -Arrays.stream(lines).map(queens -> queens * (queens - 1) / 2).sum();
    }

    @Override
    public double propose(Object state, SplittableRandom random, double threshold) {
      file = random.nextInt(SIZE);
      return moveTo((ranks[file] + random.nextInt(1, SIZE)) % SIZE);
    }

    @Override
    public void reject(Object state) {
      moveTo(oldRank);
    }
  }

  /** Shares 150 jobs among 30 machines, for the least overtime. A step swaps two. */
  static final class Overtime implements Problem {
    private static final int MACHINES = 30;
    private final int[] jobs;
    private final int[] loads = new int[MACHINES];
    private final int shift;
    private int first;
    private int second;

    Overtime(long seed) {
      jobs = new SplittableRandom(seed).ints(150, 1, 2000).toArray();
      for (int place = 0; place < jobs.length; place++) {
        loads[place % MACHINES] += jobs[place];
      }
      shift = Arrays.stream(jobs).sum() / MACHINES + 1;
    }

    private int overtime(int place) {
      return Math.max(0, loads[place % MACHINES] - shift);
    }

    private void swap() {
      int moved = jobs[first] - jobs[second];
      jobs[first] -= moved;
      jobs[second] += moved;
      loads[first % MACHINES] -= moved;
      loads[second % MACHINES] += moved;
    }

    @Override
    public double score() {
      return -IntStream.range(0, MACHINES).map(this::overtime).sum();
    }

    @Override
    public double propose(Object state, SplittableRandom random, double threshold) {
      first = random.nextInt(jobs.length);
      second = random.nextInt(jobs.length);
      int before = overtime(first) + overtime(second);
      swap();
      return before - overtime(first) - overtime(second);
    }

    @Override
    public void reject(Object state) {
      swap();
    }
  }

  /** One peak, at the end of a narrow valley. Steps come in many sizes. */
  static final class Valley implements Problem {
    private final double[] point = {30, -20};
    private int axis;
    private double old;

    @Override
    public double score() {
      return -Math.pow(point[0] - point[1], 2) - 10 * Math.pow(point[0] + point[1], 2);
    }

    @Override
    public double propose(Object state, SplittableRandom random, double threshold) {
      double before = score();
      axis = random.nextInt(2);
      old = point[axis];
      point[axis] += random.nextGaussian() / (1 << random.nextInt(12));
      return score() - before;
    }

    @Override
    public void reject(Object state) {
      point[axis] = old;
    }
  }
}
