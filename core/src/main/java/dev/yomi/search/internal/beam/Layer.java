package dev.yomi.search.internal.beam;

import dev.yomi.search.internal.Rank;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lines of one depth of a beam, a column for each thing known about them. */
class Layer {
  int size;

  /** Scores as {@link Rank} encodes them. */
  long[] ranks;

  double[] rewards;

  /** Each line's {@link LostReward} as a rank; null while no line has lost any. */
  long @Nullable [] lostRanks;

  long[] keys;
  long[] groups;

  /** Places in the layer before. */
  int[] parents;

  Object[] actions;

  /** Only states that are compared by {@code equals} are kept; the others are built again. */
  Object[] states;

  Layer(int room) {
    ranks = new long[room];
    rewards = new double[room];
    keys = new long[room];
    groups = new long[room];
    parents = new int[room];
    actions = new Object[room];
    states = new Object[room];
  }

  double score(int line) {
    return Rank.toScore(ranks[line]);
  }

  double lost(int line) {
    return lostRanks == null ? 0 : Rank.toScore(lostRanks[line]);
  }

  boolean beats(int line, int other) {
    return ranks[line] < ranks[other] || (ranks[line] == ranks[other] && lost(line) > lost(other));
  }

  void setLost(int line, double lost) {
    if (lostRanks == null && lost != 0) {
      lostRanks = new long[ranks.length];
      Arrays.fill(lostRanks, Rank.of(0));
    }
    if (lostRanks != null) {
      lostRanks[line] = Rank.of(lost);
    }
  }

  /** Exchanges all lines with another layer. */
  void swap(Layer other) {
    Layer mine = new Layer(0);
    mine.take(this);
    take(other);
    other.take(mine);
  }

  private void take(Layer other) {
    size = other.size;
    ranks = other.ranks;
    rewards = other.rewards;
    lostRanks = other.lostRanks;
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
      lostRanks = lostRanks == null ? null : Arrays.copyOf(lostRanks, lines);
      keys = Arrays.copyOf(keys, lines);
      groups = Arrays.copyOf(groups, lines);
      parents = Arrays.copyOf(parents, lines);
      actions = Arrays.copyOf(actions, lines);
      states = Arrays.copyOf(states, lines);
    }
  }
}
