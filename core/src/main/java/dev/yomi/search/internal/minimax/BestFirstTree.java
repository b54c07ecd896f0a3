package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;

/**
 * The nodes of best-first minimax, in arrays. The root is node 0, a node's children stand side by
 * side, and every value is for the root's player.
 */
final class BestFirstTree {
  final double[] values;
  final boolean[] exact;
  final int[] parents;
  final Object[] actions;
  final Object[] states;
  int depth;

  private final int[] firsts;
  private final int[] counts;
  // How many leaves were expanded at or below a node.
  private final int[] visits;
  private final double[] odds;
  // Who moves: 1 for the root's player, -1 for another, and 0 for chance.
  private final byte[] sides;
  private final double exploration;
  private int size;

  BestFirstTree(int capacity, double exploration) {
    this.exploration = exploration;
    values = new double[capacity];
    exact = new boolean[capacity];
    parents = new int[capacity];
    actions = new Object[capacity];
    states = new Object[capacity];
    firsts = new int[capacity];
    counts = new int[capacity];
    visits = new int[capacity];
    odds = new double[capacity];
    sides = new byte[capacity];
  }

  void clear(double rootValue) {
    Arrays.fill(states, 0, size, null);
    size = 0;
    depth = 0;
    add(-1, this, rootValue, 1, false);
  }

  boolean isFull() {
    return size == values.length;
  }

  void add(int parent, Object action, double value, double weight, boolean isExact) {
    parents[size] = parent;
    actions[size] = action;
    values[size] = value;
    odds[size] = weight;
    exact[size] = isExact;
    counts[size] = 0;
    visits[size++] = 0;
  }

  /** Makes the nodes added last the children of this one. */
  void adopt(int node, int children, int side) {
    firsts[node] = size - children;
    counts[node] = children;
    sides[node] = (byte) side;
  }

  /** The leaf to expand next. The root must be expanded, and not exact. */
  int select() {
    int node = 0;
    while (counts[node] > 0) {
      node = mostUrgentChild(node);
    }
    return node;
  }

  private int mostUrgentChild(int node) {
    // The logarithm is taken from the count's bits, which is the same on every machine.
    double bonus = exploration * Math.sqrt(0.7 * (32 - Integer.numberOfLeadingZeros(visits[node])));
    int best = -1;
    double highest = 0;
    for (int child = firsts[node], end = child + counts[node]; child < end; child++) {
      double urgency =
          sides[node] == 0
              ? odds[child] / (visits[child] + 1.0)
              : sides[node] * values[child] + bonus / Math.sqrt(visits[child] + 1);
      if (!exact[child] && (best < 0 || urgency > highest)) {
        best = child;
        highest = urgency;
      }
    }
    return best;
  }

  /** Brings a node that was just expanded, and those above it, up to date. */
  void backUp(int node, DoublePredicate decisive) {
    int steps = counts[node] > 0 ? 0 : -1;
    for (boolean changed = true; node >= 0; node = parents[node], steps++) {
      visits[node]++;
      if (changed) {
        double before = values[node];
        exact[node] = gather(node) || decisive.test(values[node]);
        changed = exact[node] || values[node] != before;
      }
    }
    depth = Math.max(depth, steps);
  }

  /** Sets a node's value from its children, and returns whether all of theirs are exact. */
  private boolean gather(int node) {
    boolean allExact = true;
    double best = Double.NEGATIVE_INFINITY;
    double sum = 0;
    double allOdds = 0;
    for (int child = firsts[node], end = child + counts[node]; child < end; child++) {
      allExact &= exact[child];
      best = Math.max(best, sides[node] * values[child]);
      sum += odds[child] * values[child];
      allOdds += odds[child];
    }
    if (counts[node] > 0) {
      values[node] = sides[node] == 0 ? sum / allOdds : sides[node] * best;
    }
    if (Double.isNaN(values[node])) {
      throw new IllegalArgumentException(
          "chance leads to both infinities, whose mean is NaN, from " + states[node]);
    }
    return allExact;
  }

  /**
   * The result of the search.
   *
   * @param unvalued the line to give if none of the root's actions was valued
   */
  @SuppressWarnings("unchecked")
  <A extends Action> Decision<A> decision(List<A> unvalued, Statistics statistics) {
    List<A> line = new ArrayList<>(counts[0] == 0 ? unvalued : List.of());
    for (int node = 0; counts[node] > 0 && sides[node] != 0; ) {
      node = ranked(node).get(0);
      line.add((A) actions[node]);
    }
    List<Decision.Candidate<A>> candidates = new ArrayList<>();
    for (int child : ranked(0)) {
      candidates.add(Decision.Candidate.of((A) actions[child], values[child], visits[child]));
    }
    return Decision.of(line, values[0], candidates, statistics);
  }

  /** A node's children, the best for its mover first. Of equals, the one searched most leads. */
  private List<Integer> ranked(int node) {
    List<Integer> children = new ArrayList<>();
    for (int child = 0; child < counts[node]; child++) {
      children.add(firsts[node] + child);
    }
    children.sort(
        (a, b) ->
            values[a] == values[b]
                ? visits[b] - visits[a]
                : sides[node] * Double.compare(values[b], values[a]));
    return children;
  }
}
