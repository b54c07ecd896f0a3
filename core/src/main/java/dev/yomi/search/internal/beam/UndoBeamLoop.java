package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Line;
import dev.yomi.search.Meter;
import dev.yomi.search.Reversible;
import dev.yomi.search.internal.ActionList;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The inner loop of a beam search (see {@link BeamEngine}) over one reversible position. A
 * <i>line</i> is a sequence of actions from the root, and line i of the current layer ends at node
 * {@code firstNode + i} of the tree. The lines are visited in depth-first order (an {@link
 * EulerTour}), so each edge is performed and undone once a layer, and their common prefix stays.
 */
final class UndoBeamLoop<P extends Reversible<A>, A extends Action> extends BeamPasses<P, A>
    implements Loop<Line<A>> {
  private final P position;
  private EulerTour tour = new EulerTour();

  // By depth, up to positionDepth: the nodes that are performed on the position.
  private int[] path = new int[64];
  private int positionDepth;

  // The actions wait here, since the position must not change while it lists them.
  private final ActionList<A> actions = new ActionList<>();

  UndoBeamLoop(BeamEngine.Run<P, A> run, Meter meter) {
    super(run, meter);
    this.position = task.root;
  }

  @Override
  public Line<A> run() {
    Answer<A> answer = searchAndRewind();
    return Line.of(answer.actions(), answer.score(), statistics());
  }

  @Override
  void rewind() {
    walkToRoot();
    tour = new EulerTour();
  }

  private void walkToRoot() {
    while (positionDepth > 0) {
      position.undo(tree.<A>action(path[positionDepth--]));
    }
  }

  @Override
  <T> T atRoot(Supplier<T> work) {
    boolean away = positionDepth > 0;
    walkToRoot();
    T result = work.get();
    if (away) {
      walkToLine(0);
    }
    return result;
  }

  @Override
  BeamPasses<P, A> newSearch(BeamEngine.Run<P, A> run) {
    return new UndoBeamLoop<>(run, meter);
  }

  @Override
  void expandLayer() {
    int leaves = linesToExpand;
    selection.unorderedParents = leaves; // the tour does not visit the best line first
    if (depth > 0) {
      tour.extend(beam.layer, leaves, firstNode);
    }
    // The last layer counts even if it is cut short, so its best line must not come late.
    int firstToVisit = depth > 0 && depth + 1 == beam.depth ? 1 : 0;
    if (firstToVisit > 0 && walkToLine(0)) {
      expand(0);
    }
    for (int leaf = 0, done = 0; leaf < leaves && !isLayerStopped() && walkTo(leaf); leaf++) {
      int index = tour.indices[leaf];
      if (index >= firstToVisit && index < linesToExpand) {
        expand(index);
        if (isAdaptive && ++done == reviewAt) {
          linesToExpand = Math.max(1, review(done)); // fit the width to the budget left
        }
      }
    }
  }

  /** Takes the position to any line of the layer. Returns false if time ran out. */
  private boolean walkToLine(int index) {
    int[] nodes = new int[depth + 1];
    int fork = depth; // falls to the depth of the last node shared with the current path
    for (int node = firstNode + index; fork > positionDepth || path[fork] != node; fork--) {
      nodes[fork] = node;
      node = tree.parent(node);
    }
    while (positionDepth > fork && (meter.inTime() || !isTimed())) {
      position.undo(tree.<A>action(path[positionDepth--]));
    }
    while (positionDepth < depth && (meter.inTime() || !isTimed())) {
      position.perform(tree.<A>action(nodes[positionDepth + 1]));
      positionDepth++;
      path[positionDepth] = nodes[positionDepth];
    }
    return path[positionDepth] == firstNode + index;
  }

  /** Takes the position to a leaf of the tour, from the one before. False if time ran out. */
  @SuppressWarnings("unchecked") // the tree holds this search's actions
  private boolean walkTo(int leaf) {
    int[] nodes = tour.nodes;
    int next = tour.segmentEnds[leaf]; // nodes[next..end) lead from the fork to the leaf
    int end = tour.segmentEnds[leaf + 1];
    int fork = depth - (end - next); // the depth at which the two leaves' lines part
    // The last layer's last line may share more with this layer's first than all lines do.
    for (; leaf == 0 && fork < positionDepth && path[fork + 1] == nodes[next]; next++) {
      fork++;
    }
    Object[] moves = tree.actions();
    int[] performed = path;
    Meter meter = this.meter;
    P board = position;
    int at = positionDepth;
    try {
      while (at > fork && meter.inTime()) {
        board.undo((A) moves[performed[at--]]);
      }
      for (; next < end && meter.inTime(); next++) {
        int node = nodes[next];
        board.perform((A) moves[node]);
        performed[++at] = node;
      }
    } finally {
      positionDepth = at;
    }
    return !meter.isStopped();
  }

  private void expand(int index) {
    beginExpansion(index, position);
    if (task.progress != null && index == 0) {
      noteProgress(task.progress.applyAsDouble(position), position);
    }
    if (task.expander == null) {
      tryActions();
    } else {
      beginOffers();
      task.expander.accept(position, candidates.asChildren());
      endOffers(task.expander, position);
    }
    endExpansion(position);
  }

  private void tryActions() {
    actions.size = 0;
    position.forEachAction(actions);
    offered = actions.size > 0;
    for (int i = 0; i < actions.size && !isLayerStopped(); i++) {
      A action = actions.get(i);
      if ((task.filter == null || filterOff || task.filter.test(position, action))
          && spendOrForce()) {
        position.perform(action);
        try {
          consider(action);
        } finally {
          position.undo(action);
        }
      }
    }
  }

  /** Scores the position after this action. The reward gets it as both parent and child. */
  private void consider(A action) {
    double rewards =
        task.reward == null
            ? 0
            : candidates.parentRewards + task.reward.of(position, action, position, depth);
    double value = task.evaluation == null ? 0 : task.evaluation.applyAsDouble(position);
    if (Double.isNaN(value + rewards)) {
      throw Require.notANumber(position);
    } else if (task.goal != null && task.goal.test(position)) {
      reachGoal(action, value, rewards);
    }
    if (value + rewards < candidates.cutoff) {
      return;
    }
    int row = add(action, value, rewards, position.key());
    if (task.group != null) {
      candidates.groups[row] = task.group.applyAsLong(position);
    }
  }

  @Override
  void inspect(int row, A action) {
    position.perform(action);
    try {
      recordChild(row, position);
    } finally {
      position.undo(action);
    }
  }

  @Override
  IllegalArgumentException notANumber(A action) {
    position.perform(action);
    try {
      return Require.notANumber(position);
    } finally {
      position.undo(action);
    }
  }

  @Override
  @Nullable P expandedAt(int index) {
    return walkToLine(index) ? position : null;
  }

  @Override
  void layerAdded() {
    if (depth == path.length) {
      path = Arrays.copyOf(path, 2 * depth);
    }
  }

  @Override
  void treeCompacted() {
    tour.renumber(tree);
    for (int i = 1; i <= positionDepth; i++) {
      path[i] = tree.movedTo(path[i]);
    }
  }
}
