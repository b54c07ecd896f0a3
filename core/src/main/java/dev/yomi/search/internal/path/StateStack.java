package dev.yomi.search.internal.path;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Reversible;
import dev.yomi.search.State;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.SinglePlayer;
import dev.yomi.search.internal.StateLimit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Immutable states as a reversible position: the states of the current path, the last on top.
 *
 * <p>States without a key are numbered by {@code equals}, since hash codes collide. The first ones
 * met keep their numbers, and the others only while they are on the path.
 */
final class StateStack<S extends State<S, A>, A extends Action> implements Reversible<A> {
  private static final int MOST_KEPT = 1 << 16;

  private final List<S> path = new ArrayList<>();
  private final @Nullable SinglePlayer singlePlayer;
  private final StateLimit limit;
  private S top;

  private final Map<S, Long> numbers = new HashMap<>();
  private final List<Integer> depthsNumberedInPassing = new ArrayList<>();
  private long nextNumber;
  private boolean isFull;

  StateStack(S root, StateLimit limit) {
    this.top = root;
    this.limit = limit;
    this.singlePlayer = Bundled.IN_BUNDLE ? null : SinglePlayer.of(root);
  }

  S top() {
    return top;
  }

  @Override
  public void forEachAction(Consumer<? super A> consumer) {
    top.forEachAction(consumer);
  }

  @Override
  public void perform(A action) {
    if (!Bundled.IN_BUNDLE && singlePlayer != null) {
      singlePlayer.check(top);
    }
    S child = top.apply(action);
    path.add(top);
    top = child;
  }

  @Override
  public void undo(A action) {
    int last = depthsNumberedInPassing.size() - 1;
    if (last >= 0 && depthsNumberedInPassing.get(last) == path.size()) {
      depthsNumberedInPassing.remove(last);
      numbers.remove(top);
    }
    top = path.remove(path.size() - 1);
  }

  @Override
  public long key() {
    if (top instanceof Keyed keyed) {
      return keyed.key();
    }
    Long known = numbers.putIfAbsent(top, nextNumber);
    if (known != null) {
      return known;
    }
    isFull = isFull || numbers.size() > MOST_KEPT || !limit.allows(numbers.size());
    if (isFull) {
      depthsNumberedInPassing.add(path.size());
    }
    return nextNumber++;
  }

  @Override
  public String toString() {
    return top.toString();
  }
}
