package dev.yomi.search.internal.local;

import dev.yomi.search.Meter;
import dev.yomi.search.Neighborhood;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Loop;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * One annealing search. It runs in stages, each at one temperature, and a stage in blocks, each of
 * one neighbourhood. Both start at one step and grow with the steps made, so a short search is as
 * finely divided as a long one, and neither depends on the clock.
 */
final class AnnealingLoop<S, B> implements Loop<AnnealingReport<B>> {
  private static final int LONGEST_BLOCK = 64;
  private static final int LONGEST_STAGE = 1 << 15;
  private static final int STEPS_MADE_PER_STAGE_STEP = 256;
  private static final int LOG_MASK = AnnealingEngine.LOGS - 1;
  private static final int FIRST_CHECK = 1000;
  private static final int CHECK_GROWTH = 16;

  private final AnnealingTask<S> task;
  private final Meter meter;
  private final S state;
  private final double[] logs;
  private final SplittableRandom random;
  private final BestKeeper<S, B> keeper;
  private final long[] tried;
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
    keeper = new BestKeeper<>(task, copying.copy());
    tried = new long[task.neighborhoods.size()];
  }

  @Override
  public AnnealingReport<B> run() {
    keeper.start();
    scores[scoresKnown++] = keeper.bestScore;
    cool(cooling.isGiven() ? 0 : measure());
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

  /** Climbs while a thermometer watches. Returns the part of the budget that has then gone. */
  private double measure() {
    Thermometer thermometer = new Thermometer();
    double progress;
    do {
      for (int left = stageLength(); left > 0 && meter.spend(); left--) {
        thermometer.note(climb());
      }
      progress = readProgress();
    } while (!meter.isStopped() && !thermometer.hasSeenEnough(progress));
    cooling = thermometer.cooling();
    return progress;
  }

  /** Makes one step at temperature 0, in which nothing is given up, and returns its gain. */
  private double climb() {
    int index = task.pick(random);
    Neighborhood<? super S> neighborhood = task.neighborhoods.get(index);
    tried[index]++;
    double gain = neighborhood.propose(state, random, -Double.MAX_VALUE);
    if (gain < 0) {
      neighborhood.reject(state);
    } else {
      keeper.pass(index, neighborhood, gain);
    }
    return gain;
  }

  /** Spends the budget from this part of it on. */
  private void cool(double start) {
    long nextCheck = FIRST_CHECK;
    while (!meter.isStopped()) {
      temperature = cooling.at(start < 1 ? (readProgress() - start) / (1 - start) : 1);
      stage(stageLength());
      if (meter.children() >= nextCheck) {
        keeper.checkGains();
        nextCheck = meter.children() * CHECK_GROWTH;
      }
    }
  }

  private int stageLength() {
    return (int) Math.min(LONGEST_STAGE, 1 + meter.children() / STEPS_MADE_PER_STAGE_STEP);
  }

  private double readProgress() {
    double progress = meter.progress();
    while (scoresKnown < scores.length - 1 && scoresKnown <= progress * (scores.length - 1)) {
      scores[scoresKnown++] = keeper.bestScore;
    }
    return progress;
  }

  private void stage(int steps) {
    for (int left = steps; left > 0 && !meter.isStopped(); left -= LONGEST_BLOCK) {
      block(task.pick(random), Math.min(left, LONGEST_BLOCK));
    }
  }

  private void block(int index, int steps) {
    Neighborhood<? super S> neighborhood = task.neighborhoods.get(index);
    int from = random.nextInt() & LOG_MASK;
    long before = meter.children();
    switch (index % 4) {
      case 0 -> block0(index, neighborhood, from, from + steps);
      case 1 -> block1(index, neighborhood, from, from + steps);
      case 2 -> block2(index, neighborhood, from, from + steps);
      default -> block3(index, neighborhood, from, from + steps);
    }
    tried[index] += meter.children() - before;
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
