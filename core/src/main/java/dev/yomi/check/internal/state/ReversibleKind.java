package dev.yomi.check.internal.state;

import dev.yomi.check.internal.Rule;
import dev.yomi.search.Action;
import dev.yomi.search.Reversible;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A {@link Reversible} position, which may have players. */
@SuppressWarnings("unchecked") // it is given only positions of this kind
final class ReversibleKind<P, A extends Action> extends GameKind<P, A> {
  private final @Nullable ToIntFunction<? super P> mover;

  ReversibleKind(@Nullable ToIntFunction<? super P> mover) {
    this.mover = mover;
  }

  @Override
  public List<List<A>> actions(P position) {
    List<A> actions = new ArrayList<>();
    ((Reversible<A>) position).forEachAction(actions::add);
    return List.of(actions);
  }

  @Override
  public P apply(P position, Move<A> move, int turn) {
    ((Reversible<A>) position).perform(move.action());
    return position;
  }

  void undo(P position, Move<A> move) {
    ((Reversible<A>) position).undo(move.action());
  }

  @Override
  public int player(P position) {
    return mover == null ? super.player(position) : mover.applyAsInt(position);
  }

  @Override
  void inspect(P state, Snapshot<A> position) {
    Rule.BAD_PLAYER.require(
        position.player() >= 0, position, "(a reversible position cannot give chance a turn)");
  }
}
