package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Children;
import dev.yomi.search.Meter;
import dev.yomi.search.internal.LineTree;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Turns the children of one layer of a beam into candidates for the next. */
abstract class LayerExpansion<S, A extends Action> extends BestLineLoop {
  final LineTask<S, A> task;
  final BeamEngine beam;
  final Selection selection;
  final Candidates candidates;
  final LongSupplier nanosLeft;

  /** Whether the query asks about each child, through a filter, a goal or a group. */
  final boolean inspecting;

  /** Whether the budget sets the width. */
  final boolean narrowing;

  /** The meter's count of children at which a narrowing beam's layer ends. */
  long childLimit = Long.MAX_VALUE;

  /** Whether the layer's column of rewards is in use. */
  boolean layerRewarded;

  /** The depth of {@link BeamEngine#layer}, and the node of its first line. */
  int depth;

  int firstNode;

  /** The best place in the layer that is not known to be dropped. */
  int bestAlive;

  long expansions;
  @Nullable Pace pace;

  // The candidates' size and count of offers before the current state's children.
  private int firstOffered;
  private int offersBefore;

  LayerExpansion(BeamEngine.Run<S, A> run, Meter meter) {
    super(run.task().root, meter);
    this.task = run.task();
    this.beam = run.engine();
    this.nanosLeft = run.nanosLeft();
    this.selection = beam.selection;
    this.candidates = selection.candidates;
    this.inspecting = task.filter != null || task.goal != null || task.group != null;
    this.narrowing = beam.adaptive || task.progress != null;
  }

  /** Looks at an offered child, for its group and whether it is a goal. */
  abstract void inspect(int line, A action);

  /** The error for a child whose score is NaN. */
  abstract IllegalArgumentException notANumber(A action);

  /** Whether the layer may make no more children. */
  final boolean isCut() {
    return meter.isStopped() || (narrowing && meter.children() >= childLimit);
  }

  final boolean isTimed() {
    return nanosLeft.getAsLong() != Long.MAX_VALUE;
  }

  /** Starts on the children of the line in this place, whose state is at hand. */
  final void beginExpansion(int place, S state) {
    if (candidates.size >= selection.crowdedAt) {
      selection.makeRoom();
    }
    beginExpansion(state);
    expansions++;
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

  /** Pays for the children just offered. They are looked at only if the query asks about them. */
  @SuppressWarnings("unchecked") // the buffers hold this search's actions
  final void endOffers(BiConsumer<? super S, Children<A>> expander, S state) {
    int offers = candidates.offers() - offersBefore;
    offered = offers > 0;
    if (candidates.notANumber != null) {
      throw notANumber((A) candidates.notANumber);
    } else if (inspecting || depth == 0) {
      sift(state);
      return;
    }
    passed = offered;
    long made = meter.children();
    if (offered && (offers > childLimit - made || !meter.spend(offers))) {
      keepAffordable(expander, state, firstOffered, made, offers);
    }
  }

  /**
   * Keeps those of a state's offers that the plain form would have made before the layer was cut.
   * The cut-off has turned some away, so they are asked for again, unless that could be late.
   *
   * @param firstRow the candidates' size before the offers
   * @param made the meter's count of children before them
   */
  final void keepAffordable(
      BiConsumer<? super S, Children<A>> expander, S state, int firstRow, long made, int offers) {
    if (!meter.isStopped()) {
      meter.spend((int) Math.min(offers, childLimit - made));
    }
    if (!isTimed()) {
      candidates.size = firstRow;
      candidates.cutoff = Double.NEGATIVE_INFINITY;
      expander.accept(state, candidates.asChildren());
      candidates.size = firstRow + (int) (meter.children() - made);
    }
  }

  @SuppressWarnings("unchecked") // the buffers hold this search's actions
  private void sift(S state) {
    int kept = firstOffered;
    for (int line = firstOffered; line < candidates.size && !isCut(); line++) {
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
