package dev.yomi.search.internal;

import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** A reusable list of actions, whose slots are never cleared. */
public final class ActionList<A> implements Consumer<A> {
  public int size; // lower it to drop the rest

  private Object[] actions;

  public ActionList() {
    this(64);
  }

  /** With room for so many. Growing late makes the JIT compile the search again. */
  public ActionList(int capacity) {
    actions = new Object[capacity];
  }

  @Override
  public void accept(A action) {
    if (size == actions.length) {
      actions = Arrays.copyOf(actions, 2 * size);
    }
    actions[size++] = action;
  }

  @SuppressWarnings("unchecked") // accept() stores nothing else
  public A get(int index) {
    return (A) actions[index];
  }

  /** Drops the actions from this index on that fail the filter, unless they all do. */
  public <S> void keepPassing(int from, S state, BiPredicate<? super S, ? super A> filter) {
    int kept = from;
    for (int index = from; index < size; index++) {
      if (filter.test(state, get(index))) {
        actions[kept++] = actions[index];
      }
    }
    size = kept == from ? size : kept;
  }
}
