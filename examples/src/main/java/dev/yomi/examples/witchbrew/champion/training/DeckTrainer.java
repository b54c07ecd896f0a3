package dev.yomi.examples.witchbrew.champion.training;

import dev.yomi.examples.witchbrew.champion.DeckValue;
import dev.yomi.games.witchbrew.Inventory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;

/**
 * Fits the network behind {@code DeckValue} to games of {@link Solitaire}, and prints the source of
 * {@code DeckWeights}. Every run prints the same.
 */
public final class DeckTrainer {
  private static final int GAMES = 240_000;
  private static final int EPOCHS = 30;
  private static final int SPELLS = 42;
  private static final int HIDDEN = 32;

  // The rows of the weights: a spell each, a tier of demand each, the biases, the output.
  private static final int BIAS = SPELLS + Inventory.TIERS;
  private static final int OUTPUT = BIAS + 1;
  private static final double FIRST_RATE = 0.004;
  private static final double RUPEES_AN_OUTPUT = 10;

  private final double[][] weights = new double[OUTPUT + 1][HIDDEN];
  private final Random random = new Random(1);

  private DeckTrainer() {
    for (double[] row : weights) {
      Arrays.setAll(row, unit -> 0.2 * random.nextGaussian());
    }
  }

  /** Takes no arguments. Prints the source on stdout and the fit's error on stderr. */
  public static void main(String[] args) {
    Solitaire solitaire = new Solitaire();
    System.out.print(train(LongStream.range(0, GAMES).mapToObj(solitaire::play).toList()));
  }

  /** Trains on all but the first twentieth of the games, which measures the error. */
  static String train(List<Solitaire.Sample> games) {
    List<Solitaire.Sample> heldOut = games.subList(0, games.size() / 20);
    List<Solitaire.Sample> training = new ArrayList<>(games.subList(heldOut.size(), games.size()));
    DeckTrainer trainer = new DeckTrainer();
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      double rate = FIRST_RATE * Math.pow(1 - (double) epoch / EPOCHS, 2);
      Collections.shuffle(training, trainer.random);
      training.forEach(game -> trainer.step(game, rate));
    }
    System.err.printf(
        Locale.ROOT,
        "error in rupees: %.3f in training, %.3f on held-out games%n",
        trainer.error(training),
        trainer.error(heldOut));
    return trainer.source();
  }

  private double error(List<Solitaire.Sample> games) {
    double squares = games.stream().mapToDouble(game -> Math.pow(step(game, 0), 2)).sum();
    return RUPEES_AN_OUTPUT * Math.sqrt(squares / games.size());
  }

  /** One step of gradient descent. Returns the error before it. */
  private double step(Solitaire.Sample game, double rate) {
    double[] inputs = new double[BIAS + 1];
    for (int spell = 0; spell < SPELLS; spell++) {
      inputs[spell] = (game.deck() >> spell) & 1;
    }
    for (int tier = 0; tier < Inventory.TIERS; tier++) {
      inputs[SPELLS + tier] = DeckValue.demand(game.orders(), tier);
    }
    inputs[BIAS] = 1;
    double[] sums = new double[HIDDEN];
    for (int row = 0; row < inputs.length; row++) {
      for (int unit = 0; inputs[row] != 0 && unit < HIDDEN; unit++) {
        sums[unit] += inputs[row] * weights[row][unit];
      }
    }
    double error = -game.rupees() / RUPEES_AN_OUTPUT;
    for (int unit = 0; unit < HIDDEN; unit++) {
      error += weights[OUTPUT][unit] * DeckValue.squash(sums[unit]);
    }
    double[] changes = new double[HIDDEN];
    for (int unit = 0; unit < HIDDEN; unit++) {
      double root = Math.sqrt(1 + sums[unit] * sums[unit]);
      changes[unit] = rate * error * weights[OUTPUT][unit] / (root * root * root);
      weights[OUTPUT][unit] -= rate * error * DeckValue.squash(sums[unit]);
    }
    for (int row = 0; row < inputs.length; row++) {
      for (int unit = 0; inputs[row] != 0 && unit < HIDDEN; unit++) {
        weights[row][unit] -= inputs[row] * changes[unit];
      }
    }
    return error;
  }

  private String source() {
    StringBuilder table = new StringBuilder();
    for (int row = 0; row < weights.length; row++) {
      double scale = row == OUTPUT ? 100 * RUPEES_AN_OUTPUT : 100;
      for (int unit = 0; unit < HIDDEN; unit++) {
        table
            .append(unit % 16 == 0 ? "      " : " ")
            .append(Math.round(scale * weights[row][unit]));
        table.append(unit % 16 == 15 ? "\n" : "");
      }
    }
    return """
        package dev.yomi.examples.witchbrew.champion;

        /** Written by {@code training.DeckTrainer}. */
        final class DeckWeights {
          /** Rows of 32: one for each tome spell, one for each tier's demand, biases, outputs. */
          static final String HUNDREDTHS =
              \"""
        %s      \""";

          private DeckWeights() {}
        }
        """
        .formatted(table);
  }
}
