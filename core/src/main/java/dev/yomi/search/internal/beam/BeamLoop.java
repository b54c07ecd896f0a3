package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Children;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.Plan;
import dev.yomi.search.Reward;
import dev.yomi.search.State;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The inner loop of a beam search (see {@link BeamEngine}) over immutable states. It scores every
 * child, but stores only (parent, action, score), and rebuilds a survivor's state to expand it. So
 * no child outlives {@link #accept}, and the JIT need not allocate it.
 */
@SuppressWarnings("unchecked") // the buffers hold this search's states and actions
final class BeamLoop<S extends State<S, A>, A extends Action> extends BeamPasses<S, A>
    implements Consumer<A>, Loop<Plan<S, A>> {
  // States are built in batches, so that their cache misses overlap.
  private static final int BATCH = 256;

  private final @Nullable ToDoubleFunction<? super S> evaluation;
  private final @Nullable Reward<? super S, ? super A> stepReward;
  private final @Nullable BiPredicate<? super S, ? super A> filter;
  private final @Nullable ToLongFunction<? super S> group;
  private final @Nullable Predicate<? super S> goal;

  /** Whether an action may be skipped, by the filter or by the layer's limit on children. */
  private final boolean maySkipActions;

  private S parent;

  BeamLoop(BeamEngine.Run<S, A> run, Meter meter) {
    super(run, meter);
    this.evaluation = task.evaluation;
    this.stepReward = task.reward;
    this.filter = task.filter;
    this.group = task.group;
    this.goal = task.goal;
    this.parent = task.root;
    this.maySkipActions = filter != null || isAdaptive;
  }

  @Override
  public Plan<S, A> run() {
    Answer<A> answer = search();
    S end = (S) Objects.requireNonNull(answer.end());
    return Plan.of(answer.actions(), end, answer.score(), statistics());
  }

  @Override
  void expandLayer() {
    if (task.recycler != null && depth == 0) {
      // A state of an earlier pass may be part of its answer.
      beam.states = new Object[0];
      beam.parentStates = beam.states;
    }
    if (beam.states.length < linesToExpand) {
      beam.states = Arrays.copyOf(beam.states, Math.min(maxWidth, 2 * linesToExpand));
    }
    if (depth == 0) {
      beam.states[0] = task.root;
    } else if (task.recycler != null && beam.states[0] == task.root) {
      dropState(0);
    }
    for (int from = 0, to; from < linesToExpand && !isLayerStopped(); from = to) {
      to = depth == 0 ? 1 : build(from, Math.min(Math.min(linesToExpand, reviewAt), from + BATCH));
      if (task.progress != null && from == 0 && to > 0) {
        noteProgress(task.progress.applyAsDouble((S) beam.states[0]), beam.states[0]);
      }
      if (task.expander != null && !inspectsChildren && depth > 0) {
        if (!Bundled.IN_BUNDLE && singlePlayer != null) {
          for (int index = from; index < to; index++) {
            singlePlayer.check(beam.states[index]);
          }
        }
        expandInBulk(task.expander, from, to);
      } else {
        expand(from, to);
      }
      if (isAdaptive && to == reviewAt) {
        linesToExpand = Math.min(linesToExpand, to + review(to)); // fit the width to the budget
      }
    }
  }

  /** Builds the states of a range of lines, while there is time, and returns where it stopped. */
  private int build(int from, int to) {
    Object[] states = beam.states;
    Object[] parentStates = beam.parentStates;
    int[] parents = beam.layer.parents;
    Object[] actions = beam.layer.actions;
    Object[] kept = selection.byEquals ? beam.layer.states : null;
    Meter meter = this.meter;
    int index = from;
    for (; index < to && meter.inTime(); index++) {
      if (kept != null) {
        states[index] = kept[index];
      } else if (task.recycler != null) {
        Object spare = states[index] == null ? task.newSpare() : states[index];
        S parent = (S) parentStates[parents[index]];
        states[index] = task.recycler.apply(parent, (A) actions[index], (S) spare);
      } else {
        states[index] = ((S) parentStates[parents[index]]).apply((A) actions[index]);
      }
    }
    return index;
  }

  private void expand(int from, int to) {
    Object[] states = beam.states;
    for (int index = from; index < to && !isLayerStopped(); index++) {
      S state = (S) states[index];
      parent = state;
      beginExpansion(index, state);
      if (task.expander == null) {
        state.forEachAction(this);
      } else {
        beginOffers();
        task.expander.accept(state, candidates.asChildren());
        endOffers(task.expander, state);
      }
      if (endExpansion(state)) {
        keepAsFinished(index);
      }
    }
  }

  private void keepAsFinished(int index) {
    finishedState = beam.states[index];
    if (task.recycler != null) {
      dropState(index);
    }
  }

  /** Keeps a state from being recycled. */
  @SuppressWarnings("NullAway") // build() looks for the gap
  private void dropState(int index) {
    beam.states[index] = null;
  }

  /**
   * A leaner {@link #expand} for a query with an {@code expanding} function and nothing to inspect.
   */
  private void expandInBulk(BiConsumer<? super S, Children<A>> expander, int from, int to) {
    Object[] states = beam.states;
    double[] rewards = layerRewarded ? beam.layer.rewards : null;
    Candidates buffer = candidates;
    Meter meter = this.meter;
    long limit = childLimit;
    expansions += to - from;
    for (int index = from; index < to; index++) {
      S state = (S) states[index];
      if (buffer.size >= selection.makeRoomAt) {
        selection.makeRoom();
      }
      buffer.parentRewards = rewards == null ? 0 : rewards[index];
      buffer.parent = index;
      int firstRow = buffer.size;
      int before = buffer.offers();
      long made = meter.children();
      meter.countExpansion();
      expander.accept(state, buffer.asChildren());
      int offers = buffer.offers() - before;
      if (buffer.notANumber != null) {
        throw Require.notANumber(state.apply((A) buffer.notANumber));
      } else if (offers == 0) {
        if (finishParent(state)) {
          keepAsFinished(index);
        }
      } else if (offers >= limit - made || !meter.spend(offers)) {
        expansions -= to - index - 1;
        keepAffordable(expander, state, firstRow, made, offers);
        return;
      }
    }
  }

  @Override
  S stateAt(int index) {
    Layer layer = beam.layer;
    return selection.byEquals
        ? (S) layer.states[index]
        : ((S) beam.parentStates[layer.parents[index]]).apply((A) layer.actions[index]);
  }

  @Override
  S childAt(int index, A action) {
    return ((S) beam.states[index]).apply(action);
  }

  @Override
  S expandedAt(int index) {
    return (S) beam.states[index];
  }

  @Override
  BeamPasses<S, A> newSearch(BeamEngine.Run<S, A> run) {
    return new BeamLoop<>(run, meter);
  }

  @Override
  void layerAdded() {
    Object[] free = beam.parentStates;
    beam.parentStates = beam.states;
    beam.states = free;
  }

  @Override
  public void accept(A action) {
    offered = true;
    if ((maySkipActions
            && (isLayerStopped() || (filter != null && !filterOff && !filter.test(parent, action))))
        || !spendOrForce()) {
      return;
    }
    S child = parent.apply(action);
    double value = evaluation == null ? 0 : evaluation.applyAsDouble(child);
    double rewards =
        stepReward == null
            ? 0
            : candidates.parentRewards + stepReward.of(parent, action, child, depth);
    if (Double.isNaN(value + rewards)) {
      throw Require.notANumber(child);
    } else if (goal != null && goal.test(child)) {
      reachGoal(action, value, rewards);
    }
    if (value + rewards < candidates.cutoff) {
      return;
    }
    long key =
        child instanceof Keyed keyed ? keyed.key() : selection.byEquals ? child.hashCode() : 0;
    int row = add(action, value, rewards, key);
    if (!(child instanceof Keyed) && selection.byEquals) {
      candidates.states[row] = child;
    }
    if (group != null) {
      candidates.groups[row] = group.applyAsLong(child);
    }
  }

  @Override
  void inspect(int row, A action) {
    recordChild(row, parent.apply(action));
  }

  @Override
  IllegalArgumentException notANumber(A action) {
    return Require.notANumber(parent.apply(action));
  }
}
