package dev.yomi.search.internal.local;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line, and the states that it passes through in each world. A world that has ended repeats its
 * last state.
 *
 * @param <S> the states
 * @param <A> the actions
 */
@SuppressWarnings("unchecked") // the arrays are filled only by the typed methods here
final class PlayedLine<S, A> {
  /** How many actions were played before the depth was reached, or every world had ended. */
  int length;

  double score;

  /** For each turn, the sum of the rewards before it, over all worlds. */
  final double[] rewards;

  private final int worlds;
  // Actions past the length stay, for when a change lets the line go on. Null where there is none.
  private final @Nullable Object[] actions;
  // A row of worlds for each turn.
  private final Object[] states;
  private final boolean[] ended;

  PlayedLine(int depth, int worlds) {
    this.worlds = worlds;
    rewards = new double[depth + 1];
    actions = new Object[depth];
    states = new Object[(depth + 1) * worlds];
    ended = new boolean[states.length];
  }

  @Nullable A action(int turn) {
    return (A) actions[turn];
  }

  void setAction(int turn, A action) {
    actions[turn] = action;
  }

  List<A> actions() {
    return (List<A>) Arrays.asList(Arrays.copyOf(actions, length));
  }

  S state(int turn, int world) {
    return (S) states[turn * worlds + world];
  }

  boolean hasEnded(int turn, int world) {
    return ended[turn * worlds + world];
  }

  void setState(int turn, int world, S state, boolean hasEnded) {
    states[turn * worlds + world] = state;
    ended[turn * worlds + world] = hasEnded;
  }

  /** The state at this turn of the first world that goes on; null if none does. */
  @Nullable S firstLiving(int turn) {
    for (int world = 0; world < worlds; world++) {
      if (!hasEnded(turn, world)) {
        return state(turn, world);
      }
    }
    return null;
  }

  /** Stands where another line stands at this turn, to be played on from there. */
  void branchFrom(PlayedLine<S, A> other, int turn) {
    for (int world = 0; world < worlds; world++) {
      setState(turn, world, other.state(turn, world), other.hasEnded(turn, world));
    }
    rewards[turn] = other.rewards[turn];
  }

  /** Takes over a line that branched from this one at this turn. */
  void adopt(PlayedLine<S, A> branch, int turn) {
    length = branch.length;
    score = branch.score;
    int rows = length - turn + 1;
    System.arraycopy(branch.actions, turn, actions, turn, rows - 1);
    System.arraycopy(branch.rewards, turn, rewards, turn, rows);
    System.arraycopy(branch.states, turn * worlds, states, turn * worlds, rows * worlds);
    System.arraycopy(branch.ended, turn * worlds, ended, turn * worlds, rows * worlds);
  }
}
