package dev.yomi.check;

import dev.yomi.search.Action;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds the current position for {@link Playouts}, and checks each step that it takes. */
interface Walker<S, A extends Action> {
  Kind<S, A> kind();

  /** Starts a playout at the root, or in the world that this seed deals. */
  void start(long luck);

  /** Names the place where {@link #start} begins. */
  default String showStart(long luck) {
    return "the root";
  }

  /** Takes back whatever was changed in place. */
  default void rewind() {}

  S state();

  /** What can be seen of the current position. */
  default Position<A> look() {
    return kind().look(state());
  }

  /** Plays a move. The position is what was last seen here. */
  void play(Move<A> move, Position<A> before);

  /** Asks a question about the position after a move, and stays where it is. */
  <T> T peek(Move<A> move, Position<A> before, Function<S, T> question);

  /** The current state, if its {@code equals} tells positions apart. */
  @Nullable Object comparable();

  /** Whether equal contents mean the same position, in the absence of {@code equals}. */
  boolean isNamedByContents();
}
