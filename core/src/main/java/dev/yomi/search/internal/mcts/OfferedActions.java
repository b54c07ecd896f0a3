package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** A reusable list of a state's actions. A playout policy receives it, and may modify it. */
final class OfferedActions<A extends Action> extends AbstractList<A>
    implements Consumer<A>, RandomAccess {
  Action[] items = new Action[128];
  int size;

  /** A number from 0 to bound - 1. Unlike {@code nextInt(bound)} it takes no division. */
  static int randomBelow(int bound, SplittableRandom random) {
    return (int) (((random.nextInt() & 0xFFFFFFFFL) * bound) >>> 32);
  }

  @Override
  public void accept(A action) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = action;
  }

  @SuppressWarnings("unchecked") // the list only gives its elements out
  List<A> copy() {
    return (List<A>) Arrays.asList(Arrays.copyOf(items, size));
  }

  @SuppressWarnings("unchecked") // only accept and set store into the array
  A pickRandom(SplittableRandom random) {
    return (A) items[randomBelow(size, random)];
  }

  @Override
  @SuppressWarnings("unchecked")
  public A get(int index) {
    return (A) items[Objects.checkIndex(index, size)];
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public A set(int index, A action) {
    A old = get(index);
    items[index] = action;
    return old;
  }

  @Override
  public void add(int index, A action) {
    accept(action);
    System.arraycopy(items, index, items, index + 1, size - 1 - index);
    items[index] = action;
  }

  @Override
  public A remove(int index) {
    A old = get(index);
    System.arraycopy(items, index + 1, items, index, --size - index);
    return old;
  }
}
