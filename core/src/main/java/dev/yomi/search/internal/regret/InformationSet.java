package dev.yomi.search.internal.regret;

import java.util.List;

/**
 * The positions that the player to move cannot tell apart.
 *
 * @param example one of them
 * @param parent the player's sequence that leads here
 * @param first the sequence that ends with the first action; the others follow it
 */
public record InformationSet<S, A>(S example, int player, List<A> actions, int parent, int first) {
  int end() {
    return first + actions.size();
  }
}
