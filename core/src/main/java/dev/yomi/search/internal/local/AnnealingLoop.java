package dev.yomi.search.internal.local;

import dev.yomi.search.Meter;
import dev.yomi.search.Neighborhood;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Loop;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One annealing search. It runs in stages, each at one temperature. A stage is a small share of the
 * steps made so far, so a short search is as finely divided as a long one.
 *
 * <p>Within a stage the neighbourhoods take turns, each for a block of steps in proportion to its
 * weight. A rare one thus makes few steps at once, and cannot overrun the deadline if it is slow.
 */
final class AnnealingLoop<S, B> implements Loop<AnnealingReport<B>> {
  private static final int MEAN_BLOCK = 64;
  private static final int LONGEST_STAGE = 1 << 15;
  private static final int STEPS_MADE_PER_STAGE_STEP = 256;
  private static final int LOG_MASK = AnnealingEngine.LOGS - 1;
  private static final int FIRST_CHECK = 1000;
  private static final int CHECK_GROWTH = 16;

  // Measuring the temperatures takes both shares of the budget and numbers of steps, since a share
  // of time can pass before a cold JVM has made any.
  private static final double CLIMB_SHARE = 0.03;
  private static final double LONGEST_CLIMB_SHARE = 0.1;
  private static final int FEWEST_CLIMB_STEPS = 500;
  private static final double LEVEL_SHARE = 1.0 / 256;
  private static final int FEWEST_LEVEL_STEPS = 200;
  private static final int LEVEL_STEPS = 2000;
  private static final int LEVEL_STEPS_PER_RISE = 8;
  private static final int FEWEST_LEVEL_STAGES = 16;
  private static final double END_OF_HEATING = 0.3;

  private final AnnealingTask<S> task;
  private final Meter meter;
  private final S state;
  private final double[] logs;
  private final SplittableRandom random;
  private final BestKeeper<S, B> keeper;
  private final long[] tried;
  // For each neighbourhood, the fraction of a step that its last block left over.
  private final double[] owed;
  private @Nullable ClimbSample climb;
  private long nextCheck = FIRST_CHECK;
  private Cooling cooling;
  private double temperature;

  // The best score at each percent of the budget, and how many of them are known.
  private final double[] scores = new double[101];
  private int scoresKnown;

  AnnealingLoop(AnnealingTask.Copying<S, B> copying, Meter meter) {
    this.task = copying.task();
    this.meter = meter;
    state = task.state;
    logs = task.engine.logs;
    cooling = task.engine.cooling;
    random = new SplittableRandom(task.seed);
    keeper = new BestKeeper<>(task, copying.copy(), meter);
    tried = new long[task.neighborhoods.size()];
    owed = random.doubles(tried.length).toArray();
  }

  @Override
  public AnnealingReport<B> run() {
    keeper.start();
    scores[scoresKnown++] = keeper.bestScore;
    if (cooling.isGiven()) {
      cool(0);
    } else {
      cooling = heat(climb());
      cool(readProgress());
    }
    keeper.checkGains();
    Arrays.fill(scores, scoresKnown, scores.length, keeper.bestScore);
    return new AnnealingReport<>(
        keeper.best(),
        scores,
        task.names(),
        tried,
        keeper.accepted,
        cooling,
        meter.statistics(StopReason.BUDGET_SPENT, 0));
  }

  /** Climbs for a share of the budget, or for longer while that still pays. */
  private ClimbSample climb() {
    ClimbSample sample = new ClimbSample();
    climb = sample;
    double progress;
    do {
      stage(LONGEST_STAGE);
      progress = readProgress();
    } while (!meter.isStopped()
        && (meter.children() < FEWEST_CLIMB_STEPS
            || !sample.hasLosses()
            || progress < (sample.isStillRising() ? LONGEST_CLIMB_SHARE : CLIMB_SHARE)
            || sample.needsNoHeat()));
    climb = null;
    return sample;
  }

  /** Runs ever hotter levels until the estimator has seen enough. */
  private Cooling heat(ClimbSample sample) {
    TemperatureEstimator estimator = new TemperatureEstimator(sample);
    // Longer levels would only wander further, which makes an unbounded state seem to need heat.
    long mostSteps = LEVEL_STEPS + LEVEL_STEPS_PER_RISE * sample.riseCount;
    while (estimator.heating && !meter.isStopped() && readProgress() < END_OF_HEATING) {
      temperature = estimator.temperature;
      double lostBefore = keeper.lost();
      double deficit = level(mostSteps);
      estimator.addLevel(deficit, keeper.lost() - lostBefore);
    }
    return estimator.cooling();
  }

  /** Runs one level of the heating. Returns its mean deficit, in which later stages count more. */
  private double level(long mostSteps) {
    double end = readProgress() + LEVEL_SHARE;
    long start = meter.children();
    long steps;
    double deficit = 0;
    int stages = 0;
    do {
      stage(mostSteps / FEWEST_LEVEL_STAGES);
      deficit += (keeper.deficit() - deficit) * 2 / (++stages + 1);
      steps = meter.children() - start;
    } while (!meter.isStopped()
        && (steps < FEWEST_LEVEL_STEPS || (steps < mostSteps && readProgress() < end)));
    return deficit;
  }

  /** Spends the budget from this part of it on. */
  private void cool(double start) {
    while (!meter.isStopped()) {
      temperature = cooling.at(start < 1 ? (readProgress() - start) / (1 - start) : 1);
      stage(LONGEST_STAGE);
    }
  }

  private double readProgress() {
    double progress = meter.progress();
    while (scoresKnown < scores.length - 1 && scoresKnown <= progress * (scores.length - 1)) {
      scores[scoresKnown++] = keeper.bestScore;
    }
    return progress;
  }

  private void stage(long mostSteps) {
    int steps = (int) Math.min(mostSteps, 1 + meter.children() / STEPS_MADE_PER_STAGE_STEP);
    int round = MEAN_BLOCK * owed.length;
    for (int left = steps; left > 0 && !meter.isStopped(); left -= round) {
      for (int index = 0; index < owed.length; index++) {
        owed[index] += task.share(index) * Math.min(left, round);
        int due = (int) owed[index];
        if (due > 0) {
          owed[index] -= due;
          block(index, due);
        }
      }
    }
    if (meter.children() >= nextCheck) {
      keeper.checkGains();
      nextCheck = meter.children() * CHECK_GROWTH;
    }
  }

  private void block(int index, int steps) {
    Neighborhood<? super S> neighborhood = task.neighborhoods.get(index);
    long before = meter.children();
    if (climb == null) {
      annealingBlock(index, neighborhood, steps);
    } else {
      climbingBlock(index, neighborhood, steps, climb);
    }
    tried[index] += meter.children() - before;
  }

  /** Makes steps at temperature 0, in which nothing is given up, so that each loss is seen. */
  private void climbingBlock(
      int index, Neighborhood<? super S> neighborhood, int steps, ClimbSample sample) {
    for (int left = steps; left > 0 && meter.spend(); left--) {
      double gain = neighborhood.propose(state, random, -Double.MAX_VALUE);
      if (gain < 0) {
        neighborhood.reject(state);
      } else {
        keeper.pass(index, neighborhood, gain);
      }
      sample.add(gain);
    }
  }

  private void annealingBlock(int index, Neighborhood<? super S> neighborhood, int steps) {
    int from = random.nextInt() & LOG_MASK;
    switch (index % 4) {
      case 0 -> block0(index, neighborhood, from, from + steps);
      case 1 -> block1(index, neighborhood, from, from + steps);
      case 2 -> block2(index, neighborhood, from, from + steps);
      default -> block3(index, neighborhood, from, from + steps);
    }
  }

  // Four copies of one loop. The JIT inlines a call only while it has seen one or two classes
  // there, and a bundle cannot copy classes as it runs. So up to eight neighbourhoods are inlined.

  private void block0(int index, Neighborhood<? super S> neighborhood, int from, int to) {
    for (int at = from; at < to && meter.spend(); at++) {
      double threshold = temperature * logs[at & LOG_MASK];
      double gain = neighborhood.propose(state, random, threshold);
      if (gain < threshold) {
        neighborhood.reject(state);
      } else {
        keeper.pass(index, neighborhood, gain);
      }
    }
  }

  private void block1(int index, Neighborhood<? super S> neighborhood, int from, int to) {
    for (int at = from; at < to && meter.spend(); at++) {
      double threshold = temperature * logs[at & LOG_MASK];
      double gain = neighborhood.propose(state, random, threshold);
      if (gain < threshold) {
        neighborhood.reject(state);
      } else {
        keeper.pass(index, neighborhood, gain);
      }
    }
  }

  private void block2(int index, Neighborhood<? super S> neighborhood, int from, int to) {
    for (int at = from; at < to && meter.spend(); at++) {
      double threshold = temperature * logs[at & LOG_MASK];
      double gain = neighborhood.propose(state, random, threshold);
      if (gain < threshold) {
        neighborhood.reject(state);
      } else {
        keeper.pass(index, neighborhood, gain);
      }
    }
  }

  private void block3(int index, Neighborhood<? super S> neighborhood, int from, int to) {
    for (int at = from; at < to && meter.spend(); at++) {
      double threshold = temperature * logs[at & LOG_MASK];
      double gain = neighborhood.propose(state, random, threshold);
      if (gain < threshold) {
        neighborhood.reject(state);
      } else {
        keeper.pass(index, neighborhood, gain);
      }
    }
  }
}
