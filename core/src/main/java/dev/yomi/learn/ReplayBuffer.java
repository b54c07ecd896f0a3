package dev.yomi.learn;

import dev.yomi.learn.internal.Safetensors;
import dev.yomi.learn.internal.SafetensorsWriter;
import dev.yomi.learn.internal.Settings;
import dev.yomi.learn.internal.Weights;
import dev.yomi.search.internal.Seeds;
import java.io.IOException;
import java.util.Locale;
import java.util.SplittableRandom;

/**
 * The learning half of self-play: a replay buffer of the latest positions, and the weights fitted
 * to them. Each round it takes {@link Optimizer} steps on random batches, as many as the {@link
 * Settings} say. Play uses a moving average of the weights, which leaves out rounds with a high
 * error.
 */
final class ReplayBuffer {
  // The bounds on the positions that are kept.
  private static final int MIN_POSITIONS = 20_000;
  private static final int MAX_POSITIONS = 1_000_000;
  private static final int MAX_FEATURES = 48_000_000;

  // The average reaches back over a thirtieth of the rounds, and at most about 50.
  private static final float AVERAGED_PART = 30;
  private static final int AVERAGED_ROUNDS = 50;

  // A round is bad when its squared error is well above that of always guessing the mean.
  private static final double BAD_VARIANCE_RATIO = 1.5;
  private static final double BAD_MARGIN = 0.1;
  private static final int MAX_BAD_ROUNDS = 20;

  // At any sound rate, weight decay holds a weight under half of this.
  private static final double MAX_WEIGHT = 100;

  final Samples<?> samples;

  private final SelfPlay selfPlay;
  private final long seed;
  private final Optimizer optimizer;
  private final Weights average;
  private long positions;
  private long rounds;
  private long samplesDue;
  private int badRounds;
  private double error = Double.NaN;

  ReplayBuffer(SelfPlay selfPlay, long seed) {
    this.selfPlay = selfPlay;
    this.seed = seed;
    Features<?> features = selfPlay.objective.features();
    samples = Samples.of(features);
    optimizer =
        new Optimizer(features, selfPlay.units, selfPlay.isToWin(), new SplittableRandom(seed));
    average = optimizer.weights();
  }

  void add(Samples<?> other, int from, int to, Settings settings) {
    samples.addAll(other, from, to);
    positions += to - from;
    samplesDue += (long) (settings.samplesPerPosition() * (to - from));
  }

  /** Takes the steps that are due for the positions added since the last call. */
  void learn(Settings settings) {
    long steps = (samplesDue + Optimizer.BATCH - 1) / Optimizer.BATCH;
    if (steps == 0) {
      return;
    }
    samplesDue = 0;
    forgetOldest(settings.keptShare());
    if (!selfPlay.isToWin()) {
      optimizer.scaleTo(samples);
    }
    SplittableRandom random = new SplittableRandom(Seeds.derive(seed, - ++rounds));
    int[] batch = new int[Optimizer.BATCH];
    double squared = 0;
    for (long step = 0; step < steps; step++) {
      for (int i = 0; i < batch.length; i++) {
        batch[i] = random.nextInt(samples.size());
      }
      squared +=
          optimizer.step(samples, batch, selfPlay.learningRate * settings.rateFactor(), random);
    }
    error = Math.sqrt(squared / (double) steps);
    Weights latest = optimizer.weights();
    if (isGood()) {
      average.moveTowards(
          latest,
          Math.max(1f / AVERAGED_ROUNDS, AVERAGED_PART / (AVERAGED_PART + (float) (rounds - 1))));
    }
  }

  /** Drops old samples only once they are an eighth too many, since that moves all the rest. */
  private void forgetOldest(double keptShare) {
    double featuresEach = (samples.starts[samples.size()] + 1.0) / samples.size();
    long wanted =
        Math.max(MIN_POSITIONS, Math.min(MAX_POSITIONS, (long) ((double) positions * keptShare)));
    int kept = (int) Math.min((double) wanted, MAX_FEATURES / featuresEach);
    if (samples.size() > kept + kept / 8) {
      samples.removeFirst(samples.size() - kept);
    }
  }

  private boolean isGood() {
    String advice = "; try a learning rate below " + selfPlay.learningRate;
    double worst = Math.max(error * error, optimizer.errorAfterStep());
    if (!Double.isFinite(worst) || optimizer.largestEffect() > MAX_WEIGHT) {
      throw new DivergenceException(
          "the weights have grown to " + optimizer.largestEffect() + advice);
    }
    if (!optimizer.pollHadGradient() && error > 0) {
      throw new DivergenceException("no unit responds to any position" + advice);
    }
    double variance = selfPlay.isToWin() ? samples.variance() : spread() * spread();
    boolean good = worst < BAD_VARIANCE_RATIO * variance + BAD_MARGIN * spread() * spread();
    badRounds = good ? 0 : badRounds + 1;
    if (badRounds == MAX_BAD_ROUNDS) {
      throw new DivergenceException(
          String.format(
              Locale.ROOT,
              "for %d rounds the error has been too high: %.3g, where guessing the mean gives %.3g%s",
              badRounds,
              Math.sqrt(worst),
              Math.sqrt(variance),
              advice));
    }
    return good;
  }

  Weights average() {
    return average.copy();
  }

  /** The standard deviation of the targets; 1 in a game that is played to win. */
  double spread() {
    return optimizer.spread();
  }

  double error() {
    return error;
  }

  void save(SafetensorsWriter file) {
    file.note("positions", positions).note("rounds", rounds).note("owed", samplesDue);
    file.note("badRounds", badRounds).note("error", error);
    average.save(file, "average");
    optimizer.save(file);
    samples.save(file);
  }

  void restore(Safetensors file) throws IOException {
    positions = Long.parseLong(file.note("positions"));
    rounds = Long.parseLong(file.note("rounds"));
    samplesDue = Long.parseLong(file.note("owed"));
    badRounds = Integer.parseInt(file.note("badRounds"));
    error = Double.parseDouble(file.note("error"));
    average.restore(file, "average");
    optimizer.restore(file);
    samples.restore(file);
  }
}
