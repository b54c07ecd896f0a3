package dev.yomi.search.internal.local;

/**
 * Chooses temperatures from a hill climb, and if need be by heating the state that it left.
 *
 * <p>On most combinatorial problems the climb's late rises are the size of the barriers between
 * peaks, and give the first temperature at once. Otherwise heating starts from there, and doubles
 * the temperature T at each level. A level measures the heat capacity: the mean deficit of the
 * score from the best, divided by T. The capacity falls once the state is random, and the first
 * temperature is the top of the range in which it was high.
 *
 * <p>A start at a peak gives no rises, and may be better than the budget could find again. Its
 * heating starts from the smallest losses, and also ends once they are not soon won back.
 */
final class TemperatureEstimator {
  // A start that is too cold costs more than one that is too hot.
  private static final double MARGIN = 1.3;
  private static final double LEAST_FALL = 8;
  private static final double MOST_FALL = 1000;
  private static final double QUENCH = 0.1;
  // No rise is less than the score's unit, but a temperature of one unit takes a third of the
  // losses of that size. Late rises of one unit stand for this share of it.
  private static final double BELOW_THE_UNIT = 0.4;
  // A climb that lately gained this share of the first temperature left much in the fine sizes.
  private static final double UNFINISHED = 0.25;

  // Shares of the highest heat capacity. Noise can reach the first, so it counts only when the
  // temperature is above most losses.
  private static final double FALLEN = 0.4;
  private static final double COLLAPSED = 0.05;
  private static final double MOST_LOSSES = 0.75;
  // Steps that grow with the state never let the heat capacity fall.
  private static final double HOTTEST_IN_LARGEST_GAINS = 1000;

  // From a peak: the quantile of the losses to start at; the temperatures that a level must lose to
  // be judged; and how many times its deficit it loses if its losses are soon won back.
  private static final double SMALL_LOSSES = 0.005;
  private static final double LEAST_LOST = 30;
  private static final double LEAST_TURNOVER = 6;

  /** The temperature of the next level. */
  double temperature;

  /** Whether to run another level. */
  boolean heating;

  private final ClimbSample climb;
  private final double first;
  private final double largeLoss;
  private final boolean hidesBarriers;

  private double largestDeficit;
  private double highestCapacity;
  private double lastCapacity = Double.POSITIVE_INFINITY;
  // For the mean of the levels' temperatures, in units of the first, weighted by T * capacity^4.
  // That lands at the top of a range of high capacity, and no single noisy level decides it.
  private double weights;
  private double weightedTemperatures;

  TemperatureEstimator(ClimbSample climb) {
    this.climb = climb;
    double rise = climb.lateRise();
    double barrier = rise < 1.5 * climb.smallest ? BELOW_THE_UNIT * rise : rise;
    first = climb.hasRises() ? barrier : climb.loss(SMALL_LOSSES);
    largeLoss = climb.loss(MOST_LOSSES);
    hidesBarriers = climb.hidesBarriers();
    heating = hidesBarriers || !climb.hasRises();
    temperature = first;
  }

  /**
   * Takes the result of a level.
   *
   * @param deficit how far the score was below the best, on average
   * @param lost the sum of the losses accepted
   */
  void addLevel(double deficit, double lost) {
    double capacity = deficit / temperature;
    double ratio = temperature / first;
    double weight = ratio * capacity * capacity * capacity * capacity;
    weights += weight;
    weightedTemperatures += weight * ratio;
    // It takes two levels in a row, since one alone is too noisy.
    highestCapacity = Math.max(highestCapacity, Math.min(capacity, lastCapacity));
    double leastCapacity = highestCapacity * (temperature > largeLoss ? FALLEN : COLLAPSED);
    largestDeficit = Math.max(largestDeficit, deficit);
    // The deficit of a random state levels off. One that shrinks is noise from too few losses.
    boolean random =
        Math.max(capacity, lastCapacity) < leastCapacity && deficit > largestDeficit / 2;
    boolean spoilsThePeak =
        !hidesBarriers && lost >= LEAST_LOST * temperature && lost < LEAST_TURNOVER * deficit;
    heating = !random && !spoilsThePeak && temperature < HOTTEST_IN_LARGEST_GAINS * climb.largest;
    lastCapacity = capacity;
    temperature *= 2;
  }

  /**
   * A discrete problem may have barriers of every size that was heated through, so it is cooled
   * through them all. The fine sizes of a continuous one need only the quench, unless the climb was
   * still gaining much from them.
   */
  Cooling cooling() {
    if (first == 0) {
      return new Cooling(0, 0, 1);
    }
    double heated = weights > 0 ? weightedTemperatures / weights : temperature / first;
    double hot = MARGIN * first * heated;
    boolean allSizes = climb.repeatsLosses() || climb.recentGain() > UNFINISHED * hot;
    double cold = hot / Math.min(MOST_FALL, LEAST_FALL * (allSizes ? heated : 1));
    return new Cooling(hot, cold, Math.min(1, QUENCH * first / (LEAST_FALL * cold)));
  }
}
