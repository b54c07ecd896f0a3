package dev.yomi.search.internal.path;

import dev.yomi.search.Keyed;
import dev.yomi.search.internal.KeyTable;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.StateEquality;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The distinct states that a path search has met, numbered in order, and a line to each. */
public final class VisitedStates {
  public final LineTree tree = new LineTree();
  private final KeyTable index = new KeyTable(); // from a state's key or hash code to its node
  private Object[] states = {}; // by node; null if the state was released
  private @Nullable Frontier frontier;

  public Frontier frontier() {
    if (frontier == null) {
      frontier = new Frontier();
    }
    return frontier;
  }

  void start(Object root) {
    states = new Object[size() + size() / 4 + 16]; // room for a search like the last
    tree.clear();
    index.clear();
    states[LineTree.ROOT] = root;
    index.putIfAbsent(root instanceof Keyed keyed ? keyed.key() : root.hashCode(), LineTree.ROOT);
  }

  /** Releases the states. Dropping their array is quicker than emptying it. */
  void release() {
    states = new Object[0];
  }

  void setState(int node, @Nullable Object state) {
    states[node] = state;
  }

  public int size() {
    return tree.size();
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // one kind of state a search
  public <S> S state(int node) {
    return (S) states[node];
  }

  /**
   * The node with this key. If it is {@link KeyTable#ABSENT}, the next {@link #add} gets the key.
   */
  int findOrReserve(long key) {
    return index.putIfAbsent(key, size());
  }

  void prefetch(long[] keys, int count) {
    index.prefetch(keys, count);
  }

  int add(int parent, Object action, @Nullable Object state) {
    int node = tree.add(parent, action);
    if (node == states.length) {
      states = Arrays.copyOf(states, node * 2);
    }
    states[node] = state;
    return node;
  }

  /** The node of a state, or {@link KeyTable#ABSENT}. */
  public int find(Object state) {
    if (state instanceof Keyed keyed) {
      return stored(index.get(keyed.key()));
    }
    for (long key = state.hashCode(); ; key += StateEquality.NEXT_KEY) {
      int node = stored(index.get(key));
      if (node == KeyTable.ABSENT || state.equals(states[node])) {
        return node;
      }
    }
  }

  // A search that hit its limit has reserved a key for a state that it never added.
  private int stored(int node) {
    return node < size() ? node : KeyTable.ABSENT;
  }
}
