package dev.yomi.learn;

import dev.yomi.search.Action;
import dev.yomi.search.Alternating;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** One game of self-play in progress, which starts with a few random moves. */
final class SelfPlayGame<P extends TurnBased<P, A>, A extends Action> {
  private static final int MAX_MOVES = 10_000;
  private static final int MAX_OPENING_MOVES = 8;

  // Move n is random with a chance of at most 4 / n, so that long games reach their later stages.
  private static final double RANDOM_RATE_NUMERATOR = 4;

  P position;

  /** The actions of the position; none once the game is over. */
  final List<A> actions = new ArrayList<>();

  /** The value of the last {@link #bestAction}, for player 0. */
  double bestValue;

  private final SplittableRandom random;
  private int moves;

  SelfPlayGame(Objective<P, A> objective, SplittableRandom random) {
    this.random = random;
    position = withNewDraw(objective.start().apply(random));
    position.forEachAction(actions::add);
    for (int left = random.nextInt(MAX_OPENING_MOVES + 1); left > 0 && goesOn(); left--) {
      play(randomAction());
    }
    moves = 0;
  }

  /** False once the game is over, or so long that it is broken off. */
  boolean goesOn() {
    return !actions.isEmpty() && moves < MAX_MOVES;
  }

  boolean isChance() {
    return position.player() == TurnBased.CHANCE;
  }

  void play(A action) {
    position = withNewDraw(position).apply(action);
    moves++;
    actions.clear();
    position.forEachAction(actions::add);
  }

  /** Simultaneous moves follow a draw of chance that no search has seen. */
  @SuppressWarnings("unchecked") // a new draw keeps the position's type
  private P withNewDraw(P state) {
    return state instanceof Alternating<?, ?> turn ? (P) turn.withOneDraw(random) : state;
  }

  /** Mostly the best action, and now and then a random one, so that others are tried too. */
  A exploring(A best, double highestRate) {
    double rate = Math.min(highestRate, RANDOM_RATE_NUMERATOR / (moves + 1));
    return random.nextDouble() < rate ? randomAction() : best;
  }

  /** One of the actions: by its weight on chance's turn, and otherwise evenly. */
  A randomAction() {
    if (!isChance()) {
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

  /** The mover's best action one move ahead; of equal ones, any. */
  A bestAction(Payoff<P> payoff) {
    int mover = position.player();
    A best = actions.get(0);
    double most = Double.NEGATIVE_INFINITY;
    int ties = 0;
    for (A action : actions) {
      double value = payoff.of(position.apply(action), mover);
      ties = value > most ? 0 : ties;
      if (value >= most && (++ties == 1 || random.nextInt(ties) == 0)) {
        best = action;
        most = value;
      }
    }
    bestValue = mover == 0 ? most : -most;
    return best;
  }
}
