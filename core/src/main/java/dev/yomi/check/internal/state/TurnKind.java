package dev.yomi.check.internal.state;

import dev.yomi.check.internal.Rule;
import dev.yomi.search.Action;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import java.util.List;
import java.util.SplittableRandom;

/** A {@link State}, or a {@link TurnBased} game, in which chance may have turns. */
@SuppressWarnings("unchecked") // it is given only states of this kind
public final class TurnKind<S, A extends Action> extends GameKind<S, A> {
  @Override
  public List<List<A>> actions(S state) {
    List<A> actions = State.actionsOf((State<?, A>) state);
    if (!actions.isEmpty() && player(state) >= 0) {
      sides.add(player(state));
    }
    return List.of(actions);
  }

  @Override
  public S apply(S state, Move<A> move, int turn) {
    return (S) ((State<?, A>) state).apply(move.action());
  }

  @Override
  public int owner(Snapshot<A> position, int list) {
    return position.player();
  }

  @Override
  void inspect(S state, Snapshot<A> position) {
    if (position.player() != TurnBased.CHANCE) {
      super.inspect(state, position);
      return;
    }
    for (A outcome : position.actions().get(0)) {
      double weight = ((TurnBased<?, A>) state).chanceWeight(outcome);
      Rule.BAD_WEIGHT.require(
          weight > 0 && Double.isFinite(weight), outcome + " weighs " + weight, position);
    }
  }

  @Override
  public S afterChance(S state, SplittableRandom random) {
    return player(state) == TurnBased.CHANCE ? (S) playChance(state, random) : state;
  }

  private <T extends TurnBased<T, A>> T playChance(S state, SplittableRandom random) {
    return TurnBased.afterChance((T) state, random);
  }
}
