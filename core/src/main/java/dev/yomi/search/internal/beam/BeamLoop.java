package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.Plan;
import dev.yomi.search.Reward;
import dev.yomi.search.State;
import dev.yomi.search.Statistics;
import dev.yomi.search.internal.LineTree;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One beam search over immutable states. A candidate is kept as (parent, action, score), and only a
 * survivor's state is built again, when its turn comes. So no child outlives {@link #accept}, and
 * the JIT need not allocate it.
 */
final class BeamLoop<S extends State<S, A>, A extends Action> extends LayerByLayer
    implements Consumer<A>, Loop<Plan<S, A>> {
  private final LineTask<BeamEngine, S, A> task;
  private final @Nullable ToDoubleFunction<? super S> evaluation;
  private final @Nullable Reward<? super S, ? super A> stepReward;
  private final @Nullable BiPredicate<? super S, ? super A> filter;
  private final @Nullable ToLongFunction<? super S> group;
  private S parent;
  private S finishedState;

  BeamLoop(LineTask<BeamEngine, S, A> task, Meter meter) {
    super(task.engine, meter);
    this.task = task;
    this.evaluation = task.evaluation;
    this.stepReward = task.reward;
    this.filter = task.filter;
    this.group = task.group;
    this.parent = task.root;
    this.finishedState = parent;
  }

  @Override
  public Plan<S, A> run() {
    selection.byEquals = beam.distinct && !(parent instanceof Keyed);
    Statistics statistics = searchLayers(stepReward != null, task.groupCap);
    if (bestNode == LineTree.ROOT) {
      return Plan.of(List.<A>of(), task.root, task.rootScore(), statistics);
    }
    S end = bestNode == finished ? finishedState : rebuild(bestPlace);
    return Plan.of(tree.lineTo(bestNode), end, bestScore, statistics);
  }

  @Override
  void expandLayer(int count) {
    if (beam.states.length < count) {
      beam.states = new Object[Math.max(count, Math.min(beam.width, 2 * count))];
    }
    Object[] states = beam.states;
    for (int place = 0; place < count && (depth == 0 || meter.inTime()); place++) {
      S state = depth == 0 ? task.root : rebuild(place);
      states[place] = state;
      parent = state;
      parentPlace = place;
      parentReward = stepReward == null ? 0 : beam.layer.rewards[place];
      beginExpansion();
      state.forEachAction(this);
      if (endExpansion()) {
        finishedState = state;
      }
    }
  }

  @SuppressWarnings("unchecked") // the buffers hold this search's states and actions
  private S rebuild(int place) {
    Layer layer = beam.layer;
    return selection.byEquals
        ? (S) layer.states[place]
        : ((S) beam.parentStates[layer.parents[place]]).apply((A) layer.actions[place]);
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
    if ((filter != null && !filterOff && (meter.isStopped() || !filter.test(parent, action)))
        || !spendOrForce()) {
      return;
    }
    S child = parent.apply(action);
    double score = evaluation == null ? 0 : evaluation.applyAsDouble(child);
    double reward = 0;
    if (stepReward != null) {
      reward = parentReward + stepReward.of(parent, action, child, depth);
      score += reward;
    }
    if (score <= selection.cutoff) {
      return;
    } else if (Double.isNaN(score)) {
      throw Require.notANumber(child);
    }
    int line = add(action, score);
    Layer candidates = selection.candidates;
    if (stepReward != null) {
      candidates.rewards[line] = reward;
    }
    if (child instanceof Keyed keyed) {
      candidates.keys[line] = keyed.key();
    } else if (selection.byEquals) {
      candidates.keys[line] = child.hashCode();
      candidates.states[line] = child;
    }
    if (group != null) {
      candidates.groups[line] = group.applyAsLong(child);
    }
    added(line);
  }
}
