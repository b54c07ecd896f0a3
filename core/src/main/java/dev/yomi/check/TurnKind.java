package dev.yomi.check;

import dev.yomi.search.Action;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A {@link State}, or a {@link TurnBased} game, in which chance may have turns. */
@SuppressWarnings("unchecked") // it is given only states of this kind
final class TurnKind<S, A extends Action> extends Kind<S, A> {
  @Override
  List<List<A>> actions(S state) {
    List<A> actions = Actions.<A>of(((State<?, A>) state)::forEachAction);
    if (!actions.isEmpty() && player(state) >= 0) {
      sides.add(player(state));
    }
    return List.of(actions);
  }

  @Override
  S apply(S state, Move<A> move, int turn) {
    return (S) ((State<?, A>) state).apply(move.action());
  }

  @Override
  int owner(Position<A> position, int list) {
    return position.player();
  }

  @Override
  void inspect(S state, Position<A> position) {
    if (position.player() != TurnBased.CHANCE) {
      super.inspect(state, position);
      return;
    }
    for (A outcome : position.actions().get(0)) {
      double weight = weight(state, outcome);
      Rule.BAD_WEIGHT.require(
          weight > 0 && Double.isFinite(weight), outcome + " weighs " + weight, position);
    }
  }

  @Override
  List<@Nullable A> chooseByOdds(S state, List<List<A>> actions, SplittableRandom random) {
    if (player(state) != TurnBased.CHANCE) {
      return choose(state, actions, random);
    }
    // Each outcome arrives after a random wait, at the rate of its weight. The first one is taken.
    A first = null;
    double soonest = Double.POSITIVE_INFINITY;
    for (A outcome : actions.get(0)) {
      double wait = random.nextExponential() / weight(state, outcome);
      if (first == null || wait < soonest) {
        first = outcome;
        soonest = wait;
      }
    }
    return Collections.<@Nullable A>singletonList(first);
  }

  private double weight(S state, A outcome) {
    return ((TurnBased<?, A>) state).chanceWeight(outcome);
  }
}
