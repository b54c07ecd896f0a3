package dev.yomi.search.internal;

import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The actions that a position has listed, in a bare array that is never cleared slot by slot.
 *
 * @param <A> the actions
 */
public final class ActionList<A> implements Consumer<A> {
  /** How many there are. Lower it to drop the rest. */
  public int size;

  private Object[] actions = new Object[128];

  @Override
  public void accept(A action) {
    if (size == actions.length) {
      actions = Arrays.copyOf(actions, 2 * size);
    }
    actions[size++] = action;
  }

  /** The action in a place. */
  @SuppressWarnings("unchecked") // accept() stores nothing else
  public A get(int index) {
    return (A) actions[index];
  }

  /** Replaces the action in a place. */
  public void set(int index, A action) {
    actions[index] = action;
  }
}
