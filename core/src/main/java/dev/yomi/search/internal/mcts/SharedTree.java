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
  private final long[] keys;
  private final int[] nodes;
  private int room;

  SharedTree(OpenBandits open) {
    this.open = open;
    this.arms = open.arms;
    int capacity = Integer.highestOneBit(Math.max(4, arms.actions.length / 4));
    keys = new long[capacity];
    nodes = new int[capacity];
  }

  @Override
  public void clear() {
    Arrays.fill(nodes, Arms.NONE);
    room = nodes.length / 4 * 3;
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
    int at = (int) key & (nodes.length - 1);
    while (nodes[at] != Arms.NONE && keys[at] != key) {
      at = (at + 1) & (nodes.length - 1);
    }
    int node = nodes[at];
    if (node == Arms.NONE && tried && grow) {
      add(at, key, bandits.length);
    }
    for (int player = 0; player < bandits.length; player++) {
      bandits[player] = node == Arms.NONE ? Arms.NONE : node + player;
    }
    return node != Arms.NONE;
  }

  private void add(int at, long key, int players) {
    if (room > 0 && arms.hasRoomFor(players)) {
      room--;
      keys[at] = key;
      nodes[at] = arms.size;
      for (int player = 0; player < players; player++) {
        open.add();
      }
    }
  }
}
