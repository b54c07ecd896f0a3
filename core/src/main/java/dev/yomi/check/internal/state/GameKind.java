package dev.yomi.check.internal.state;

import dev.yomi.check.internal.Contents;
import dev.yomi.check.internal.Rule;
import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.TurnBased;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Adapts one of the game interfaces to the playouts: lists, picks and applies its moves. A class
 * may implement several interfaces, so the caller picks the kind.
 */
public abstract class GameKind<S, A extends Action> {
  /** The players, or the sides of a joint game, seen so far. Each has a payoff. */
  public final SortedSet<Integer> sides = new TreeSet<>();

  /** The query's filter of actions, which the playouts obey too. */
  public @Nullable BiPredicate<? super S, ? super A> filter;

  /** A list for each player who chooses. */
  public abstract List<List<A>> actions(S state);

  /** The state after a move, which is the same object if it changes in place. */
  public abstract S apply(S state, Move<A> move, int turn);

  /** The same, and checks what is particular to this kind of step. */
  public S applyAndCheck(S state, Move<A> move, int turn) {
    return apply(state, move, turn);
  }

  public int player(S state) {
    return state instanceof TurnBased<?, ?> turnBased ? turnBased.player() : 0;
  }

  /** Whose actions a position's list with this index holds. */
  public int owner(Snapshot<A> position, int list) {
    return list;
  }

  public boolean isOver(S state, List<List<A>> actions) {
    return actions.stream().anyMatch(List::isEmpty);
  }

  /** Checks what is particular to this kind of position. */
  void inspect(S state, Snapshot<A> position) {
    Rule.BAD_PLAYER.require(position.player() >= 0, position);
  }

  /** Picks a move uniformly, ignoring chance's weights, so that rare outcomes are reached too. */
  public List<@Nullable A> choose(S state, List<List<A>> actions, SplittableRandom random) {
    List<@Nullable A> move = new ArrayList<>(actions.size());
    for (List<A> own : actions) {
      List<A> tried = tried(state, own);
      move.add(tried.isEmpty() ? null : tried.get(random.nextInt(tried.size())));
    }
    return move;
  }

  /** Plays chance's turns as a search's playout does, each outcome by its weight. */
  public S afterChance(S state, SplittableRandom random) {
    return state;
  }

  /** Whether {@link #choose} could pick this move. */
  boolean allows(S state, List<List<A>> actions, Move<A> move) {
    for (int list = 0; list < actions.size(); list++) {
      List<A> tried = tried(state, actions.get(list));
      A action = move.actions().get(list);
      if (action == null ? !tried.isEmpty() : !tried.contains(action)) {
        return false;
      }
    }
    return true;
  }

  /** The actions that pass the filter, or all of them if none does. */
  public final List<A> tried(S state, List<A> actions) {
    BiPredicate<? super S, ? super A> test = filter;
    if (test == null || player(state) == TurnBased.CHANCE) {
      return actions;
    }
    List<A> passed = actions.stream().filter(action -> test.test(state, action)).toList();
    return passed.isEmpty() ? actions : passed;
  }

  public String show(Move<A> move) {
    return move.toString();
  }

  public final Snapshot<A> snapshot(S state) {
    List<List<A>> actions = actions(state);
    return new Snapshot<>(
        Contents.of(state),
        state instanceof Keyed keyed ? keyed.key() : null,
        player(state),
        actions,
        isOver(state, actions));
  }
}
