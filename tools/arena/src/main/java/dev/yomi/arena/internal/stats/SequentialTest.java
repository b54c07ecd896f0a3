package dev.yomi.arena.internal.stats;

import static java.util.Objects.requireNonNull;

import dev.yomi.arena.ArenaException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.analysis.solvers.BrentSolver;

/**
 * The generalised SPRT: under each hypothesis it takes the likeliest distribution of a seed's
 * outcome that has the hypothesis's mean. With two games a seed this is the pentanomial model.
 */
public final class SequentialTest {
  private static final double ERROR_RATE = 0.05;

  /** The test is decided when the log-likelihood ratio is this far from 0. */
  public static final double BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

  private static final double MAX_ELO = 1000;

  // The weight of a total loss and a total win before any is seen, so that every mean is possible.
  private static final double UNSEEN_WEIGHT = 1e-3;

  private final double elo0;
  private final double elo1;
  private final Map<Double, Double> weights = new TreeMap<>();
  private final Map<Integer, Double> waiting = new HashMap<>();
  private int samples;
  private State state;

  /** Where the test stands after this many samples. */
  public record State(double elo0, double elo1, double llr, long samples) {
    /** Whether either hypothesis has been accepted. */
    public boolean isDecided() {
      return Math.abs(llr) >= BOUND;
    }
  }

  /** Refuses hypotheses that are out of order or out of range. */
  public static void checkBounds(double elo0, double elo1) {
    if (!(-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO)) {
      throw new ArenaException(
          "an SPRT needs ELO0 below ELO1, both within 1000 of 0, not " + elo0 + "," + elo1);
    }
  }

  /** A test between two Elo differences. */
  public SequentialTest(double elo0, double elo1) {
    this.elo0 = elo0;
    this.elo1 = elo1;
    this.state = new State(elo0, elo1, 0, 0);
  }

  /**
   * Takes the outcome, from 0 to 1, of the seed with this number. Seeds count in their own order,
   * since short games finish first and may favour one side.
   */
  public void add(int number, double outcome) {
    waiting.put(number, outcome);
    while (!state.isDecided() && waiting.containsKey(samples)) {
      weights.merge(requireNonNull(waiting.remove(samples++)), 1.0, Double::sum);
      state = new State(elo0, elo1, llr(weights, elo0, elo1), samples);
    }
  }

  /** Where the test stands now. */
  public State state() {
    return state;
  }

  /** The log-likelihood ratio, given how often each outcome was seen. */
  public static double llr(Map<Double, Double> seen, double elo0, double elo1) {
    Map<Double, Double> all = new TreeMap<>(seen);
    all.putIfAbsent(0.0, UNSEEN_WEIGHT);
    all.putIfAbsent(1.0, UNSEEN_WEIGHT);
    return logLikelihood(all, elo1) - logLikelihood(all, elo0);
  }

  /** Up to a constant. The likeliest chances are weight / (1 + tilt * (outcome - mean)). */
  private static double logLikelihood(Map<Double, Double> weights, double elo) {
    double mean = 1 / (1 + Math.pow(10, -elo / 400));
    double inside = 1 - 1e-14;
    double tilt =
        new BrentSolver(1e-14)
            .solve(
                1000,
                t -> sum(weights, outcome -> (outcome - mean) / (1 + t * (outcome - mean))),
                -inside / (1 - mean),
                inside / mean);
    return -sum(weights, outcome -> Math.log1p(tilt * (outcome - mean)));
  }

  private static double sum(Map<Double, Double> weights, DoubleUnaryOperator term) {
    double sum = 0;
    for (var entry : weights.entrySet()) {
      sum += entry.getValue() * term.applyAsDouble(entry.getKey());
    }
    return sum;
  }
}
