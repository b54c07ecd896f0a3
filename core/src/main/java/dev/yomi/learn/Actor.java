package dev.yomi.learn;

import dev.yomi.learn.internal.GameSummary;
import dev.yomi.learn.internal.Settings;
import dev.yomi.search.Action;
import dev.yomi.search.Budget;
import dev.yomi.search.Decision;
import dev.yomi.search.Keys;
import dev.yomi.search.Payoff;
import dev.yomi.search.StopReason;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Seeds;
import dev.yomi.search.internal.minimax.BestFirstEngine;
import dev.yomi.search.internal.minimax.BestFirstTask;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Plays games of self-play on one thread, and labels their positions. A short best-first minimax
 * search picks each move, and a few moves are random. The labels are TD(lambda) returns over the
 * searches' values v, from the last position backwards: G(t) = lambda G(t + 1) + (1 - lambda) v(t).
 * Lambda is 0 at a random move or a proved value, and 1 on chance's turn.
 *
 * <p>On multi-step targets for networks, see van Seijen, "Effective Multi-step Temporal-Difference
 * Learning for Non-Linear Function Approximation", arXiv:1608.05151.
 */
final class Actor<P extends TurnBased<P, A>, A extends Action> {
  private static final int TREE_SIZE = 1 << 16;
  private static final double EXPLORATION = 0.2;

  /**
   * A position that was played.
   *
   * @param value what its search found, for player 0
   * @param lambda the share of its target that comes from the next position
   */
  private record Step<P>(P position, double value, double lambda) {}

  /** The samples of the games played since they were last cleared. */
  final Samples<P> samples;

  private final Objective<P, A> objective;
  private final BestFirstEngine engine = new BestFirstEngine(TREE_SIZE, EXPLORATION);
  private Payoff<P> payoff = (position, player) -> 0;
  private double spread = 1;
  private final Payoff<P> scaled = (position, player) -> payoff.of(position, player) / spread;

  private Settings settings = Settings.FOR_IDENTITY;

  Actor(Objective<P, A> objective) {
    this.objective = objective;
    samples = Samples.of(objective.features());
  }

  /**
   * Starts a round.
   *
   * @param spread of the network's values, by which they are divided for the search
   */
  void prepare(Network network, double spread, Settings settings) {
    samples.removeFirst(samples.size());
    payoff = objective.payoff(network);
    this.spread = spread;
    this.settings = settings;
  }

  /** Plays one game, and adds a sample for each position after its random opening. */
  GameSummary play(SplittableRandom random) {
    var game = new SelfPlayGame<>(objective, random);
    List<Step<P>> steps = new ArrayList<>();
    int moves = 0;
    long choices = 0;
    while (game.goesOn()) {
      P position = game.position;
      if (game.isChance()) {
        steps.add(new Step<>(position, 0, 1));
        game.play(game.randomAction());
        continue;
      }
      moves++;
      int offered = game.actions.size();
      Decision<A> decision = search(position);
      A best = decision.action().orElseThrow();
      A action = game.exploring(best, settings.randomRate());
      // The game after a random move says nothing about this position, and a proved value is exact.
      StopReason reason = decision.statistics().stopReason();
      boolean proved = reason == StopReason.GOAL_FOUND || reason == StopReason.SPACE_EXHAUSTED;
      double value = spread * (position.player() == 0 ? decision.value() : -decision.value());
      steps.add(
          new Step<>(position, value, proved || !action.equals(best) ? 0 : settings.lambda()));
      game.play(action);
      // An action halfway through a turn is valued by every reply.
      choices +=
          (long) offered * (TwoPlayerValue.isHalfway(game.position) ? game.actions.size() : 1);
    }
    double result = payoff.of(game.position, 0);
    addSamples(steps, result);
    return new GameSummary(moves, (double) choices, result);
  }

  private Decision<A> search(P position) {
    var task = new BestFirstTask<P, A>(position);
    task.payoff = scaled;
    task.decisive = objective::isDecisive;
    task.expansions = settings.expansions();
    return engine.search(task, Budget.unlimited().meter());
  }

  private void addSamples(List<Step<P>> steps, double finalValue) {
    double value = finalValue;
    for (int at = steps.size() - 1; at >= 0; at--) {
      Step<P> step = steps.get(at);
      value = step.lambda() * value + (1 - step.lambda()) * step.value();
      double target = objective.target(step.position(), value);
      if (!Float.isFinite((float) target)) {
        throw new DivergenceException("the value is " + target + " at " + step.position());
      }
      if (!TwoPlayerValue.isHalfway(step.position())) {
        samples.add(step.position(), target);
      }
    }
  }

  /**
   * A hash of the samples of a few games played with this network. It changes with the rules, the
   * features and the rewards, and with nothing else in the user's code.
   */
  long fingerprint(Network network) {
    prepare(network, 1, Settings.FOR_IDENTITY);
    long hash = 0;
    for (int game = 0; game < 4; game++) {
      play(new SplittableRandom(game));
    }
    for (int i = 0; i < samples.size(); i++) {
      long on = 0;
      for (int at = samples.starts[i]; at < samples.starts[i + 1]; at++) {
        on +=
            Keys.mix(samples.on[at] + 1L)
                * (1 + Float.floatToIntBits(samples.amount(at)) - (long) Float.floatToIntBits(1));
      }
      hash = Seeds.derive(hash, on + Float.floatToIntBits(samples.values[i]));
    }
    return hash;
  }
}
