package dev.yomi.learn;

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

/** Plays games of self-play on one thread, and turns them into samples. */
final class Actor<P extends TurnBased<P, A>, A extends Action> {
  private static final int LONGEST_GAME = 10_000;
  private static final int LONGEST_OPENING = 8;
  private static final int TREE_SIZE = 1 << 16;
  private static final double EXPLORATION = 0.2;

  // Random moves grow rarer after the 57th, so that a long game still reaches its later stages.
  private static final double RANDOM_SHARE = 0.07;
  private static final double RANDOM_BY_MOVE = 4;

  // How much of a position's target comes from the next one's, and not from its own search.
  private static final double LAMBDA = 0.7;

  /**
   * A position that was played.
   *
   * @param worth what its search found, for player 0
   * @param carried the share of its target that comes from the next position
   */
  private record Step<P>(P position, double worth, double carried) {}

  /** The samples of the games played since they were last cleared. */
  final Samples<P> samples;

  private final Goal<P, A> goal;
  private final int expansions;
  private final List<A> actions = new ArrayList<>();
  private final BestFirstEngine engine = new BestFirstEngine(TREE_SIZE, EXPLORATION);
  private Payoff<P> payoff = (position, player) -> 0;
  private double spread = 1;
  private final Payoff<P> scaled = (position, player) -> payoff.of(position, player) / spread;

  Actor(Goal<P, A> goal, int expansions) {
    this.goal = goal;
    this.expansions = expansions;
    samples = Samples.of(goal.features());
  }

  /**
   * Starts a round.
   *
   * @param spread of the network's values, by which they are divided for the search
   */
  void prepare(Network network, double spread) {
    samples.removeFirst(samples.size());
    payoff = goal.payoff(network);
    this.spread = spread;
  }

  /** Plays one game, and adds a sample for each position after its random opening. */
  void play(SplittableRandom random) {
    P position = opening(random);
    List<Step<P>> steps = new ArrayList<>();
    while (listActions(position) && steps.size() < LONGEST_GAME) {
      A action;
      if (position.player() == TurnBased.CHANCE) {
        action = anyAction(position, random);
        steps.add(new Step<>(position, 0, 1));
      } else {
        Decision<A> decision = search(position);
        A best = decision.action().orElseThrow();
        double odds = Math.min(RANDOM_SHARE, RANDOM_BY_MOVE / (steps.size() + 1));
        action = random.nextDouble() < odds ? anyAction(position, random) : best;
        // What follows a random move says nothing of this position, and a proof needs no more.
        StopReason reason = decision.statistics().stopReason();
        boolean proved = reason == StopReason.GOAL_FOUND || reason == StopReason.SPACE_EXHAUSTED;
        double worth = spread * (position.player() == 0 ? decision.value() : -decision.value());
        steps.add(new Step<>(position, worth, proved || !action.equals(best) ? 0 : LAMBDA));
      }
      position = position.apply(action);
    }
    addSamples(steps, payoff.of(position, 0));
  }

  private P opening(SplittableRandom random) {
    P position = goal.deal(random);
    for (int left = random.nextInt(LONGEST_OPENING + 1);
        left > 0 && listActions(position);
        left--) {
      position = position.apply(anyAction(position, random));
    }
    return position;
  }

  private Decision<A> search(P position) {
    var task = new BestFirstTask<>(position);
    task.payoff = scaled;
    task.decisive = goal::isDecisive;
    task.expansions = expansions;
    return engine.search(task, Budget.unlimited().meter());
  }

  private void addSamples(List<Step<P>> steps, double finalWorth) {
    double worth = finalWorth;
    for (int at = steps.size() - 1; at >= 0; at--) {
      Step<P> step = steps.get(at);
      worth = step.carried() * worth + (1 - step.carried()) * step.worth();
      double target = goal.target(step.position(), worth);
      if (!Float.isFinite((float) target)) {
        throw new Divergence("the value is " + target + " at " + step.position());
      }
      samples.add(step.position(), target);
    }
  }

  /** Returns whether there are any. */
  private boolean listActions(P position) {
    actions.clear();
    position.forEachAction(actions::add);
    return !actions.isEmpty();
  }

  /** One of the listed actions: by its weight on chance's turn, and otherwise evenly. */
  private A anyAction(P position, SplittableRandom random) {
    if (position.player() != TurnBased.CHANCE) {
      return actions.get(random.nextInt(actions.size()));
    }
    double left = 0;
    for (A outcome : actions) {
      left += position.chanceWeight(outcome);
    }
    left *= random.nextDouble();
    int at = 0;
    while (at < actions.size() - 1 && (left -= position.chanceWeight(actions.get(at))) >= 0) {
      at++;
    }
    return actions.get(at);
  }

  /**
   * A hash of the samples of a few games played with this network. It changes with the rules, the
   * features and the rewards, and with nothing else in the user's code.
   */
  long behaviour(Network network) {
    prepare(network, 1);
    long hash = 0;
    for (int game = 0; game < 4; game++) {
      play(new SplittableRandom(game));
    }
    for (int i = 0; i < samples.size(); i++) {
      long on = 0;
      for (int at = samples.starts[i]; at < samples.starts[i + 1]; at++) {
        on += Keys.mix(samples.on[at] + 1L);
      }
      hash = Seeds.derive(hash, on + Float.floatToIntBits(samples.values[i]));
    }
    return hash;
  }
}
