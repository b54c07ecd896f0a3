package dev.yomi.check;

import dev.yomi.search.Action;
import dev.yomi.search.Reversible;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a {@link Reversible}, and holds {@code undo} to restoring every position on the way. */
final class ReversibleWalker<A extends Action> implements Walker<A> {
  private record Step<A>(A action, Position before) {}

  private final Reversible<A> position;
  private final Deque<Step<A>> performed = new ArrayDeque<>();

  ReversibleWalker(Reversible<A> position) {
    this.position = position;
  }

  @Override
  public void restart() {
    while (!performed.isEmpty()) {
      undo();
    }
  }

  @Override
  public List<List<A>> actions() {
    return List.of(Actions.of(position::forEachAction));
  }

  @Override
  public Position look() {
    return Position.of(position, actions());
  }

  @Override
  public void play(List<A> move, Position before) {
    Position once = perform(move.get(0), before);
    undo();
    Position again = perform(move.get(0), before);
    Rule.UNREPEATABLE.require(once.equals(again), once, again);
  }

  @Override
  public @Nullable Object comparable() {
    return null;
  }

  @Override
  public boolean isNamedByContents() {
    return true;
  }

  private Position perform(A action, Position before) {
    position.perform(action);
    performed.push(new Step<>(action, before));
    return look();
  }

  private void undo() {
    Step<A> step = performed.pop();
    position.undo(step.action());
    Position restored = look();
    Rule.BAD_UNDO.require(restored.equals(step.before()), step.action(), step.before(), restored);
  }
}
