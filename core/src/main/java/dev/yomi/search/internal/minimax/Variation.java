package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The best play from a position: an action, and the best play after it if that is known. */
record Variation(Action action, @Nullable Variation rest) {
  @SuppressWarnings("unchecked") // one kind of action a search
  <A extends Action> List<A> toList() {
    List<A> actions = new ArrayList<>();
    for (Variation step = this; step != null; step = step.rest) {
      actions.add((A) step.action);
    }
    return actions;
  }
}
