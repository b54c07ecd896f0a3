package dev.yomi.arena;

/**
 * The state of a sequential probability ratio test: is the first bot {@code elo0} or {@code elo1}
 * logistic Elo stronger than the second? Each kind of error has a chance of 5%.
 */
public final class Sprt {
  private static final double ERROR_RATE = 0.05;
  private static final double BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

  private final double elo0;
  private final double elo1;
  private final double llr;
  private final long samples;

  Sprt(double elo0, double elo1, double llr, long samples) {
    this.elo0 = elo0;
    this.elo1 = elo1;
    this.llr = llr;
    this.samples = samples;
  }

  /** The difference under H0. */
  public double elo0() {
    return elo0;
  }

  /** The difference under H1. */
  public double elo1() {
    return elo1;
  }

  /** The log-likelihood ratio of H1 to H0. */
  public double llr() {
    return llr;
  }

  /** H1 is accepted when the ratio reaches this, and H0 when it reaches its negative. */
  public double bound() {
    return BOUND;
  }

  /** How many seeds the test has used. */
  public long samples() {
    return samples;
  }

  /** Whether either hypothesis has been accepted. */
  public boolean isDecided() {
    return Math.abs(llr) >= BOUND;
  }

  /** Whether H1 has been accepted: the first bot is more than {@code elo0} stronger. */
  public boolean acceptsH1() {
    return llr >= BOUND;
  }
}
