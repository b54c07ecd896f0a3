package dev.yomi.learn;

import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.Reward;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * What self-play learns: to win, to lead or to score. Each is presented as a game with turns, in
 * which every position has a value for player 0.
 *
 * @param <P> the positions of that game
 * @param <A> their actions
 */
sealed interface Objective<P extends TurnBased<P, A>, A extends Action> {
  Features<P> features();

  Function<RandomGenerator, P> start();

  /** What positions are worth, given a source of evaluators of the output. */
  Payoff<P> payoff(Supplier<ToDoubleFunction<P>> outputs);

  default Payoff<P> payoff(Network network) {
    return payoff(() -> network.evaluation(features()));
  }

  /** Whether a value is a certain win or loss, so that the search can stop. */
  default boolean isDecisive(double value) {
    return false;
  }

  /** The training target of a position that has this value for player 0. */
  double target(P position, double value);

  /** Two players, and the value runs from -1 to 1. */
  record Winning<S extends TurnBased<S, A>, A extends Action>(
      Features<S> features, Function<RandomGenerator, S> start, Payoff<? super S> result)
      implements Objective<S, A> {

    @Override
    public Payoff<S> payoff(Supplier<ToDoubleFunction<S>> outputs) {
      return new TwoPlayerValue<>(outputs.get(), outputs.get(), result, true);
    }

    @Override
    public boolean isDecisive(double value) {
      return Math.abs(value) == 1;
    }

    @Override
    public double target(S position, double value) {
      return position.player() == 1 ? -value : value;
    }
  }

  /** Two players, and the value is the lead at the end. */
  record Leading<S extends TurnBased<S, A>, A extends Action>(
      Features<S> features, Function<RandomGenerator, S> start, Payoff<? super S> lead)
      implements Objective<S, A> {

    @Override
    public Payoff<S> payoff(Supplier<ToDoubleFunction<S>> outputs) {
      return new TwoPlayerValue<>(outputs.get(), outputs.get(), this::finiteLead, false);
    }

    private double finiteLead(S position, int player) {
      double points = lead.of(position, player);
      if (!Float.isFinite((float) points)) {
        throw new DivergenceException("the lead is " + points + " at " + position);
      }
      return points;
    }

    @Override
    public double target(S position, double value) {
      double toCome = value - TwoPlayerValue.leadOf(lead, position, 0);
      return position.player() == 1 ? -toCome : toCome;
    }
  }

  /** Everybody is player 0, and the value is the score at the end. */
  record Scoring<S extends State<S, A>, A extends Action>(
      Features<S> ofState, Function<RandomGenerator, S> firstState, Reward<S, A> reward)
      implements Objective<Scored<S, A>, A> {
    @Override
    public Features<Scored<S, A>> features() {
      return ofState.through(Scored::state);
    }

    @Override
    public Function<RandomGenerator, Scored<S, A>> start() {
      return random -> new Scored<>(firstState.apply(random), 0, reward);
    }

    @Override
    public Payoff<Scored<S, A>> payoff(Supplier<ToDoubleFunction<Scored<S, A>>> outputs) {
      ToDoubleFunction<Scored<S, A>> toCome = outputs.get();
      var over = new GameOver();
      return (position, player) ->
          position.score() + (over.at(position.state()) ? 0 : toCome.applyAsDouble(position));
    }

    @Override
    public double target(Scored<S, A> position, double value) {
      return value - position.score();
    }
  }

  /** A state, with the rewards on the way to it. */
  record Scored<S extends State<S, A>, A extends Action>(S state, double score, Reward<S, A> reward)
      implements TurnBased<Scored<S, A>, A> {
    @Override
    public int player() {
      return state instanceof TurnBased<?, ?> turns && turns.player() == CHANCE ? CHANCE : 0;
    }

    @Override
    @SuppressWarnings("unchecked") // only a TurnBased state has chance, and its actions are A
    public double chanceWeight(A outcome) {
      return ((TurnBased<?, A>) state).chanceWeight(outcome);
    }

    @Override
    public void forEachAction(Consumer<? super A> consumer) {
      state.forEachAction(consumer);
    }

    @Override
    public Scored<S, A> apply(A action) {
      S next = state.apply(action);
      double gain = reward.of(state, action, next, 0);
      if (!Float.isFinite((float) gain)) {
        throw new DivergenceException("the reward is " + gain + " for " + action + " at " + state);
      }
      return new Scored<>(next, score + gain, reward);
    }

    @Override
    public String toString() {
      return state.toString();
    }
  }
}
