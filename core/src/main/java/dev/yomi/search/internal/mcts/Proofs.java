package dev.yomi.search.internal.mcts;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.StopReason;
import dev.yomi.search.TurnBased;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * MCTS-Solver, for any number of players. An arm is proved when the finished game that best play
 * reaches through it is known: the game ends there, or the next player has a proved win, or all of
 * that player's arms are proved. It is not proved if that player could as well choose an end that
 * pays another player differently, or might prefer a bigger win.
 *
 * <p>A proved arm keeps its finished game, which gives every player's payoff, and its mean is
 * exact. In place of its {@code inverseSqrtVisits} stands a number just below 0, by which equal
 * arms take turns, or at the root minus infinity, so that no more simulations go to it.
 *
 * @param <S> the states
 */
public final class Proofs<S> {
  /** The least payoff that counts as a win, in the tree's unit. */
  final double win;

  /** Proves wins that are worth this or more. */
  public Proofs(double win) {
    this.win = win * Payoffs.SCALE;
  }

  /** Forgets the proofs that an earlier search left in a new bandit's slots. */
  void clear(int bandit, Arms arms) {
    if (arms.ends.length == 0) {
      arms.ends = new Object[arms.actions.length];
    }
    Arrays.fill(arms.ends, bandit, arms.size, null);
  }

  /** The finished game that a proved arm leads to, or null. */
  @SuppressWarnings("unchecked") // prove stored it
  @Nullable S end(int arm, Arms arms) {
    return (S) arms.ends[arm];
  }

  /**
   * Marks the last arm of the path as leading to this finished game, and draws the consequences.
   */
  void prove(S finished, Simulations<S, ?> run) {
    Arms arms = run.arms;
    S end = finished;
    for (int at = run.pathLength - Simulations.INTS_PER_STEP;
        at >= 0 && end != null && run.path[at + 2] != TurnBased.CHANCE;
        at -= Simulations.INTS_PER_STEP) {
      int arm = run.path[at + 1];
      arms.ends[arm] = end;
      arms.means[arm] = run.evaluate(end, run.path[at + 2]);
      arms.inverseSqrtVisits[arm] = (arms.inverseSqrtVisits[arm] - 1) * 0x1p-20f;
      int settled = settled(run.path[at], arms);
      boolean sure =
          settled != Arms.NONE && isSureForOthers(run.path[at], settled, run.path[at + 2], run);
      end = sure ? end(settled, arms) : null;
    }
  }

  /** Whether no other arm that the mover may choose as well pays another player differently. */
  private boolean isSureForOthers(int bandit, int best, int mover, Simulations<S, ?> run) {
    Arms arms = run.arms;
    Payoffs payoffs = run.payoffs;
    // Any win will do for the root's player. Another would look for the biggest.
    boolean anyWinWillDo = mover == run.path[2] || !winsDiffer(payoffs);
    for (int other = 0; other < payoffs.sides; other++) {
      double payoff = run.evaluate(requireNonNull(end(best, arms)), other);
      // An unproved arm may win too. That matters to one who shares the win, or has a rank to lose.
      boolean isBeaten = payoff < win && (payoffs.sides == 2 || payoff <= payoffs.lowest(other));
      for (int arm = bandit + 1; other != mover && arm <= bandit + arms.count(bandit); arm++) {
        S end = end(arm, arms);
        if (end == null
            ? !(anyWinWillDo && isBeaten)
            : arms.means[arm] == arms.means[best] && run.evaluate(end, other) != payoff) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether some player has been seen to win by more than the least. */
  boolean winsDiffer(Payoffs payoffs) {
    for (int side = 0; side < payoffs.sides; side++) {
      if (payoffs.highest(side) > win) {
        return true;
      }
    }
    return false;
  }

  /** Takes back all proofs, since they took an opponent's first win for its best. */
  void reopen(Arms arms) {
    for (int arm = 0; arm < arms.size; arm++) {
      if (arms.ends[arm] != null) {
        arms.ends[arm] = null;
        arms.inverseSqrtVisits[arm] = (float) Math.sqrt(1.0 / arms.visits[arm]);
      }
    }
  }

  /** Retires the root's proved arms. Returns why to stop, or null if there is more to learn. */
  @Nullable StopReason review(int root, Arms arms) {
    for (int arm = root + 1; arm <= root + arms.count(root); arm++) {
      if (arms.ends[arm] != null) {
        arms.inverseSqrtVisits[arm] = Float.NEGATIVE_INFINITY;
      }
    }
    int settled = settled(root, arms);
    if (settled == Arms.NONE) {
      return null;
    }
    return arms.means[settled] >= win ? StopReason.GOAL_FOUND : StopReason.SPACE_EXHAUSTED;
  }

  /** The best proved arm if it wins or beats the most visited of the others, and else that one. */
  int choose(int bandit, Arms arms) {
    int proved = bestProved(bandit, arms);
    int open = Arms.NONE;
    for (int arm = bandit + 1; arm <= bandit + arms.count(bandit); arm++) {
      if (arms.ends[arm] == null && (open == Arms.NONE || arms.isAhead(arm, open))) {
        open = arm;
      }
    }
    if (proved == Arms.NONE || open == Arms.NONE) {
      return Math.max(proved, open);
    }
    boolean better = arms.visits[open] > 0 && arms.means[proved] > arms.means[open];
    return better || arms.means[proved] >= win ? proved : open;
  }

  /** The arm that best play takes at a bandit, if that is proved; otherwise NONE. */
  private int settled(int bandit, Arms arms) {
    int best = bestProved(bandit, arms);
    if (best == Arms.NONE || arms.means[best] >= win) {
      return best;
    }
    for (int arm = bandit + 1; arm <= bandit + arms.count(bandit); arm++) {
      if (arms.ends[arm] == null) {
        return Arms.NONE;
      }
    }
    return best;
  }

  /** Of equal losses it takes the most visited, which was the hardest to refute. */
  private static int bestProved(int bandit, Arms arms) {
    int best = Arms.NONE;
    for (int arm = bandit + 1; arm <= bandit + arms.count(bandit); arm++) {
      if (arms.ends[arm] != null
          && (best == Arms.NONE
              || arms.means[arm] > arms.means[best]
              || (arms.means[arm] == arms.means[best] && arms.isAhead(arm, best)))) {
        best = arm;
      }
    }
    return best;
  }
}
