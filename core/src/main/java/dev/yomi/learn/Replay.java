package dev.yomi.learn;

import dev.yomi.search.internal.Seeds;
import java.io.IOException;
import java.util.Locale;
import java.util.SplittableRandom;

/** The learning half of self-play: the latest positions, and the weights fitted to them. */
final class Replay {
  private static final int SAMPLES_PER_POSITION = 4;

  // The newer half of all positions is kept, within these bounds.
  private static final int FEWEST_POSITIONS = 20_000;
  private static final int MOST_POSITIONS = 1_000_000;
  private static final int MOST_FEATURES = 48_000_000;

  // The average reaches back over a tenth of the rounds, and at most about this many.
  private static final int AVERAGED_ROUNDS = 50;

  // A round is bad when its squared error is well above that of always guessing the mean.
  private static final double BAD_TIMES_VARIANCE = 1.5;
  private static final double BAD_BEYOND = 0.1;
  private static final int MOST_BAD_ROUNDS = 20;

  // At any sound rate, weight decay holds a weight under half of this.
  private static final double LARGEST_WEIGHT = 100;

  final Samples<?> samples;

  private final SelfPlay selfPlay;
  private final long seed;
  private final Optimizer optimizer;
  private final Weights average;
  private long positions;
  private long rounds;
  private long owed;
  private int badRounds;
  private double error = Double.NaN;

  Replay(SelfPlay selfPlay, long seed) {
    this.selfPlay = selfPlay;
    this.seed = seed;
    Features<?> features = selfPlay.goal.features();
    samples = Samples.of(features);
    optimizer =
        new Optimizer(features, selfPlay.units, selfPlay.isToWin(), new SplittableRandom(seed));
    average = optimizer.weights();
  }

  void add(Samples<?> other, int from, int to) {
    samples.addAll(other, from, to);
    positions += to - from;
    owed += (long) SAMPLES_PER_POSITION * (to - from);
  }

  /** Learns as much as the positions added since the last time have earned. */
  void learn() {
    long steps = (owed + Optimizer.BATCH - 1) / Optimizer.BATCH;
    if (steps == 0) {
      return;
    }
    owed = 0;
    forgetOldest();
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
      squared += optimizer.step(samples, batch, selfPlay.learningRate, random);
    }
    error = Math.sqrt(squared / (double) steps);
    Weights latest = optimizer.weights();
    if (isGood(latest)) {
      average.approach(latest, Math.max(1f / AVERAGED_ROUNDS, 10f / (float) (rounds + 9)));
    }
  }

  /** Waits until an eighth is too old, since forgetting moves all the rest. */
  private void forgetOldest() {
    double featuresEach = (samples.starts[samples.size()] + 1.0) / samples.size();
    long wanted = Math.max(FEWEST_POSITIONS, Math.min(MOST_POSITIONS, positions / 2));
    int kept = (int) Math.min((double) wanted, MOST_FEATURES / featuresEach);
    if (samples.size() > kept + kept / 8) {
      samples.removeFirst(samples.size() - kept);
    }
  }

  private boolean isGood(Weights latest) {
    String advice = "; try a learning rate below " + selfPlay.learningRate;
    double worst = Math.max(error * error, optimizer.errorAfterStep());
    if (!Double.isFinite(worst) || latest.largest() > LARGEST_WEIGHT) {
      throw new Divergence("the weights have grown to " + latest.largest() + advice);
    }
    if (!optimizer.takeSignOfLife() && error > 0) {
      throw new Divergence("no unit responds to any position" + advice);
    }
    double variance = selfPlay.isToWin() ? samples.variance() : spread() * spread();
    boolean good = worst < BAD_TIMES_VARIANCE * variance + BAD_BEYOND * spread() * spread();
    badRounds = good ? 0 : badRounds + 1;
    if (badRounds == MOST_BAD_ROUNDS) {
      throw new Divergence(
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

  /** A copy of the averaged weights. */
  Weights average() {
    return average.copy();
  }

  /** How far values usually are from their mean; 1 in a game that is played to win. */
  double spread() {
    return optimizer.spread();
  }

  double error() {
    return error;
  }

  void save(SafetensorsWriter file) {
    file.note("positions", positions).note("rounds", rounds).note("owed", owed);
    file.note("badRounds", badRounds).note("error", error);
    average.save(file, "average");
    optimizer.save(file);
    samples.save(file);
  }

  void restore(Safetensors file) throws IOException {
    positions = Long.parseLong(file.note("positions"));
    rounds = Long.parseLong(file.note("rounds"));
    owed = Long.parseLong(file.note("owed"));
    badRounds = Integer.parseInt(file.note("badRounds"));
    error = Double.parseDouble(file.note("error"));
    average.restore(file, "average");
    optimizer.restore(file);
    samples.restore(file);
  }
}
