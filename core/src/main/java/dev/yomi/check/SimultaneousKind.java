package dev.yomi.check;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.Action;
import dev.yomi.search.Simultaneous;
import java.util.List;

/** A {@link Simultaneous} game. */
@SuppressWarnings("unchecked") // it is given only states of this kind
final class SimultaneousKind<S, A extends Action> extends Kind<S, A> {
  SimultaneousKind() {
    sides.addAll(List.of(0, 1));
  }

  @Override
  List<List<A>> actions(S state) {
    var game = (Simultaneous<?, A>) state;
    return List.of(Actions.of(game, 0), Actions.of(game, 1));
  }

  @Override
  S apply(S state, Move<A> move, int turn) {
    return (S)
        ((Simultaneous<?, A>) state).apply(move.action(), requireNonNull(move.actions().get(1)));
  }
}
