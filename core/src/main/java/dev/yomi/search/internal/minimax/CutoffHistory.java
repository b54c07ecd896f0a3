package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The solver's killer and history heuristics: actions that caused cut-offs are tried first. */
final class CutoffHistory {
  // A ply is costly if a position there has recently taken this many children for each action.
  private static final int COSTLY_CHILDREN_PER_ACTION = 3;
  private static final int SMALL_SUBTREE = 10;
  // Until a ply has been seen, its subtrees are taken to be large enough for every care.
  private static final int UNKNOWN_SUBTREE = 64;
  private static final int MAX_ACTIONS = 1 << 12;

  /** By ply, the action that last caused a cut-off. */
  final Action[] killers;

  private final double[] childrenByPly; // a moving average of the subtree size at each ply

  /** By action: the total size of the large subtrees in which it caused a cut-off. */
  private final Map<Action, Double> weights = new HashMap<>();

  CutoffHistory(int plies) {
    killers = new Action[plies];
    childrenByPly = new double[plies + 1];
    Arrays.fill(childrenByPly, UNKNOWN_SUBTREE);
  }

  /** Whether ordering a position with care is likely to repay the effort. */
  boolean isCostly(int ply, int actions) {
    return actions > 1 && childrenByPly[ply] > COSTLY_CHILDREN_PER_ACTION * actions;
  }

  /** Whether the subtrees at a ply are too small to repay a table or an ordering. */
  boolean isNearLeaves(int ply) {
    return childrenByPly[ply] < SMALL_SUBTREE;
  }

  void noteChildren(int ply, long children) {
    childrenByPly[ply] += (children - childrenByPly[ply]) / 16;
  }

  void noteCutoff(int ply, int actions, Action action) {
    killers[ply] = action;
    if (isCostly(ply, actions) && weights.size() < MAX_ACTIONS) {
      weights.merge(action, childrenByPly[ply], Double::sum);
    }
  }

  /** From 0 to below 0.5, and higher for an action that has cut off more work. */
  double priority(Action action) {
    double weight = weights.getOrDefault(action, 0.0);
    return 0.5 - 1 / (3 + weight);
  }
}
