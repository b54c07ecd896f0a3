package dev.yomi.search;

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
final class BeamLoop<S extends State<S, A>, A extends Action> extends BeamWalk
    implements Consumer<A>, Planner<Plan<S, A>> {
  private final BeamSearch.Query<S, A> query;
  private final Objective<S, A> objective;
  private final BeamSearch engine;
  private final ToDoubleFunction<? super S> evaluation;
  private final @Nullable Reward<? super S, ? super A> stepReward;
  private final @Nullable BiPredicate<? super S, ? super A> filter;
  private final @Nullable ToLongFunction<? super S> group;
  private S parent;
  private S finishedState;

  BeamLoop(BeamSearch.Query<S, A> query) {
    super(query.engine.beam);
    this.query = query;
    this.objective = query.objective;
    this.engine = query.engine;
    this.evaluation = objective.evaluation;
    this.stepReward = objective.reward;
    this.filter = objective.filter;
    this.group = query.group;
    this.parent = objective.root;
    this.finishedState = parent;
  }

  @Override
  public Plan<S, A> plan(Budget allowance) {
    selection.byEquals = beam.distinct && !(parent instanceof Keyed);
    Statistics statistics = run(allowance, stepReward != null, query.groupCap);
    if (bestNode == Trail.ROOT) {
      return objective.emptyPlan(statistics);
    }
    S end = bestNode == finished ? finishedState : rebuild(bestPlace);
    return new Plan<>(trail.lineTo(bestNode), end, bestScore, statistics);
  }

  @Override
  void expandLayer(int count) {
    if (engine.states.length < count) {
      engine.states = new Object[Math.max(count, Math.min(beam.width, 2 * count))];
    }
    Object[] states = engine.states;
    for (int place = 0; place < count && (depth == 0 || proceed()); place++) {
      S state = depth == 0 ? objective.root : rebuild(place);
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
        : ((S) engine.parentStates[layer.parents[place]]).apply((A) layer.actions[place]);
  }

  @Override
  void layerAdded() {
    Object[] free = engine.parentStates;
    engine.parentStates = engine.states;
    engine.states = free;
  }

  @Override
  public void accept(A action) {
    offered = true;
    if (stopped != null
        || (filter != null && !filterOff && !filter.test(parent, action))
        || !spendOrForce()) {
      return;
    }
    S child = parent.apply(action);
    double score = evaluation.applyAsDouble(child);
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
