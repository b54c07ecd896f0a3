package dev.yomi.check;

import dev.yomi.search.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps through one kind of game for {@link Playouts}, checking each step as it goes. */
interface Walker<A extends Action> {
  /** Goes back to the root. */
  void restart();

  /** The current position's actions, a list for each player who chooses. */
  List<List<A>> actions();

  /** What can be seen of the current position. */
  Position look();

  /** Plays one action for each player who chooses. The position is what was last seen here. */
  void play(List<A> move, Position before);

  /** The current state, if its {@code equals} tells positions apart. */
  @Nullable Object comparable();

  /** Whether equal contents mean the same position, in the absence of {@code equals}. */
  boolean isNamedByContents();
}
