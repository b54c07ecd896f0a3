package dev.yomi.learn;

import dev.yomi.learn.internal.GameSummary;
import dev.yomi.learn.internal.Safetensors;
import dev.yomi.learn.internal.SafetensorsWriter;
import dev.yomi.learn.internal.Settings;
import dev.yomi.learn.internal.Table;
import dev.yomi.search.Action;
import dev.yomi.search.Keys;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Seeds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;

/**
 * Trains a table by TD(lambda) on afterstates: the positions just after a player's move, where
 * chance is to move in a game that has it. Each game looks one move ahead, and is then learned from
 * its end backwards, on one thread. See Szubert and Jaskowski, "Temporal Difference Learning of
 * N-Tuple Networks for the Game 2048", 2014.
 *
 * <p>Each weight has a step size of its own, by temporal coherence (Beal and Smith, 1999): the size
 * of the sum of its errors, over the sum of their sizes. It falls as they start to cancel.
 */
final class TableMethod<P extends TurnBased<P, A>, A extends Action> implements LearningMethod {
  private static final double LAMBDA = 0.5;
  private static final int IDENTITY_GAMES = 4;

  /**
   * An afterstate that was reached.
   *
   * @param bestValue if the move to it was random, what the best one was worth; otherwise NaN
   */
  private record Step<P>(P position, double bestValue) {}

  private final Objective<P, A> objective;
  private final Features<P> features;
  private final boolean usesTanh;
  private final long seed;
  private final int[][] symmetries;
  private final Payoff<P> payoff;
  private final FeatureList list = new FeatureList();

  // By feature.
  private float[] weights;
  private float[] errorSums;
  private float[] errorSizes;
  private final float[] amounts; // all 0 between uses

  private double squaredErrors;
  private double updates;
  private boolean onlyChanceToMove = true; // in the positions learned so far

  TableMethod(Objective<P, A> objective, boolean usesTanh, long seed) {
    this.objective = objective;
    this.usesTanh = usesTanh;
    this.seed = seed;
    features = objective.features();
    symmetries = Symmetries.of(features);
    payoff = objective.payoff(() -> this::output);
    weights = new float[features.count()];
    errorSums = new float[features.count()];
    errorSizes = new float[features.count()];
    amounts = new float[features.count()];
  }

  @Override
  public GameSummary playRound(
      long first, int count, Settings settings, int threads, ExecutorService pool) {
    squaredErrors = 0;
    updates = 0;
    List<GameSummary> games = new ArrayList<>();
    for (int game = 0; game < count; game++) {
      games.add(playAndLearn(new SplittableRandom(Seeds.derive(seed, first + game)), settings));
    }
    return GameSummary.meanOf(games);
  }

  private GameSummary playAndLearn(SplittableRandom random, Settings settings) {
    var game = new SelfPlayGame<>(objective, random);
    List<Step<P>> steps = new ArrayList<>();
    double randomRate = settings.randomRate();
    while (game.goesOn()) {
      if (game.isChance()) {
        // Chance varies the games too, and in a long one a random move often ends a good run.
        randomRate = settings.randomRate() * settings.randomRate() / Settings.MOST_RANDOM_RATE;
        game.play(game.randomAction());
      } else {
        A best = game.bestAction(payoff);
        A action = game.exploring(best, randomRate);
        game.play(action);
        steps.add(new Step<>(game.position, action.equals(best) ? Double.NaN : game.bestValue));
      }
    }
    double result = payoff.of(game.position, 0);
    double value = result;
    for (int at = steps.size() - 1; at >= 0; at--) {
      Step<P> step = steps.get(at);
      boolean isEnd = at == steps.size() - 1 && step.position().equals(game.position);
      if (!isEnd && !TwoPlayerValue.isHalfway(step.position())) {
        learn(step.position(), objective.target(step.position(), value));
        value = LAMBDA * value + (1 - LAMBDA) * payoff.of(step.position(), 0);
      }
      value = Double.isNaN(step.bestValue()) ? value : step.bestValue();
    }
    return new GameSummary(steps.size(), 0, result);
  }

  /** Leaves the position's features in {@link #list}. */
  private double output(P position) {
    list.fill(features, position);
    double sum = 0;
    for (int i = 0; i < list.size; i++) {
      sum += weights[list.on[i]];
    }
    for (int i = list.size; i < list.total(); i++) {
      sum += (double) list.amount(i) * weights[list.feature(i)];
    }
    return sum;
  }

  private void learn(P position, double target) {
    double output = output(position);
    float error = (float) (target - (usesTanh ? Network.tanh(output) : output));
    if (!Float.isFinite(error)) {
      throw new DivergenceException("the value is " + target + " at " + position);
    }
    squaredErrors += (double) error * error;
    updates++;
    onlyChanceToMove &= position.player() == TurnBased.CHANCE;
    float squaredAmounts = squaredAmounts();
    for (int[] image : symmetries) {
      for (int i = 0; i < list.total(); i++) {
        update(image[list.feature(i)], error * list.amount(i) / squaredAmounts);
      }
    }
  }

  /** The sum of the squares of the listed features' amounts, where one may be named many times. */
  private float squaredAmounts() {
    for (int i = 0; i < list.total(); i++) {
      amounts[list.feature(i)] += list.amount(i);
    }
    float sum = Float.MIN_NORMAL;
    for (int i = 0; i < list.total(); i++) {
      sum += amounts[list.feature(i)] * amounts[list.feature(i)];
      amounts[list.feature(i)] = 0;
    }
    return sum;
  }

  private void update(int feature, float change) {
    float size = errorSizes[feature];
    weights[feature] += size > 0 ? change * Math.abs(errorSums[feature]) / size : change;
    errorSums[feature] += change;
    errorSizes[feature] += Math.abs(change);
  }

  @Override
  public Network network() {
    var table = new Table(weights.clone());
    table.usesTanh = usesTanh;
    table.needsChanceToMove = onlyChanceToMove && updates > 0;
    return Network.of(table);
  }

  @Override
  public double error() {
    return Math.sqrt(squaredErrors / updates);
  }

  @Override
  public long fingerprint() {
    Payoff<P> untrained = objective.payoff(() -> position -> 0);
    long hash = features.count();
    for (int number = 0; number < IDENTITY_GAMES; number++) {
      var game = new SelfPlayGame<>(objective, new SplittableRandom(number));
      while (game.goesOn()) {
        game.play(game.randomAction());
        list.fill(features, game.position);
        long on = Double.doubleToLongBits(untrained.of(game.position, 0));
        for (int i = 0; i < list.total(); i++) {
          on += Keys.mix(list.feature(i) + ((long) Float.floatToIntBits(list.amount(i)) << 32));
        }
        hash = Seeds.derive(hash, on);
      }
    }
    return hash;
  }

  @Override
  public void writeSamples(Path file) {
    throw new IllegalStateException("n-tuples are trained without samples");
  }

  @Override
  public void save(SafetensorsWriter file) {
    file.note("squaredErrors", squaredErrors).note("updates", updates);
    file.note("onlyChanceToMove", onlyChanceToMove);
    file.floats("table", weights, weights.length);
    file.floats("errorSums", errorSums, weights.length);
    file.floats("errorSizes", errorSizes, weights.length);
  }

  @Override
  public void restore(Safetensors file) throws IOException {
    squaredErrors = Double.parseDouble(file.note("squaredErrors"));
    updates = Double.parseDouble(file.note("updates"));
    onlyChanceToMove = Boolean.parseBoolean(file.note("onlyChanceToMove"));
    weights = file.floats("table", weights.length);
    errorSums = file.floats("errorSums", weights.length);
    errorSizes = file.floats("errorSizes", weights.length);
  }
}
