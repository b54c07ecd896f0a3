package dev.yomi.search;

/** One beam search, a layer at a time. A subclass says how the layer's children are made. */
abstract class BeamWalk extends LineWalk {
  // An adaptive beam plans to use this much of what is left, since the estimate is rough.
  private static final double PLANNED_SHARE = 0.9;
  private static final int LAYERS_A_COMPACTION = 24;

  final Beam beam;
  final Selection selection;
  final Trail trail;

  /** The depth of {@link Beam#layer}, and the node of its first line. */
  int depth;

  int firstNode = Trail.ROOT;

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

  BeamWalk(Beam beam) {
    this.beam = beam;
    this.selection = beam.selection;
    this.trail = beam.trail;
  }

  /** Offers the children of the first {@code count} lines, with {@link #endExpansion} for each. */
  abstract void expandLayer(int count);

  /** Called when a new layer has become {@link Beam#layer}. */
  abstract void layerAdded();

  /** Called when the trail's nodes have new numbers. */
  void trailCompacted() {}

  final Statistics run(Budget allowance, boolean rewarded, int groupCap) {
    budget =
        beam.adaptive ? allowance.share(1) : allowance.forNewWork(); // a share keeps its own pace
    selection.distinct = beam.distinct;
    selection.rewarded = rewarded;
    selection.groupCap = groupCap;
    trail.clear();
    beam.layer.size = 1;
    beam.layer.rewards[0] = 0;
    boolean exhausted = false;
    while (depth < beam.depth && stopped == null && !exhausted) {
      exhausted = !advance() && stopped == null;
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
    selection.begin(width, budget);
    expandLayer(Math.min(beam.layer.size, allowed));
    if (depth == 0 && wasDropped()) {
      filterOff = true;
      expandLayer(1);
      filterOff = false;
    }
    boolean complete = stopped == null && selection.select();
    if (!complete && stopped == null) {
      stopped = budget.stopReason();
    }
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
    double childrenALayer = PLANNED_SHARE * budget.estimateChildrenLeft() / (beam.depth - depth);
    return (int) Math.max(1, Math.min(beam.width, childrenALayer * expanded / children));
  }

  private void addLayer() {
    Layer layer = beam.layer;
    if (trail.size() > compactAt + (long) LAYERS_A_COMPACTION * layer.size + 1024) {
      trail.compact(firstNode, finished);
      firstNode = trail.movedTo(firstNode);
      finished = trail.movedTo(finished);
      trailCompacted();
      compactAt = 2 * trail.size();
    }
    int parentsFirstNode = firstNode;
    firstNode = trail.size();
    trail.addAll(parentsFirstNode, layer.parents, layer.actions, layer.size);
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
      if (finished != Trail.ROOT && score == finishedScore && node < finished) {
        finished = Trail.ROOT;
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
    if (line + 1 == selection.fullAt && !selection.makeRoom()) {
      stopped = budget.stopReason();
    }
  }
}
