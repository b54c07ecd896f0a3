package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Meter;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.LineTree;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One pass of a beam search: expands the layer, selects the best children as the next layer, and
 * repeats until the depth, a goal, or the end of the budget or of the lines. The survivors' actions
 * go into a {@link LineTree}, from which dead branches are removed now and then.
 */
@SuppressWarnings("unchecked") // the buffers hold this search's actions
abstract class LayerByLayer<S, A extends Action> extends LayerExpansion<S, A> {
  private static final int LAYERS_PER_COMPACTION = 24;

  final LineTree tree;
  int maxWidth;

  /** Only the layer's first, and so best, this many lines are expanded. */
  int linesToExpand;

  /** After how many of the layer's lines {@link #review} is due. */
  int reviewAt;

  /** The state at the end of the best finished line, if the subclass has states. */
  @Nullable Object finishedState;

  @Nullable AdaptiveWidth adaptiveWidth;
  private @Nullable DepthEstimator depthEstimator;
  @Nullable BeamCycleDetector<A> cycles;
  private int compactAt; // twice the tree's size after its last compaction
  boolean exhausted; // whether the pass ran out of lines, or hit its cap

  /** The most lines expanded in a layer that left others out; 0 if none did. */
  int widestFullLayer;

  // Where a greedy pass or a brief second pass ends.
  long childCap = Long.MAX_VALUE;
  int depthCap = Integer.MAX_VALUE;

  LayerByLayer(BeamEngine.Run<S, A> run, Meter meter) {
    super(run, meter);
    this.tree = beam.tree;
    this.maxWidth = beam.width(isAdaptive);
  }

  /** Offers the children of the layer's lines, with {@link #endExpansion} for each. */
  abstract void expandLayer();

  /** Called when a new layer has become {@link BeamEngine#layer}. */
  abstract void layerAdded();

  /** How many lines the layer may expand, in a beam that is neither adaptive nor paced. */
  abstract int affordableWidth();

  /** Called when the tree's nodes have new numbers. */
  void treeCompacted() {}

  /** The state of a line of the layer, or null if the subclass has no states. */
  @Nullable S stateAt(int index) {
    return null;
  }

  /** The same for a child of a line that has been expanded. */
  @Nullable S childAt(int index, A action) {
    return null;
  }

  /** The position at the end of a line that has been expanded; null if time ran out on the way. */
  abstract @Nullable S expandedAt(int index);

  final Statistics statistics() {
    if (goalAction != null || (task.goal != null && expansions == 0)) { // the root may be the goal
      return statistics(StopReason.GOAL_FOUND, goalDepth);
    }
    return statistics(exhausted ? StopReason.SPACE_EXHAUSTED : StopReason.DEPTH_REACHED, depth);
  }

  final boolean isCapped() {
    return beam.lacksDepth && (meter.children() >= childCap || depth >= depthCap);
  }

  final Answer<A> searchLayers() {
    selection.isRepeat = null;
    candidates.start(task.reward != null);
    tree.clear();
    beam.layer.size = 1;
    layerRewarded = false;
    depth = 0;
    firstNode = LineTree.ROOT;
    finished = LineTree.ROOT;
    widestFullLayer = 0;
    depthEstimator = null;
    boolean goesOn = true;
    while (goesOn && depth < beam.depth) {
      goesOn = advance() && !isCapped();
    }
    selection.isRepeat = null;
    exhausted = !goesOn && !meter.isStopped() && goalAction == null;
    return bestAnswer();
  }

  final Answer<A> bestAnswer() {
    if (goalAction != null) {
      List<A> line = tree.lineTo(tree.add(firstNode + goalParent, goalAction));
      return new Answer<>(line, goalScore, childAt(goalParent, (A) goalAction));
    } else if (depth == 0) {
      return rootAnswer();
    }
    int index = bestUndropped < beam.layer.size && !exhausted ? bestUndropped : 0;
    double score = beam.layer.score(index);
    if (cycles != null
        && cycles.bestPrefixWins(
            exhausted ? Double.NEGATIVE_INFINITY : score,
            finished != LineTree.ROOT,
            finishedScore)) {
      return Objects.requireNonNull(cycles.bestAnswer());
    } else if (exhausted
        ? finished != LineTree.ROOT
        : finishedBeats(score, beam.layer.roundoff(index))) {
      return new Answer<>(tree.lineTo(finished), finishedScore, finishedState);
    }
    List<A> line = tree.lineTo(firstNode + index);
    if (cycles != null && cycles.seen != null) {
      BestPrefix prefix = cycles.earlierPrefix(index);
      if (prefix != null && prefix.score() >= score) {
        return prefix.cut(line);
      }
    }
    return new Answer<>(line, score, stateAt(index));
  }

  final Answer<A> rootAnswer() {
    return new Answer<>(List.of(), task.rootScore(), task.root);
  }

  /** Makes the next layer. Returns false if it is empty, was cut short, or holds a goal. */
  private boolean advance() {
    int allowed = planLinesToExpand();
    // Only the best line of the last layer matters.
    int width = depth + 1 == beam.depth ? 1 : (int) Math.min(maxWidth, 2L * allowed);
    selection.begin(width, meter);
    candidates.depth = depth;
    linesToExpand = Math.min(beam.layer.size, allowed);
    if (cycles != null) {
      cycles.beginLayer(linesToExpand);
    }
    expandLayer();
    if (depth == 0 && wasDropped()) {
      filterOff = true;
      expandLayer();
      filterOff = false;
    }
    if (goalAction != null) {
      return false;
    }
    boolean complete = !meter.isStopped() && selection.select();
    if (cycles != null && complete) {
      cycles.endLayer(
          firstNode,
          candidates.size == width ? candidates.score(width - 1) : Double.NEGATIVE_INFINITY);
    }
    if (depth > 0 && (linesToExpand < beam.layer.size || linesToExpand == allowed)) {
      widestFullLayer = Math.max(widestFullLayer, linesToExpand);
    }
    if (candidates.size == 0 || (!complete && !keepsBestOfPartialLayer())) {
      return false;
    }
    addLayer();
    return complete;
  }

  /** Notes how far the layer's best line has come. */
  final void noteProgress(double progress, Object state) {
    if (!Double.isFinite(progress)) {
      throw new IllegalArgumentException("the progress is " + progress + " at " + state);
    }
    depthEstimator = depthEstimator == null ? new DepthEstimator() : depthEstimator;
    depthEstimator.note(depth, progress);
  }

  private int planLinesToExpand() {
    childLimit = Long.MAX_VALUE;
    reviewAt = AdaptiveWidth.NEVER;
    if (adaptiveWidth == null || depth == 0) {
      return isAdaptive ? maxWidth : affordableWidth();
    }
    double layersLeft = beam.depth - depth;
    if (depthEstimator != null) {
      layersLeft = Math.min(layersLeft, depthEstimator.layersLeft(depth));
    }
    double width = adaptiveWidth.plan(layersLeft, expansions);
    childLimit = adaptiveWidth.childLimit;
    reviewAt = adaptiveWidth.reviewAt;
    return (int) Math.max(1, Math.min(maxWidth, width));
  }

  /** Returns how many more lines the layer can afford, after expanding {@code done} of them. */
  final int review(int done) {
    if (adaptiveWidth == null || done >= linesToExpand || isLayerStopped()) {
      return linesToExpand;
    }
    double inAll = adaptiveWidth.review(done);
    reviewAt = adaptiveWidth.reviewAt;
    return (int) Math.max(0, Math.min(linesToExpand, inAll - done));
  }

  /**
   * An unfinished layer counts if it is the first or the last, or if its best line ends the game.
   */
  private boolean keepsBestOfPartialLayer() {
    if (depth == 0 || depth + 1 == beam.depth) {
      selection.keepOnlyBest();
      return true;
    } else if (beam.lacksDepth) {
      selection.keepOnlyBest();
      return candidates.score(0) >= beam.layer.score(0)
          && endsGame(candidates.parents[0], (A) candidates.actions[0]);
    }
    return false;
  }

  private boolean endsGame(int index, A action) {
    S parent = expandedAt(index);
    return parent != null && task.atChild(parent, action, task::actionsOf).isEmpty();
  }

  private void addLayer() {
    Layer layer = beam.layer;
    layer.swap(candidates);
    layerRewarded = candidates.rewarded;
    if (tree.size() > compactAt + (long) LAYERS_PER_COMPACTION * layer.size + 1024) {
      compactTree();
    }
    int parentsFirstNode = firstNode;
    firstNode = tree.size();
    tree.addAll(parentsFirstNode, layer.parents, layer.actions, layer.size);
    depth++;
    bestUndropped = 0;
    layerAdded();
    if (cycles != null) {
      cycles.track(candidates, firstNode); // the swap has left the parents there
    }
  }

  private void compactTree() {
    if (cycles != null) {
      cycles.bestAnswer();
    }
    tree.compact(firstNode, finished);
    firstNode = tree.movedTo(firstNode);
    finished = tree.movedTo(finished);
    treeCompacted();
    compactAt = 2 * tree.size();
  }
}
