package dev.yomi.learn.internal;

import org.jspecify.annotations.Nullable;

/**
 * The settings of self-play for hidden units, which follow from the games that it has just played.
 *
 * <p>A long game differs from a short one in three ways. Its result lies far from most positions,
 * so targets must reach further ahead. It has many positions but only one result, which a network
 * that sees them often learns by heart. And searching costs so much that more games, played one
 * move ahead, teach more; their targets depend on the play of the time, and soon go stale.
 *
 * @param expansions the positions that the search expands for each move
 * @param lambda the share of a position's target that comes from the next position's
 * @param randomRate the highest chance that a move is random
 * @param samplesPerPosition how many samples are learned for each new position
 * @param keptShare the share of all positions so far, the newest, that samples are drawn from
 * @param rateFactor multiplies the learning rate, which must be lower where targets are noisy
 */
public record Settings(
    int expansions,
    double lambda,
    double randomRate,
    double samplesPerPosition,
    double keptShare,
    double rateFactor) {
  /** For the games by which a saved run is recognised. Stored runs depend on the first three. */
  public static final Settings FOR_IDENTITY = new Settings(1, 0.7, 0.07, 0, 0, 0);

  // A game is short up to so many moves, and so many choices in all.
  private static final double SHORT_GAME_MOVES = 40;
  private static final double SHORT_GAME_CHOICES = 400;

  // What a short game gets.
  private static final int MOST_EXPANSIONS = 12;
  private static final double LEAST_LAMBDA = 0.7;
  public static final double MOST_RANDOM_RATE = 0.07;
  private static final double MOST_SAMPLES = 4;
  private static final double MOST_KEPT = 0.5;

  // What a whole game gets at most.
  private static final double RANDOM_MOVES_PER_GAME = 3;
  private static final double SAMPLES_PER_GAME = 200;

  // A target of who wins reaches (moves / this)^2 moves ahead. Points come all through a game, so
  // a target of those need not reach far.
  private static final double MOVES_PER_REACH = 22;
  private static final double MOST_LAMBDA = 0.99;
  private static final double LAMBDA_FOR_POINTS = 0.8;

  // Until a round shows otherwise, games are taken to be long.
  private static final GameSummary LONG_GAME = new GameSummary(200, Double.MAX_VALUE, 0);

  /**
   * The settings for the next round.
   *
   * @param chosenExpansions the user's, or 0
   */
  public static Settings after(
      @Nullable GameSummary lastRound, boolean isToWin, int chosenExpansions) {
    GameSummary game = lastRound == null ? LONG_GAME : lastRound;
    double depthShare =
        Math.min(
            1,
            Math.min(
                squared(SHORT_GAME_MOVES / game.moves()), SHORT_GAME_CHOICES / game.choices()));
    int expansions = (int) Math.max(1, MOST_EXPANSIONS * depthShare);
    double inverseReach = squared(MOVES_PER_REACH / game.moves());
    double samples = within(1, SAMPLES_PER_GAME / game.moves(), MOST_SAMPLES);
    return new Settings(
        chosenExpansions > 0 ? chosenExpansions : expansions,
        isToWin ? within(LEAST_LAMBDA, 1 - inverseReach, MOST_LAMBDA) : LAMBDA_FOR_POINTS,
        Math.min(MOST_RANDOM_RATE, RANDOM_MOVES_PER_GAME / game.moves()),
        samples,
        MOST_KEPT * depthShare,
        isToWin ? samples / MOST_SAMPLES : 1);
  }

  private static double squared(double value) {
    return value * value;
  }

  private static double within(double least, double value, double most) {
    return Math.max(least, Math.min(most, value));
  }
}
