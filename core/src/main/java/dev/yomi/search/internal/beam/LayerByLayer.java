package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Meter;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.LineTree;
import org.jspecify.annotations.Nullable;

/** One beam search, a layer at a time. A subclass says how the layer's children are made. */
abstract class LayerByLayer<S, A extends Action> extends BestLineLoop {
  // An adaptive beam plans to use this much of what is left, since the estimate is rough.
  private static final double PLANNED_SHARE = 0.9;
  private static final int LAYERS_PER_COMPACTION = 24;

  final LineTask<BeamEngine, S, A> task;
  final BeamEngine beam;
  final Selection selection;
  final Candidates candidates;
  final LineTree tree;
  final int maxWidth;

  /** Whether the query asks about each child, through a filter, a goal or a group. */
  final boolean inspecting;

  /** Whether the layer's column of rewards is in use. */
  boolean layerRewarded;

  /** The depth of {@link BeamEngine#layer}, and the node of its first line. */
  int depth;

  int firstNode = LineTree.ROOT;

  /** The best place in the layer that is not known to be dropped. */
  private int bestAlive;

  // The candidates' size and count of offers before the current state's children.
  private int firstOffered;
  private int offersBefore;

  private int compactAt;
  private @Nullable Pace pace;

  // The outcome: the best line's node, its score, and its place in the layer unless it is finished.
  int bestNode = LineTree.ROOT;
  int bestPlace;
  double bestScore;

  LayerByLayer(LineTask<BeamEngine, S, A> task, Meter meter) {
    super(task.root, meter);
    this.task = task;
    this.beam = task.engine;
    this.selection = beam.selection;
    this.candidates = selection.candidates;
    this.inspecting = task.filter != null || task.goal != null || task.group != null;
    this.tree = beam.tree;
    this.maxWidth = beam.width(beam.adaptive || task.progress != null);
  }

  /** Offers the children of the first {@code count} lines, with {@link #endExpansion} for each. */
  abstract void expandLayer(int count);

  /** Called when a new layer has become {@link BeamEngine#layer}. */
  abstract void layerAdded();

  /** Called when the tree's nodes have new numbers. */
  void treeCompacted() {}

  /** Looks at an offered child, for its group and whether it is a goal. */
  abstract void inspect(int line, A action);

  /** The error for a child whose score is NaN. */
  abstract IllegalArgumentException notANumber(A action);

  final Statistics searchLayers() {
    if (task.startsAtGoal()) {
      return statistics(StopReason.GOAL_FOUND, 0);
    }
    selection.distinct = beam.distinct;
    selection.byEquals = beam.distinct && task.lacksKeys();
    candidates.start(task.reward != null);
    selection.groupCap = task.groupCap;
    tree.clear();
    beam.layer.size = 1;
    boolean exhausted = false;
    while (depth < beam.depth && !meter.isStopped() && !exhausted) {
      exhausted = !advance() && !meter.isStopped();
    }
    if (goalAction != null) {
      bestPlace = goalParent;
      bestNode = tree.add(firstNode + goalParent, goalAction);
      bestScore = goalScore;
      return statistics(StopReason.GOAL_FOUND, goalDepth);
    }
    bestPlace = bestAlive < beam.layer.size && !exhausted ? bestAlive : 0;
    bestNode = firstNode + bestPlace;
    bestScore = beam.layer.score(bestPlace);
    if (exhausted
        ? finished != LineTree.ROOT
        : finishedBeats(bestScore, beam.layer.lost(bestPlace))) {
      bestNode = finished;
      bestScore = finishedScore;
    }
    return statistics(exhausted ? StopReason.SPACE_EXHAUSTED : StopReason.DEPTH_REACHED, depth);
  }

  /** Makes the next layer. Returns false if it is empty, was cut short, or holds a goal. */
  private boolean advance() {
    int allowed =
        (beam.adaptive || task.progress != null) && depth > 0 ? affordableWidth() : maxWidth;
    // Only the best line of the last layer matters.
    int width = depth + 1 == beam.depth ? 1 : (int) Math.min(maxWidth, 2L * allowed);
    selection.begin(width, meter);
    candidates.depth = depth;
    expandLayer(Math.min(beam.layer.size, allowed));
    if (depth == 0 && wasDropped()) {
      filterOff = true;
      expandLayer(1);
      filterOff = false;
    }
    if (goalAction != null) {
      return false;
    }
    boolean complete = !meter.isStopped() && selection.select();
    if (!complete && depth == 0) {
      selection.keepOnlyBest();
    }
    if ((!complete && depth > 0) || candidates.size == 0) {
      return false;
    }
    beam.layer.swap(candidates);
    layerRewarded = candidates.rewarded;
    addLayer();
    return complete;
  }

  private int affordableWidth() {
    double layersLeft = beam.depth - depth;
    if (pace != null) {
      layersLeft = Math.min(layersLeft, pace.layersLeft(depth));
    }
    double childrenPerLayer = PLANNED_SHARE * meter.estimateChildrenLeft() / layersLeft;
    Statistics done = statistics(StopReason.DEPTH_REACHED, depth);
    return (int)
        Math.max(1, Math.min(maxWidth, childrenPerLayer * done.expanded() / done.children()));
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

  /** Starts on the children of the line in this place, whose state is at hand. */
  final void beginExpansion(int place, S state) {
    if (candidates.size >= selection.crowdedAt) {
      selection.makeRoom();
    }
    beginExpansion(state);
    candidates.parent = place;
    candidates.parentRewards = layerRewarded ? beam.layer.rewards[place] : 0;
    if (task.progress != null && place == 0) {
      noteProgress(task.progress.applyAsDouble(state), state);
    }
  }

  private void noteProgress(double progress, Object state) {
    if (!Double.isFinite(progress)) {
      throw new IllegalArgumentException("the progress is " + progress + " at " + state);
    }
    pace = pace == null ? new Pace() : pace;
    pace.note(depth, progress);
  }

  /** Returns whether the line just expanded ends the game, and is the best that does. */
  final boolean endExpansion() {
    if (!offered) {
      return depth > 0 && finishParent();
    } else if (candidates.parent == bestAlive && wasDropped()) {
      bestAlive++;
    }
    return false;
  }

  /** Notes that the line being expanded ends the game. Returns whether it is the best that does. */
  final boolean finishParent() {
    int node = firstNode + candidates.parent;
    double score = beam.layer.score(candidates.parent);
    double lost = beam.layer.lost(candidates.parent);
    // Of equal scores the earlier node wins, in whatever order the lines are visited.
    if (node < finished && score == finishedScore && lost == finishedLost) {
      finished = LineTree.ROOT;
    }
    return finish(node, score, lost);
  }

  /** Called before the user's function offers a state's children. */
  final void beginOffers() {
    firstOffered = candidates.size;
    offersBefore = candidates.offers();
    if (inspecting) {
      candidates.cutoff = Double.NEGATIVE_INFINITY;
    }
  }

  /**
   * Pays for the children just offered. Those of a layer that is cut short are never used, except
   * the root's, so unless the query asks about them they need not be looked at.
   */
  @SuppressWarnings("unchecked") // the buffers hold this search's actions
  final void endOffers(S state) {
    int offers = candidates.offers() - offersBefore;
    offered = offers > 0;
    if (candidates.notANumber != null) {
      throw notANumber((A) candidates.notANumber);
    } else if (inspecting || depth == 0) {
      sift(state);
      return;
    }
    passed = offered;
    if (offered) {
      meter.spend(offers);
    }
  }

  @SuppressWarnings("unchecked") // the buffers hold this search's actions
  private void sift(S state) {
    int kept = firstOffered;
    for (int line = firstOffered; line < candidates.size; line++) {
      A action = (A) candidates.actions[line];
      if ((task.filter == null || filterOff || task.filter.test(state, action)) && spendOrForce()) {
        candidates.move(line, kept);
        if (task.goal != null || task.group != null) {
          inspect(kept, action);
        }
        kept++;
      }
    }
    candidates.size = kept;
  }

  /** Notes what the query asks about an offered child, now that it is at hand. */
  final void describe(int line, S child) {
    if (task.group != null) {
      candidates.groups[line] = task.group.applyAsLong(child);
    }
    if (task.goal != null && task.goal.test(child)) {
      reachGoal(
          candidates.parent,
          candidates.actions[line],
          depth + 1,
          candidates.score(line),
          candidates.lost(line));
    }
  }

  final void reachGoal(A action, double evaluation, double rewards) {
    reachGoal(
        candidates.parent,
        action,
        depth + 1,
        evaluation + rewards,
        LostReward.of(evaluation, rewards));
  }

  /** Adds a child that passed the cut-off, and returns its row in the candidates' columns. */
  final int add(A action, double evaluation, double rewards, long key) {
    if (candidates.size == candidates.ranks.length) {
      selection.makeRoom();
    }
    return candidates.add(action, evaluation, rewards, key);
  }
}
