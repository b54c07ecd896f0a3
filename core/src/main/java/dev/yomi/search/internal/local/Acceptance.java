package dev.yomi.search.internal.local;

import dev.yomi.search.Meter;
import java.util.SplittableRandom;

/**
 * Decides whether evolution takes a line that scores less.
 *
 * <p>With no temperatures given, they follow the lower quartile of the losses met, which suits any
 * unit of score and ignores the size of a crash. The last part of the budget then takes no losses,
 * and refines the best line: wandering alone may never get back to a good line from last turn.
 */
final class Acceptance {
  private static final double WANDERING_SHARE = 0.4;
  private static final Cooling IN_QUARTILES = new Cooling(1, 0.1, 1);
  // A loss below the estimate of the quartile lowers it three times as much as another raises it.
  private static final double DOWN = 0.85;
  private static final double UP = 1.05;
  private static final int LOSSES_FOR_A_FIRST_ESTIMATE = 4;
  // A loss of this many temperatures is not worth a logarithm.
  private static final double HOPELESS = 12;
  // Progress is read whenever the children have grown by one part in this many.
  private static final int READING_GROWTH = 16;

  private final Cooling cooling;
  private final Meter meter;
  private final SplittableRandom random;
  private double temperature;
  private boolean refining;
  private long nextReading;
  private double quartile;
  private int losses;

  Acceptance(Cooling cooling, Meter meter, SplittableRandom random) {
    this.cooling = cooling;
    this.meter = meter;
    this.random = random;
  }

  /** Keeps up with the budget, before each trial. Returns true once, when refining begins. */
  boolean advance() {
    if (refining || meter.children() < nextReading) {
      return false;
    }
    nextReading = meter.children() + meter.children() / READING_GROWTH;
    double progress = meter.progress();
    refining = !cooling.isGiven() && progress >= WANDERING_SHARE;
    temperature =
        cooling.isGiven() ? cooling.at(progress) : IN_QUARTILES.at(progress / WANDERING_SHARE);
    return refining;
  }

  boolean takes(double loss) {
    if (refining || loss == Double.POSITIVE_INFINITY) {
      return false;
    }
    double now = cooling.isGiven() ? temperature : temperature * follow(loss);
    return loss < now * HOPELESS && loss < -now * StrictMath.log(random.nextDouble());
  }

  private double follow(double loss) {
    if (losses < LOSSES_FOR_A_FIRST_ESTIMATE) {
      quartile = losses++ == 0 ? loss : Math.min(quartile, loss);
      return 0;
    }
    quartile *= loss < quartile ? DOWN : UP;
    return quartile;
  }
}
