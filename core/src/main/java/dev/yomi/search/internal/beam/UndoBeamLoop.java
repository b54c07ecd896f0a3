package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Line;
import dev.yomi.search.Meter;
import dev.yomi.search.Reversible;
import dev.yomi.search.Statistics;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * One beam search over a reversible position. A layer's lines are visited in the order of the tree,
 * so each edge that is still alive is performed and undone once a layer, and the trunk that all
 * lines share is left in place.
 */
final class UndoBeamLoop<P extends Reversible<A>, A extends Action> extends LayerByLayer
    implements Consumer<A>, Loop<Line<A>> {
  private final LineTask<BeamEngine, P, A> task;
  private final P position;
  private final List<A> actions = new ArrayList<>();

  // The nodes from the root to where the position stands now, by depth.
  private int[] path = new int[64];
  private int standsAt;
  private int[] descent = new int[64];

  // The layer's places in the order of the tree, and each place's index in that order.
  private int[] tour = new int[1];
  private int[] tourIndex = new int[1];
  private int[] starts = new int[2];
  private int tourSize = 1;

  UndoBeamLoop(LineTask<BeamEngine, P, A> task, Meter meter) {
    super(task.engine, meter);
    this.task = task;
    this.position = task.root;
  }

  @Override
  public Line<A> run() {
    Statistics statistics;
    try {
      statistics = searchLayers(task.reward != null, task.groupCap);
    } finally {
      while (standsAt > 0) {
        position.undo(tree.<A>action(path[standsAt--]));
      }
    }
    double score = bestNode == LineTree.ROOT ? evaluate(0) : bestScore;
    return Line.of(tree.<A>lineTo(bestNode), score, statistics);
  }

  @Override
  void expandLayer(int count) {
    selection.unorderedParents = count;
    for (int i = 0; i < tourSize && !meter.isStopped(); i++) {
      parentPlace = tour[i];
      if (parentPlace < count && moveTo(firstNode + parentPlace)) {
        parentReward = task.reward == null ? 0 : beam.layer.rewards[parentPlace];
        beginExpansion();
        actions.clear();
        position.forEachAction(this);
        for (int a = 0; a < actions.size() && !meter.isStopped() && spendOrForce(); a++) {
          offer(actions.get(a));
        }
        endExpansion();
      }
    }
  }

  /** Takes the position to a node of the current layer. Returns false if time ran out. */
  private boolean moveTo(int node) {
    int shared = depth;
    for (int at = node; shared > standsAt || path[shared] != at; at = tree.parent(at)) {
      descent[shared--] = at;
    }
    while (standsAt > shared && meter.inTime()) {
      position.undo(tree.<A>action(path[standsAt--]));
    }
    while (standsAt < depth && meter.inTime()) {
      position.perform(tree.<A>action(descent[standsAt + 1]));
      standsAt++;
      path[standsAt] = descent[standsAt];
    }
    return !meter.isStopped();
  }

  @Override
  public void accept(A action) {
    offered = true;
    if (task.filter == null || filterOff || task.filter.test(position, action)) {
      actions.add(action);
    }
  }

  private void offer(A action) {
    position.perform(action);
    try {
      double reward =
          task.reward == null
              ? 0
              : parentReward + task.reward.of(position, action, position, depth);
      double score = evaluate(reward);
      if (score <= selection.cutoff) {
        return;
      }
      int line = add(action, score);
      Layer candidates = selection.candidates;
      candidates.rewards[line] = reward;
      candidates.keys[line] = position.key();
      if (task.group != null) {
        candidates.groups[line] = task.group.applyAsLong(position);
      }
      added(line);
    } finally {
      position.undo(action);
    }
  }

  private double evaluate(double reward) {
    double score = reward + (task.evaluation == null ? 0 : task.evaluation.applyAsDouble(position));
    if (Double.isNaN(score)) {
      throw Require.notANumber(position);
    }
    return score;
  }

  /** Orders the new layer by its parents' order, with a counting sort. */
  @Override
  void layerAdded() {
    Layer layer = beam.layer;
    if (depth == path.length) {
      path = Arrays.copyOf(path, 2 * depth);
      descent = new int[2 * depth];
    }
    if (tour.length < layer.size) {
      tour = new int[2 * layer.size];
      tourIndex = Arrays.copyOf(tourIndex, tour.length);
      starts = new int[tour.length + 1];
    }
    Arrays.fill(starts, 0, tourSize + 1, 0);
    for (int place = 0; place < layer.size; place++) {
      starts[tourIndex[layer.parents[place]] + 1]++;
    }
    for (int i = 1; i < tourSize; i++) {
      starts[i] += starts[i - 1];
    }
    for (int place = 0; place < layer.size; place++) {
      tour[starts[tourIndex[layer.parents[place]]]++] = place;
    }
    tourSize = layer.size;
    for (int i = 0; i < tourSize; i++) {
      tourIndex[tour[i]] = i;
    }
  }

  @Override
  void treeCompacted() {
    for (int i = 1; i <= standsAt; i++) {
      path[i] = tree.movedTo(path[i]);
    }
  }
}
