package dev.yomi.learn;

import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Seeds;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/**
 * Finds out whether training has failed, by playing one move ahead with the network and without it.
 * Without one, a player sees only the points that a move earns and the wins that it makes at once.
 */
final class Diagnosis<P extends TurnBased<P, A>, A extends Action> {
  // Pairs of games are played until the gain is plain, or one of these limits is reached.
  private static final int MIN_PAIRS = 30;
  private static final int MAX_PAIRS = 2000;
  private static final long MAX_MOVES = 1_000_000;
  private static final double PLAIN_DEVIATIONS = 4;
  private static final double NEEDED_DEVIATIONS = 2;

  // A smaller gain is of no use, however sure: in standard deviations of a pair, about 53% of wins.
  private static final double LEAST_EFFECT = 0.1;

  // A sound network may be silent in a few positions, where all moves are indeed alike.
  private static final double MAX_SILENT_SHARE = 0.25;
  private static final double DECIDED = 0.9;

  private final Objective<P, A> objective;
  private final Network network;
  private final Payoff<P> with;
  private final Payoff<P> without;
  private long moves;

  Diagnosis(Objective<P, A> objective, Network network) {
    this.objective = objective;
    this.network = network;
    with = objective.payoff(network);
    without = objective.payoff(() -> position -> 0);
  }

  /** Says so if in many positions no unit is active, there or after any move. */
  Optional<String> silence() {
    boolean meansDecided =
        objective instanceof Objective.Winning && Math.abs(Network.tanh(network.offset)) > DECIDED;
    ToDoubleFunction<P> output = network.evaluation(objective.features());
    int positions = 0;
    int silent = 0;
    for (int number = 0; number < MIN_PAIRS && network.biases.length > 0; number++) {
      var game = new SelfPlayGame<>(objective, randomFor(number));
      while (game.goesOn()) {
        if (!game.isChance()) {
          positions++;
          silent += isSilent(game, output) ? 1 : 0;
        }
        game.play(game.isChance() ? game.randomAction() : game.bestAction(with));
      }
    }
    boolean fails = silent > MAX_SILENT_SHARE * positions && (!meansDecided || silent == positions);
    return fails
        ? Optional.of("no unit is active in " + 100L * silent / positions + "% of positions")
        : Optional.empty();
  }

  private boolean isSilent(SelfPlayGame<P, A> game, ToDoubleFunction<P> output) {
    var over = new GameOver();
    return output.applyAsDouble(game.position) == network.offset
        && game.actions.stream()
            .map(game.position::apply)
            .allMatch(next -> over.at(next) || output.applyAsDouble(next) == network.offset);
  }

  /** Says so unless the network plays clearly better than none. */
  Optional<String> weakness() {
    double first = 0;
    double second = 0;
    double squares = 0;
    double deviations = 0;
    int pairs = 0;
    while (pairs < MIN_PAIRS
        || (pairs < MAX_PAIRS && moves < MAX_MOVES && deviations < PLAIN_DEVIATIONS)) {
      double one = result(pairs, with, without);
      double other = result(pairs++, without, with);
      first += one;
      second += other;
      squares += (one - other) * (one - other);
      double gain = (first - second) / pairs;
      double variance = Math.max(Double.MIN_VALUE, squares / pairs - gain * gain);
      deviations = gain / Math.sqrt(variance) * Math.sqrt(pairs - 1.0);
    }
    return deviations > Math.max(NEEDED_DEVIATIONS, LEAST_EFFECT * Math.sqrt(pairs))
        ? Optional.empty()
        : Optional.of(
            "one move ahead, it plays no better than without a network: "
                + figures(first / pairs, second / pairs)
                + " over "
                + 2 * pairs
                + " games");
  }

  /** In words, the mean result for player 0 when that has the network, and when it has none. */
  private String figures(double first, double second) {
    if (objective instanceof Objective.Scoring) {
      return String.format(Locale.ROOT, "a mean score of %.6g against %.6g", first, second);
    }
    double gain = (first - second) / 2;
    return objective instanceof Objective.Winning
        ? String.format(Locale.ROOT, "a win rate of %.1f%%", 50 + 50 * gain)
        : String.format(Locale.ROOT, "a mean lead of %.3g", gain);
  }

  private double result(int number, Payoff<P> ofPlayer0, Payoff<P> ofPlayer1) {
    var game = new SelfPlayGame<>(objective, randomFor(number));
    for (; game.goesOn(); moves++) {
      Payoff<P> payoff = game.position.player() == 0 ? ofPlayer0 : ofPlayer1;
      game.play(game.isChance() ? game.randomAction() : game.bestAction(payoff));
    }
    return without.of(game.position, 0);
  }

  private static SplittableRandom randomFor(int game) {
    return new SplittableRandom(Seeds.derive(-1, game));
  }
}
