package dev.yomi.check.internal.state;

import static java.util.Objects.requireNonNull;

import dev.yomi.check.internal.Rule;
import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@link Joint} game. */
@SuppressWarnings("unchecked") // it is given only states of this kind
public final class JointKind<S, A extends Action> extends GameKind<S, A> {
  private final S root;
  private boolean usesChance;

  public JointKind(S root) {
    this.root = root;
  }

  @Override
  public List<List<A>> actions(S state) {
    var game = (Joint<?, A>) state;
    return IntStream.range(0, game.players())
        .mapToObj(player -> Joint.actionsOf(game, player))
        .toList();
  }

  @Override
  public S apply(S state, Move<A> move, int turn) {
    var chance = new SplittableRandom(move.seed());
    return (S) ((Joint<?, A>) state).apply(move.actions(), chance);
  }

  @Override
  public S applyAndCheck(S state, Move<A> move, int turn) {
    List<@Nullable A> given = new ArrayList<>(move.actions());
    var chance = new SplittableRandom(move.seed());
    S child;
    try {
      child = (S) requireNonNull(((Joint<?, A>) state).apply(given, chance), "apply returned null");
    } finally {
      usesChance |= chance.nextLong() != new SplittableRandom(move.seed()).nextLong();
    }
    Rule.LIST_CHANGED.require(given.equals(move.actions()), move.actions(), given);
    Snapshot<A> before = snapshot(child);
    Collections.fill(given, null);
    Snapshot<A> after = snapshot(child);
    // If restoring the list does not restore the state, then the list is not the cause.
    if (!after.equals(before)) {
      Collections.copy(given, move.actions());
      Rule.LIST_KEPT.require(!snapshot(child).equals(before), before, after);
    }
    return child;
  }

  @Override
  public int player(S state) {
    return 0;
  }

  @Override
  public boolean isOver(S state, List<List<A>> actions) {
    return actions.stream().allMatch(List::isEmpty);
  }

  @Override
  void inspect(S state, Snapshot<A> position) {
    List<Integer> first = sidesOf(root);
    List<Integer> now = sidesOf(state);
    Rule.BAD_SIDES.require(
        !now.isEmpty() && Collections.min(now) >= 0, "sides by player: " + now, position);
    Rule.SIDES_CHANGE.require(
        now.equals(first), "sides by player: " + first + " at the root, then " + now, position);
    sides.addAll(now);
  }

  @Override
  public String show(Move<A> move) {
    return usesChance ? move + " with new SplittableRandom(" + move.seed() + ")" : move.toString();
  }

  private List<Integer> sidesOf(S state) {
    var game = (Joint<?, A>) state;
    return IntStream.range(0, game.players()).map(game::side).boxed().toList();
  }
}
