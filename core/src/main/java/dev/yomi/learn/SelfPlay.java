package dev.yomi.learn;

import dev.yomi.learn.internal.Weights;
import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.Reward;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Require;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * How to train a network from a game's rules alone. Immutable.
 *
 * <pre>{@code
 * Training training = SelfPlay.toWin(features, random -> Board.EMPTY, Board::result).start(1);
 * training.play(100_000, Duration.ofMinutes(5), 4);
 * training.network().write(Path.of("connect4.safetensors"));
 * }</pre>
 *
 * <p>The network plays itself with a short best-first minimax search, and learns to predict a
 * TD(lambda) average of the values that the later searches of each game found. A game may have
 * {@linkplain TurnBased#CHANCE chance}. One that has not ended after 10,000 moves is broken off.
 */
public final class SelfPlay {
  final Objective<?, ?> objective;
  final int units; // 0 for a table
  final int expansions; // 0 to follow the game
  final double learningRate;

  private SelfPlay(Objective<?, ?> objective, int units, int expansions, double learningRate) {
    this.objective = objective;
    this.units = units;
    this.expansions = expansions;
    this.learningRate = learningRate;
  }

  private SelfPlay(Objective<?, ?> objective) {
    this(objective, 128, 0, Optimizer.DEFAULT_RATE);
  }

  /**
   * For a game of two players, numbered 0 and 1. Play with {@link Network#payoff}.
   *
   * @param start makes a first position
   * @param result asked only when the game is over, on any scale: the player with more has won
   */
  public static <S extends TurnBased<S, A>, A extends Action> SelfPlay toWin(
      Features<S> features, Function<RandomGenerator, S> start, Payoff<? super S> result) {
    Require.nonNull("features", features);
    Require.nonNull("start", start);
    Require.nonNull("result", result);
    return new SelfPlay(new Objective.Winning<>(features, start, result));
  }

  /**
   * For a game of two players with a score. The network learns the lead still to come, in points,
   * which is far quicker to learn than who wins. The features should tell how much of the game is
   * left. Play with {@link Network#lead}.
   *
   * @param start makes a first position
   * @param lead a player's lead if the game ended now
   */
  public static <S extends TurnBased<S, A>, A extends Action> SelfPlay toLead(
      Features<S> features, Function<RandomGenerator, S> start, Payoff<? super S> lead) {
    Require.nonNull("features", features);
    Require.nonNull("start", start);
    Require.nonNull("lead", lead);
    return new SelfPlay(new Objective.Leading<>(features, start, lead));
  }

  /**
   * For a game of one player, or of several who share a score. The network learns the rewards still
   * to come, so the features should tell how much of the game is left. Play with {@link
   * Network#scoreToCome}.
   *
   * @param start makes a first position
   * @param reward what a step adds to the score. The depth that it is given is always 0
   */
  public static <S extends State<S, A>, A extends Action> SelfPlay toScore(
      Features<S> features, Function<RandomGenerator, S> start, Reward<S, A> reward) {
    Require.nonNull("features", features);
    Require.nonNull("start", start);
    Require.nonNull("reward", reward);
    return new SelfPlay(new Objective.Scoring<>(features, start, reward));
  }

  /**
   * The hidden units, 1 to 4,096: 128 by default. In a bundle each takes up to a character a
   * feature.
   */
  public SelfPlay withUnits(int units) {
    Weights.checkSize(objective.features().count(), units);
    return new SelfPlay(objective, units, expansions, learningRate);
  }

  /**
   * Learns one weight for each feature, in place of hidden units. That suits a million features of
   * which a few are on, such as every way to fill each row of a board. Most such networks are too
   * large for a bundle. It looks one move ahead, sets its own step sizes and uses one thread. It
   * values only the positions just after a player's move, so with chance search by {@link
   * dev.yomi.search.AlphaBetaSearch.Query#rewarding}.
   */
  public SelfPlay withTable() {
    return new SelfPlay(objective, 0, expansions, learningRate);
  }

  /** The positions that the search expands for each move. By default, fewer in longer games. */
  public SelfPlay withExpansions(int expansions) {
    Require.atLeast("expansions", expansions, 1);
    return new SelfPlay(objective, units, expansions, learningRate);
  }

  /** Adam's step size: 0.004 by default. It is scaled down where many features are on. */
  public SelfPlay withLearningRate(double rate) {
    Require.that(rate > 0 && Double.isFinite(rate), "rate must be above 0, but is " + rate);
    return new SelfPlay(objective, units, expansions, rate);
  }

  /** Whether this came from {@link #toWin}. */
  public boolean isToWin() {
    return objective instanceof Objective.Winning;
  }

  /**
   * Whether the game has two opponents, as for {@link #toWin} and {@link #toLead}.
   *
   * @hidden
   */
  public boolean hasOpponents() {
    return !(objective instanceof Objective.Scoring);
  }

  /**
   * Whether it learns a {@linkplain #withTable table}.
   *
   * @hidden
   */
  public boolean isTable() {
    return units == 0;
  }

  /** Begins with random weights. The seed determines them, and every game. */
  public Training start(long seed) {
    if (!isTable()) {
      Weights.checkSize(objective.features().count(), units);
    }
    return new Training(this, seed);
  }
}
