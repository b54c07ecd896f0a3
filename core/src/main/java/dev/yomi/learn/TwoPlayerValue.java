package dev.yomi.learn;

import dev.yomi.search.Action;
import dev.yomi.search.Alternating;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Bundled;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Turns a network's output, which is for the player to move, into a payoff for either player. */
final class TwoPlayerValue<S extends TurnBased<S, ?>> implements Payoff<S> {
  // Features are from the mover's side, so an evaluator for each player sees fewer changes.
  private final ToDoubleFunction<S> first;
  private final ToDoubleFunction<S> second;
  private final Payoff<? super S> standing;
  private final boolean toWin;
  private final GameOver over = new GameOver();

  /**
   * The payoff of a game to win, or of a game for points.
   *
   * @param standing the result of a finished game to win; otherwise a player's lead so far
   */
  TwoPlayerValue(
      ToDoubleFunction<S> first,
      ToDoubleFunction<S> second,
      Payoff<? super S> standing,
      boolean toWin) {
    this.first = first;
    this.second = second;
    this.standing = standing;
    this.toWin = toWin;
  }

  @Override
  public double of(S state, int player) {
    int mover = Math.max(0, state.player());
    if (!Bundled.IN_BUNDLE && (mover > 1 || player < 0 || player > 1)) {
      throw new IllegalArgumentException(
          "a network's payoff is for players 0 and 1, but another plays at " + state);
    }
    if (over.at(state)) {
      double lead = leadOf(standing, state, player);
      return toWin ? Math.signum(lead) : lead;
    }
    double value;
    if (isHalfway(state)) {
      value = afterThisTurn(state, mover);
    } else {
      double output = (mover == 0 ? first : second).applyAsDouble(state);
      value = toWin ? Network.tanh(output) : leadOf(standing, state, mover) + output;
    }
    return player == mover ? value : -value;
  }

  /** Both players are asked, so that one's gain is the other's loss whatever the function. */
  static <S> double leadOf(Payoff<? super S> standing, S state, int player) {
    return (standing.of(state, player) - standing.of(state, 1 - player)) / 2;
  }

  /** Whether an action has been chosen that the features cannot show. */
  static boolean isHalfway(Object state) {
    return state instanceof Alternating<?, ?> turn && turn.isHalfway();
  }

  /**
   * The value after the best reply, or the mean over chance's outcomes, which are equally likely.
   */
  @SuppressWarnings("unchecked") // a state takes the actions that it offers
  private double afterThisTurn(S state, int mover) {
    List<Action> replies = new ArrayList<>();
    state.forEachAction(replies::add);
    double best = Double.NEGATIVE_INFINITY;
    double sum = 0;
    for (Action reply : replies) {
      double value = of((S) ((TurnBased<?, Action>) state).apply(reply), mover);
      best = Math.max(best, value);
      sum += value;
    }
    return state.player() == TurnBased.CHANCE ? sum / replies.size() : best;
  }
}
