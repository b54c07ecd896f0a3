package dev.yomi.search.internal.local;

import java.util.SplittableRandom;

/** The options of annealing, and its table of thresholds. Searches only read it. */
public final class AnnealingEngine {
  static final int LOGS = 4096;

  final Cooling cooling;

  /** Quantiles of the logarithm of a uniform number, shuffled: the thresholds at temperature 1. */
  final double[] logs = new double[LOGS];

  /** Makes an engine. */
  public AnnealingEngine(Cooling cooling) {
    this.cooling = cooling;
    SplittableRandom random = new SplittableRandom(0);
    for (int i = 0; i < LOGS; i++) {
      int other = random.nextInt(i + 1);
      logs[i] = logs[other];
      logs[other] = StrictMath.log((i + 0.5) / LOGS);
    }
  }
}
