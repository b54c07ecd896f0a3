package dev.yomi.check;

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
 * How one kind of game lists, picks and applies its moves. A class may be of several kinds, so the
 * caller says which is meant.
 */
abstract class Kind<S, A extends Action> {
  /** Those whom a payoff can be asked about, as far as they have been met. */
  final SortedSet<Integer> sides = new TreeSet<>();

  /** Keeps playouts to the actions that a query tries. */
  @Nullable BiPredicate<? super S, ? super A> filter;

  /** A list for each player who chooses. */
  abstract List<List<A>> actions(S state);

  /** The state after a move, which is the same object if it changes in place. */
  abstract S apply(S state, Move<A> move, int turn);

  /** The same, and checks what is particular to this kind of step. */
  S applyWatched(S state, Move<A> move, int turn) {
    return apply(state, move, turn);
  }

  int player(S state) {
    return state instanceof TurnBased<?, ?> turnBased ? turnBased.player() : 0;
  }

  /** Whose actions a position's list with this index holds. */
  int owner(Position<A> position, int list) {
    return list;
  }

  boolean isOver(S state, List<List<A>> actions) {
    return actions.stream().anyMatch(List::isEmpty);
  }

  /** Checks what is particular to this kind of position. */
  void inspect(S state, Position<A> position) {
    Rule.BAD_PLAYER.require(position.player() >= 0, position);
  }

  /** Picks a move with every action as likely, so that rare outcomes of chance are met too. */
  List<@Nullable A> choose(S state, List<List<A>> actions, SplittableRandom random) {
    List<@Nullable A> move = new ArrayList<>(actions.size());
    for (List<A> own : actions) {
      List<A> tried = tried(state, own);
      move.add(tried.isEmpty() ? null : tried.get(random.nextInt(tried.size())));
    }
    return move;
  }

  /** Picks a move as a search's plain playout does. */
  List<@Nullable A> chooseByOdds(S state, List<List<A>> actions, SplittableRandom random) {
    return choose(state, actions, random);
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
  final List<A> tried(S state, List<A> actions) {
    BiPredicate<? super S, ? super A> test = filter;
    if (test == null || player(state) == TurnBased.CHANCE) {
      return actions;
    }
    List<A> passed = actions.stream().filter(action -> test.test(state, action)).toList();
    return passed.isEmpty() ? actions : passed;
  }

  String show(Move<A> move) {
    return move.toString();
  }

  final Position<A> look(S state) {
    List<List<A>> actions = actions(state);
    return new Position<>(
        Contents.of(state),
        state instanceof Keyed keyed ? keyed.key() : null,
        player(state),
        actions,
        isOver(state, actions));
  }
}
