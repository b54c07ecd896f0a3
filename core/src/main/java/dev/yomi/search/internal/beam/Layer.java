package dev.yomi.search.internal.beam;

import dev.yomi.search.internal.Rank;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The lines at one depth of a beam, in parallel arrays of shape [capacity], indexed by row. */
class Layer {
  int size; // rows in use
  long[] ranks; // the score, as a Rank
  double[] rewards; // the sum of the line's rewards, if the search has any
  long @Nullable [] roundoffRanks; // the Roundoff, as a Rank; null while all are 0
  long[] keys; // the last state's key or hash code
  long[] groups; // its group, if the search limits groups
  int[] parents; // the parent's row in the layer before
  Object[] actions; // the line's last action
  Object[] states; // the last state, only if states are compared by equals
  private @Nullable Layer holder; // for the arrays during a swap

  Layer(int capacity) {
    ranks = new long[capacity];
    rewards = new double[capacity];
    keys = new long[capacity];
    groups = new long[capacity];
    parents = new int[capacity];
    actions = new Object[capacity];
    states = new Object[capacity];
  }

  double score(int row) {
    return Rank.toScore(ranks[row]);
  }

  double roundoff(int row) {
    return roundoffRanks == null ? 0 : Rank.toScore(roundoffRanks[row]);
  }

  boolean beats(int row, int other) {
    return ranks[row] < ranks[other]
        || (ranks[row] == ranks[other] && roundoff(row) > roundoff(other));
  }

  void setRoundoff(int row, double roundoff) {
    if (roundoffRanks == null && roundoff != 0) {
      roundoffRanks = new long[ranks.length];
      Arrays.fill(roundoffRanks, Rank.of(0));
    }
    if (roundoffRanks != null) {
      roundoffRanks[row] = Rank.of(roundoff);
    }
  }

  void swap(Layer other) {
    if (holder == null) {
      holder = new Layer(0);
    }
    holder.take(this);
    take(other);
    other.take(holder);
  }

  private void take(Layer other) {
    size = other.size;
    ranks = other.ranks;
    rewards = other.rewards;
    roundoffRanks = other.roundoffRanks;
    keys = other.keys;
    groups = other.groups;
    parents = other.parents;
    actions = other.actions;
    states = other.states;
  }

  void makeRoomFor(int lines) {
    if (lines > ranks.length) {
      ranks = Arrays.copyOf(ranks, lines);
      rewards = Arrays.copyOf(rewards, lines);
      roundoffRanks = roundoffRanks == null ? null : Arrays.copyOf(roundoffRanks, lines);
      keys = Arrays.copyOf(keys, lines);
      groups = Arrays.copyOf(groups, lines);
      parents = Arrays.copyOf(parents, lines);
      actions = Arrays.copyOf(actions, lines);
      states = Arrays.copyOf(states, lines);
    }
  }
}
