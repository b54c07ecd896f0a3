package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.TreeGrowth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of best-first minimax, in arrays. The root is node 0, a node's children stand side by
 * side, and every value is for the root's player.
 *
 * <p>How a subtree grows depends on that subtree alone. So the next turn's search finds again the
 * win that this one found, two plies nearer, and a win is not put off where positions repeat.
 */
final class BestFirstTree {
  // The arrays below, and a small action.
  private static final int BYTES_PER_NODE = 64;
  private static final double EXPLORATION_PER_CHANGE = 0.375;
  private static final int UNFINISHED = 1 << 30;

  double[] values = {};
  boolean[] exact = {};
  int[] parents = {};
  Object[] actions = {};
  @Nullable Object[] states = {};
  int depth;

  /** The least value at which the root's player would like the game to end. */
  double leastGain;

  /** Whether a line was left unsearched for its length, so that "exact" may not be. */
  boolean cutShort;

  private int[] firsts = {};
  private int[] counts = {};
  // How many leaves were expanded at or below a node.
  private int[] visits = {};
  // The probability of an outcome of chance.
  private double[] odds = {};
  // Who moves: 1 for the root's player, -1 for another, and 0 for chance.
  private byte[] sides = {};
  // The plies in which the side that gains by a node's value can force an end that is worth it.
  private int[] pliesToEnd = {};
  // By how much one ply typically changes the payoff at or below a node, or 0 if it never has. It
  // is the mean of those changes' bits as doubles, which is nearly their geometric mean.
  private float[] typicalChanges = {};

  private final TreeGrowth growth;
  private final double exploration;
  private int size;

  /** Takes UCB1's constant in the payoff's units, or NaN to follow the payoffs seen. */
  BestFirstTree(int treeSize, double exploration) {
    this.exploration = exploration;
    growth = new TreeGrowth(treeSize, BYTES_PER_NODE);
    allocate();
  }

  private void allocate() {
    int capacity = growth.capacity;
    if (capacity > values.length) {
      values = Arrays.copyOf(values, capacity);
      exact = Arrays.copyOf(exact, capacity);
      parents = Arrays.copyOf(parents, capacity);
      actions = Arrays.copyOf(actions, capacity);
      states = Arrays.copyOf(states, capacity);
      firsts = Arrays.copyOf(firsts, capacity);
      counts = Arrays.copyOf(counts, capacity);
      visits = Arrays.copyOf(visits, capacity);
      odds = Arrays.copyOf(odds, capacity);
      sides = Arrays.copyOf(sides, capacity);
      pliesToEnd = Arrays.copyOf(pliesToEnd, capacity);
      typicalChanges = Arrays.copyOf(typicalChanges, capacity);
    }
  }

  void clear(double rootPayoff) {
    Arrays.fill(states, 0, size, null);
    growth.restart(0);
    leastGain = rootPayoff > 0 ? rootPayoff : Math.nextUp(rootPayoff);
    size = 0;
    depth = 0;
    cutShort = false;
    add(-1, this, rootPayoff, 1, false);
  }

  /** Makes room for one more node, or stops the search. */
  void reserve(Meter meter) {
    if (size == growth.capacity) {
      if (growth.grow(values.length, meter)) {
        allocate();
      } else {
        meter.stop(growth.lacksTime ? StopReason.BUDGET_SPENT : StopReason.MEMORY_LIMIT);
      }
    }
  }

  void add(int parent, Object action, double value, double weight, boolean isExact) {
    parents[size] = parent;
    actions[size] = action;
    values[size] = value;
    odds[size] = weight;
    exact[size] = isExact;
    pliesToEnd[size] = isExact ? 0 : UNFINISHED;
    typicalChanges[size] = 0;
    counts[size] = 0;
    visits[size++] = 0;
  }

  /** Makes the nodes added last the children of this one. */
  void adopt(int node, int children, int side) {
    firsts[node] = size - children;
    counts[node] = children;
    sides[node] = (byte) side;
    if (side == 0 && children > 0) {
      double largest = Arrays.stream(odds, firsts[node], size).reduce(0, Math::max);
      double total = Arrays.stream(odds, firsts[node], size).map(odd -> odd / largest).sum();
      for (int child = firsts[node]; child < size; child++) {
        odds[child] = odds[child] / largest / total;
      }
    }
  }

  /**
   * The leaf to expand next. The root must be expanded, and not exact. Each step walks its whole
   * line, so a leaf that lies too deep is closed instead, and -1 is returned.
   */
  int select(DoublePredicate decisive) {
    int node = 0;
    for (int ply = 1; counts[node] > 0; ply++) {
      node = mostUrgentChild(node);
      if (ply > MinimaxEngine.DEEPEST) {
        cutShort = true;
        exact[node] = true;
        backUp(parents[node], decisive);
        return -1;
      }
    }
    return node;
  }

  private int mostUrgentChild(int node) {
    double constant =
        Double.isNaN(exploration)
            ? Math.min(Double.longBitsToDouble((long) typicalChanges[node]), 0x1p1000)
                * EXPLORATION_PER_CHANGE
            : exploration;
    // The logarithm is taken from the count's bits, which is the same on every machine.
    double bonus = constant * Math.sqrt(0.7 * (32 - Integer.numberOfLeadingZeros(visits[node])));
    int best = -1;
    double highest = 0;
    for (int child = firsts[node], end = child + counts[node]; child < end; child++) {
      double urgency =
          sides[node] == 0
              ? odds[child] / (visits[child] + 1.0)
              : sides[node] * values[child] + bonus / Math.sqrt(visits[child] + 1);
      if (!exact[child]
          && (best < 0
              || urgency > highest
              || (urgency == highest && visits[child] < visits[best]))) {
        best = child;
        highest = urgency;
      }
    }
    return best;
  }

  /** Brings a node that was just expanded, and those above it, up to date. */
  void backUp(int node, DoublePredicate decisive) {
    int steps = counts[node] > 0 ? 0 : -1;
    float change = Double.doubleToRawLongBits(spreadAt(node));
    for (boolean changed = true; node >= 0; node = parents[node], steps++) {
      visits[node]++;
      if (change > 0) {
        float mean = typicalChanges[node];
        typicalChanges[node] = mean == 0 ? change : mean + (change - mean) / visits[node];
      }
      if (changed) {
        double value = values[node];
        int plies = pliesToEnd[node];
        values[node] = counts[node] == 0 ? value : sides[node] == 0 ? mean(node) : minimax(node);
        updateProof(node, decisive);
        changed = exact[node] || values[node] != value || pliesToEnd[node] != plies;
      }
    }
    depth = Math.max(depth, steps);
  }

  /** The range of the payoffs of a leaf and its new children, or 0 if that is not finite. */
  private double spreadAt(int node) {
    double least = values[node];
    double most = least;
    for (int child = firsts[node], end = child + counts[node]; child < end; child++) {
      least = Math.min(least, values[child]);
      most = Math.max(most, values[child]);
    }
    return Double.isFinite(most - least) ? most - least : 0;
  }

  private double minimax(int node) {
    double best = Double.NEGATIVE_INFINITY;
    for (int child = firsts[node], end = child + counts[node]; child < end; child++) {
      best = Math.max(best, sides[node] * values[child]);
    }
    return sides[node] * best;
  }

  private double mean(int node) {
    double mean = 0;
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (int child = firsts[node], end = child + counts[node]; child < end; child++) {
      mean += odds[child] * values[child];
      least = Math.min(least, values[child]);
      most = Math.max(most, values[child]);
    }
    if (Double.isNaN(mean)) {
      throw new IllegalArgumentException(
          "chance leads to both infinities, whose mean is NaN, from "
              + (states[node] == null ? actions[node] : states[node]));
    }
    // Rounding must not make a sure win less than a win, nor a huge payoff infinite.
    return Math.max(least, Math.min(most, mean));
  }

  /** Sets whether a node's value is exact, and how far off its end is. */
  private void updateProof(int node, DoublePredicate decisive) {
    boolean allExact = true;
    boolean bestExact = false;
    int quickest = UNFINISHED;
    int slowest = -1;
    for (int child = firsts[node], end = child + counts[node]; child < end; child++) {
      allExact &= exact[child];
      slowest = Math.max(slowest, pliesToEnd[child]);
      if (values[child] == values[node]) {
        bestExact |= exact[child];
        quickest = Math.min(quickest, pliesToEnd[child]);
      }
    }
    exact[node] = allExact || (bestExact && sides[node] != 0 && decisive.test(values[node]));
    int plies = counts[node] > 0 && moverGains(node) ? quickest : slowest;
    pliesToEnd[node] = Math.min(UNFINISHED, plies + 1);
  }

  /** Whether the mover would like the game to end at the node's value, rather than play on. */
  private boolean moverGains(int node) {
    return sides[node] == (values[node] >= leastGain ? 1 : -1);
  }

  /** Puts first an action of the root that is sure of this value, which no other is above. */
  void takeWin(int action, double value) {
    values[0] = value;
    values[firsts[0] + action] = value;
    pliesToEnd[firsts[0] + action] = -1;
  }

  @SuppressWarnings("unchecked") // one kind of action a search
  <A extends Action> List<A> principalVariation() {
    List<A> line = new ArrayList<>();
    for (int node = 0; counts[node] > 0 && sides[node] != 0; ) {
      node = ranked(node).get(0);
      line.add((A) actions[node]);
    }
    return line;
  }

  @SuppressWarnings("unchecked") // one kind of action a search
  <A extends Action> List<Decision.Candidate<A>> candidates() {
    List<Decision.Candidate<A>> candidates = new ArrayList<>();
    for (int child : ranked(0)) {
      candidates.add(Decision.Candidate.of((A) actions[child], values[child], visits[child]));
    }
    return candidates;
  }

  /**
   * A node's children, the best for its mover first. Of equals, the quickest win or the slowest
   * loss leads, and then the one searched most.
   */
  private List<Integer> ranked(int node) {
    List<Integer> children = new ArrayList<>();
    for (int child = 0; child < counts[node]; child++) {
      children.add(firsts[node] + child);
    }
    int haste = moverGains(node) ? 1 : -1;
    children.sort(
        (a, b) -> {
          if (values[a] != values[b]) {
            return sides[node] * Double.compare(values[b], values[a]);
          }
          int sooner = haste * (pliesToEnd[a] - pliesToEnd[b]);
          return sooner != 0 ? sooner : visits[b] - visits[a];
        });
    return children;
  }
}
