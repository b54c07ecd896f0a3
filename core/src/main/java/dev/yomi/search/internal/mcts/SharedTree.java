package dev.yomi.search.internal.mcts;

import dev.yomi.search.Keys;
import java.util.Arrays;

/**
 * Decoupled UCT: one tree of everybody's actions. A node is a header for each player, side by side,
 * and is found in a hash table by a key of the arms that lead to it.
 */
final class SharedTree implements JointTree {
  private final OpenBandits open;
  private final Arms arms;
  private long[] keys = {};
  private int[] nodes = {};
  private int count;

  // The capacity of the arms that the table is made for, and the nodes that it then takes.
  private int capacity;
  private int mostNodes;

  SharedTree(OpenBandits open) {
    this.open = open;
    this.arms = open.arms;
    resize();
  }

  @Override
  public void clear() {
    Arrays.fill(nodes, Arms.NONE);
    count = 0;
    resize();
  }

  private void resize() {
    capacity = arms.growth.capacity;
    int length = Integer.highestOneBit(Math.max(4, capacity / 4));
    mostNodes = length / 4 * 3;
    if (length > nodes.length) {
      long[] oldKeys = keys;
      int[] oldNodes = nodes;
      keys = new long[length];
      nodes = new int[length];
      for (int at = 0; at < oldNodes.length; at++) {
        if (oldNodes[at] != Arms.NONE) {
          put(oldKeys[at], oldNodes[at]);
        }
      }
    }
  }

  /** The place that holds a key, or else the free one where it belongs. */
  private int placeOf(long key) {
    int at = (int) key & (nodes.length - 1);
    while (nodes[at] != Arms.NONE && keys[at] != key) {
      at = (at + 1) & (nodes.length - 1);
    }
    return at;
  }

  private void put(long key, int node) {
    int at = placeOf(key);
    keys[at] = key;
    nodes[at] = node;
  }

  @Override
  public boolean isShared() {
    return true;
  }

  @Override
  public boolean advance(int[] bandits, int[] pulled, boolean grow) {
    long key = 0;
    // A position with an untried action may never be met again, and is not worth its slots yet.
    boolean tried = true;
    for (int player = 0; player < bandits.length; player++) {
      if (bandits[player] == Arms.NONE) {
        // One player chose outside the tree, so the arms do not say which position this is.
        Arrays.fill(bandits, Arms.NONE);
        return false;
      }
      int arm = pulled[player];
      key = Keys.mix(key + arm);
      tried &= arm == Arms.NONE || arms.visits[arm] > 0;
    }
    int node = nodes[placeOf(key)];
    if (node == Arms.NONE && tried && grow) {
      add(key, bandits.length);
    }
    for (int player = 0; player < bandits.length; player++) {
      bandits[player] = node == Arms.NONE ? Arms.NONE : node + player;
    }
    return node != Arms.NONE;
  }

  private void add(long key, int players) {
    // A full table grows with the arms, so it asks them for more room than they have.
    boolean fits = arms.hasRoomFor(count < mostNodes ? players : capacity + 1 - arms.size);
    if (capacity != arms.growth.capacity) {
      resize();
    }
    if (fits && count < mostNodes) {
      count++;
      put(key, arms.size);
      for (int player = 0; player < players; player++) {
        open.add();
      }
    }
  }
}
