package dev.yomi.check;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a playout.
 *
 * @param actions one for each player who chooses, and null for a player who is out
 * @param luck seeds the chance in this step, and what is drawn in the position that it leads to
 */
record Move<A extends Action>(List<@Nullable A> actions, long luck) {
  /** The action, in a game where one player chooses. */
  A action() {
    return requireNonNull(actions.get(0));
  }

  @Override
  public String toString() {
    return actions.size() == 1 ? String.valueOf(actions.get(0)) : actions.toString();
  }
}
