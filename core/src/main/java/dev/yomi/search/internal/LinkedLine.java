package dev.yomi.search.internal;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of actions, linked to the lines that share its start. Its last state is built only when it
 * is asked for, and the earlier ones are left to the collector.
 */
public final class LinkedLine<S extends State<S, A>, A extends Action> {
  private record Step<A>(A action, @Nullable Step<A> before) {}

  private final @Nullable Step<A> last;
  private final int length;

  /** The state at the last length that is a power of two, for Brent's cycle detection. */
  private final S checkpoint;

  private S state; // the parent's until the line is built
  private @Nullable A unapplied;

  public LinkedLine(S root) {
    last = null;
    length = 0;
    checkpoint = root;
    state = root;
  }

  public LinkedLine(LinkedLine<S, A> parent, A action) {
    last = new Step<>(action, parent.last);
    length = parent.length + 1;
    state = parent.end();
    checkpoint = Integer.bitCount(parent.length) == 1 ? state : parent.checkpoint;
    unapplied = action;
  }

  public S end() {
    if (unapplied != null) {
      state = state.apply(unapplied);
      unapplied = null;
    }
    return state;
  }

  /** Whether it has been seen to end in a position that it passed earlier. It has an action. */
  public boolean hasReturned() {
    return end() instanceof Keyed keyed
        ? keyed.key() == ((Keyed) checkpoint).key()
        : state.equals(checkpoint);
  }

  public List<A> actions() {
    List<A> actions = new ArrayList<>();
    for (Step<A> step = last; step != null; step = step.before) {
      actions.add(step.action);
    }
    Collections.reverse(actions);
    return actions;
  }
}
