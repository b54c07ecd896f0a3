package dev.yomi.search.internal.beam;

import dev.yomi.search.Meter;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Rank;

/** One beam search, a layer at a time. A subclass says how the layer's children are made. */
abstract class LayerByLayer extends BestLineLoop {
  // An adaptive beam plans to use this much of what is left, since the estimate is rough.
  private static final double PLANNED_SHARE = 0.9;
  private static final int LAYERS_PER_COMPACTION = 24;

  final BeamEngine beam;
  final Selection selection;
  final LineTree tree;

  /** The depth of {@link BeamEngine#layer}, and the node of its first line. */
  int depth;

  int firstNode = LineTree.ROOT;

  /** The line being expanded: its place in the layer, and the sum of its rewards. */
  int parentPlace;

  double parentReward;

  /** The best place in the layer that is not known to be dropped. */
  private int bestAlive;

  private int compactAt;

  // The outcome: the best line's node, its score, and its place in the layer unless it is finished.
  int bestNode;
  int bestPlace;
  double bestScore;

  LayerByLayer(BeamEngine beam, Meter meter) {
    super(meter);
    this.beam = beam;
    this.selection = beam.selection;
    this.tree = beam.tree;
  }

  /** Offers the children of the first {@code count} lines, with {@link #endExpansion} for each. */
  abstract void expandLayer(int count);

  /** Called when a new layer has become {@link BeamEngine#layer}. */
  abstract void layerAdded();

  /** Called when the tree's nodes have new numbers. */
  void treeCompacted() {}

  final Statistics searchLayers(boolean rewarded, int groupCap) {
    selection.distinct = beam.distinct;
    selection.rewarded = rewarded;
    selection.groupCap = groupCap;
    tree.clear();
    beam.layer.size = 1;
    beam.layer.rewards[0] = 0;
    boolean exhausted = false;
    while (depth < beam.depth && !meter.isStopped() && !exhausted) {
      exhausted = !advance() && !meter.isStopped();
    }
    bestPlace = bestAlive < beam.layer.size && !exhausted ? bestAlive : 0;
    bestNode = firstNode + bestPlace;
    bestScore = beam.layer.score(bestPlace);
    if (finishedBeats(exhausted ? Double.NEGATIVE_INFINITY : bestScore)) {
      bestNode = finished;
      bestScore = finishedScore;
    }
    return statistics(exhausted ? StopReason.SPACE_EXHAUSTED : StopReason.DEPTH_REACHED, depth);
  }

  /** Makes the next layer. Returns false if it is empty or was cut short. */
  private boolean advance() {
    int allowed = beam.adaptive && depth > 0 ? affordableWidth() : beam.width;
    // Only the best line of the last layer matters.
    int width = depth + 1 == beam.depth ? 1 : (int) Math.min(beam.width, 2L * allowed);
    selection.begin(width, meter);
    expandLayer(Math.min(beam.layer.size, allowed));
    if (depth == 0 && wasDropped()) {
      filterOff = true;
      expandLayer(1);
      filterOff = false;
    }
    boolean complete = !meter.isStopped() && selection.select();
    if (!complete && depth == 0) {
      selection.keepOnlyBest();
    }
    Layer survivors = selection.candidates;
    if ((!complete && depth > 0) || survivors.size == 0) {
      return false;
    }
    selection.candidates = beam.layer; // free for the next layer
    beam.layer = survivors;
    addLayer();
    return complete;
  }

  private int affordableWidth() {
    double childrenPerLayer = PLANNED_SHARE * meter.estimateChildrenLeft() / (beam.depth - depth);
    Statistics done = statistics(StopReason.DEPTH_REACHED, depth);
    double lines = childrenPerLayer * done.expanded() / done.children();
    return (int) Math.max(1, Math.min(beam.width, lines));
  }

  private void addLayer() {
    Layer layer = beam.layer;
    if (tree.size() > compactAt + (long) LAYERS_PER_COMPACTION * layer.size + 1024) {
      tree.compact(firstNode, finished);
      firstNode = tree.movedTo(firstNode);
      finished = tree.movedTo(finished);
      treeCompacted();
      compactAt = 2 * tree.size();
    }
    int parentsFirstNode = firstNode;
    firstNode = tree.size();
    tree.addAll(parentsFirstNode, layer.parents, layer.actions, layer.size);
    depth++;
    bestAlive = 0;
    layerAdded();
  }

  /** Returns whether the line just expanded ends the game, and is the best that does. */
  final boolean endExpansion() {
    if (!offered) {
      int node = firstNode + parentPlace;
      double score = beam.layer.score(parentPlace);
      // Of equal scores the earlier node wins, in whatever order the lines are visited.
      if (finished != LineTree.ROOT && score == finishedScore && node < finished) {
        finished = LineTree.ROOT;
      }
      return depth > 0 && finish(node, score);
    } else if (parentPlace == bestAlive && wasDropped()) {
      bestAlive++;
    }
    return false;
  }

  /** Adds a candidate that passed the cut-off, and returns its row in the candidates' columns. */
  final int add(Object action, double score) {
    Layer candidates = selection.candidates;
    int line = candidates.size++;
    candidates.ranks[line] = Rank.of(score);
    candidates.parents[line] = parentPlace;
    candidates.actions[line] = action;
    return line;
  }

  /** Follows {@link #add}, once the other columns are filled in. */
  final void added(int line) {
    if (line + 1 == selection.fullAt) {
      selection.makeRoom();
    }
  }
}
