package dev.yomi.check;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.TurnBased;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that could be seen of a state at one moment.
 *
 * @param actions a list for each player who chooses: one, or two in a simultaneous game
 * @param player the player to move, or 0 where the game has no such thing
 */
record Position(
    String contents,
    @Nullable Long key,
    int player,
    List<? extends List<? extends Action>> actions) {

  static Position of(Object state, List<? extends List<? extends Action>> actions) {
    return new Position(
        Contents.of(state),
        state instanceof Keyed keyed ? keyed.key() : null,
        state instanceof TurnBased<?, ?> turnBased ? turnBased.player() : 0,
        actions);
  }

  /** Looks at a position twice, and checks what can be checked of it alone. */
  static Position inspect(Supplier<Position> look) {
    Position first = look.get();
    Position second = look.get();
    Rule.UNSTABLE.require(
        first.equals(second), first, second, "(actions need equals: a record or enum has it)");
    Rule.BAD_PLAYER.require(first.player >= 0, first);
    for (List<? extends Action> actions : first.actions) {
      Set<Action> listed = new HashSet<>();
      for (Action action : actions) {
        Rule.DUPLICATE_ACTION.require(listed.add(action), action, first);
        Rule.BAD_COST.require(action.cost() >= 0, action, first);
      }
    }
    return first;
  }

  boolean isOver() {
    return actions.stream().anyMatch(List::isEmpty);
  }

  /** Whether the same players have the same choices, in any order. */
  boolean offersTheSameAs(Position other) {
    return player == other.player
        && actions.stream()
            .map(Set::copyOf)
            .toList()
            .equals(other.actions.stream().map(Set::copyOf).toList());
  }

  @Override
  public String toString() {
    return contents
        + (key == null ? "" : ", key " + key)
        + (player == 0 ? "" : ", player " + player)
        + ", actions "
        + (actions.size() == 1 ? actions.get(0) : actions);
  }
}
