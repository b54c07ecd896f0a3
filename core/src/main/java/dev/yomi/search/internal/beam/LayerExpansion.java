package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Children;
import dev.yomi.search.Meter;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Roundoff;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;

/**
 * Turns the children of one layer of a beam into candidates for the next. Children come one by one
 * from {@code forEachAction}, or as <i>offers</i> from the user's {@code expanding} function, which
 * scores them without building them. Both must give the same candidates.
 */
@SuppressWarnings("unchecked") // the buffers hold this search's actions
abstract class LayerExpansion<S, A extends Action> extends BestLineLoop {
  final LineTask<S, A> task;
  final BeamEngine beam;
  final Selection selection;
  final Candidates candidates;
  final LongSupplier nanosLeft;

  /** Whether the query asks about each child, through a filter, a goal or a group. */
  final boolean inspectsChildren;

  /** Whether the budget sets the width. */
  final boolean isAdaptive;

  /** The meter's count of children at which an adaptive beam's layer ends. */
  long childLimit = Long.MAX_VALUE;

  /** Whether the layer's column of rewards is in use. */
  boolean layerRewarded;

  /** The depth of {@link BeamEngine#layer}, and the node of its first line. */
  int depth;

  int firstNode;

  /** The index of the layer's best line that the filter has not left without actions. */
  int bestUndropped;

  long expansions;

  // The candidates' size and count of offers before the current state's children.
  private int firstOffered;
  private int offersBefore;
  private int describedBefore;

  LayerExpansion(BeamEngine.Run<S, A> run, Meter meter) {
    super(run.task().root, meter);
    this.task = run.task();
    this.beam = run.engine();
    this.nanosLeft = run.nanosLeft();
    this.selection = beam.selection;
    this.candidates = selection.candidates;
    this.inspectsChildren = task.filter != null || task.goal != null || task.group != null;
    this.isAdaptive = beam.adaptive || task.progress != null;
  }

  /** Looks at an offered child, for its group and whether it is a goal. */
  abstract void inspect(int row, A action);

  abstract IllegalArgumentException notANumber(A action);

  /** Whether the layer may make no more children. */
  final boolean isLayerStopped() {
    return meter.isStopped() || (isAdaptive && meter.children() >= childLimit);
  }

  final boolean isTimed() {
    return nanosLeft.getAsLong() != Long.MAX_VALUE;
  }

  /** Starts expanding the line at this index of the layer. */
  final void beginExpansion(int index, S state) {
    if (candidates.size >= selection.makeRoomAt) {
      selection.makeRoom();
    }
    beginExpansion(state);
    expansions++;
    candidates.parent = index;
    candidates.parentRewards = layerRewarded ? beam.layer.rewards[index] : 0;
  }

  /** Returns whether the line just expanded ends the game, and is the best that does. */
  final boolean endExpansion(S state) {
    if (!offered) {
      return depth > 0 && finishParent(state);
    } else if (candidates.parent == bestUndropped && wasDropped()) {
      bestUndropped++;
    }
    return false;
  }

  /** Notes that the line being expanded ends the game. Returns whether it is the best that does. */
  final boolean finishParent(S state) {
    if (!Bundled.IN_BUNDLE && candidates.cutoffAsked && !task.actionsOf(state).isEmpty()) {
      throw new IllegalStateException(
          "call skip(...) for the children that are not offered, as at " + state);
    }
    int node = firstNode + candidates.parent;
    double score = beam.layer.score(candidates.parent);
    double roundoff = beam.layer.roundoff(candidates.parent);
    // Of equal scores the earlier node wins, in whatever order the lines are visited.
    if (node < finished && score == finishedScore && roundoff == finishedRoundoff) {
      finished = LineTree.ROOT;
    }
    return finish(node, score, roundoff);
  }

  /** Called before the user's function offers a state's children. */
  final void beginOffers() {
    firstOffered = candidates.size;
    offersBefore = candidates.offers();
    describedBefore = candidates.describedOffers;
    candidates.goalOffered = false;
    candidates.tellsCutoff = task.filter == null && task.goal == null;
    if (task.filter != null || (task.goal != null && !candidates.described)) {
      candidates.cutoff = Double.NEGATIVE_INFINITY;
    }
  }

  /** Charges the children just offered, and builds them if the query must look at them. */
  final void endOffers(BiConsumer<? super S, Children<A>> expander, S state) {
    int offers = candidates.offers() - offersBefore;
    int described = candidates.describedOffers - describedBefore;
    offered = offers > 0;
    if (candidates.notANumber != null) {
      throw notANumber((A) candidates.notANumber);
    } else if (task.filter != null || depth == 0) {
      filterOffers(state);
    } else {
      passed = offered;
      long made = meter.children();
      if (offered && (offers > childLimit - made || !meter.spend(offers))) {
        keepAffordable(expander, state, firstOffered, made, offers);
      }
    }
    if (task.goal != null || task.group != null) {
      if (candidates.described && described != offers) {
        throw new IllegalStateException(
            "offer a group and a goal with every child or with none, but some lack them at "
                + state);
      } else if (!candidates.described || candidates.goalOffered) {
        inspectOffers();
      }
    }
  }

  private void inspectOffers() {
    for (int row = firstOffered;
        row < candidates.size && (meter.inTime() || !isTimed() || row == firstOffered);
        row++) {
      inspect(row, (A) candidates.actions[row]);
    }
  }

  /**
   * Keeps only the offers that the budget pays for, as {@code forEachAction} would have. The
   * cut-off hides which offers came first, so they are asked for again, unless there is a deadline.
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

  private void filterOffers(S state) {
    int kept = firstOffered;
    for (int row = firstOffered; row < candidates.size && !isLayerStopped(); row++) {
      A action = (A) candidates.actions[row];
      if ((task.filter == null || filterOff || task.filter.test(state, action)) && spendOrForce()) {
        candidates.move(row, kept++);
      }
    }
    candidates.size = kept;
  }

  /** Records an offered child's group, and tests it for the goal. */
  final void recordChild(int row, S child) {
    if (task.group != null) {
      candidates.groups[row] = task.group.applyAsLong(child);
    }
    if (task.goal != null && task.goal.test(child)) {
      reachGoal(
          candidates.parent,
          candidates.actions[row],
          depth + 1,
          candidates.score(row),
          candidates.roundoff(row));
    }
  }

  final void reachGoal(A action, double evaluation, double rewards) {
    reachGoal(
        candidates.parent,
        action,
        depth + 1,
        evaluation + rewards,
        Roundoff.of(evaluation, rewards));
  }

  /** Adds a child that passed the cut-off, and returns its row in the candidates' columns. */
  final int add(A action, double evaluation, double rewards, long key) {
    if (candidates.size == candidates.ranks.length) {
      selection.makeRoom();
    }
    return candidates.add(action, evaluation, rewards, key);
  }
}
