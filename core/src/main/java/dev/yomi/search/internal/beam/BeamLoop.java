package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Children;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.Plan;
import dev.yomi.search.Reward;
import dev.yomi.search.State;
import dev.yomi.search.internal.ActionList;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One beam search over immutable states. A candidate is kept as (parent, action, score), and only a
 * survivor's state is built again, when its turn comes. So no child outlives {@link #accept}, and
 * the JIT need not allocate it.
 */
final class BeamLoop<S extends State<S, A>, A extends Action> extends BeamPasses<S, A>
    implements Consumer<A>, Loop<Plan<S, A>> {
  // States are built in batches, so that their cache misses overlap.
  private static final int BATCH = 256;

  private final @Nullable ToDoubleFunction<? super S> evaluation;
  private final @Nullable Reward<? super S, ? super A> stepReward;
  private final @Nullable BiPredicate<? super S, ? super A> filter;
  private final @Nullable ToLongFunction<? super S> group;
  private final @Nullable Predicate<? super S> goal;

  /** Whether an action may be passed over, by the filter or by the layer's limit. */
  private final boolean screening;

  private S parent;

  BeamLoop(BeamEngine.Run<S, A> run, Meter meter) {
    super(run, meter);
    this.evaluation = task.evaluation;
    this.stepReward = task.reward;
    this.filter = task.filter;
    this.group = task.group;
    this.goal = task.goal;
    this.parent = task.root;
    this.screening = filter != null || narrowing;
  }

  @Override
  @SuppressWarnings("unchecked") // the buffers hold this search's states
  public Plan<S, A> run() {
    Answer<A> answer = search();
    S end = (S) Objects.requireNonNull(answer.end());
    return Plan.of(answer.actions(), end, answer.score(), statistics());
  }

  @Override
  void expandLayer() {
    if (beam.states.length < placesToExpand) {
      beam.states = new Object[Math.min(maxWidth, 2 * placesToExpand)];
    }
    beam.states[0] = task.root;
    for (int from = 0, to; from < placesToExpand && !isCut(); from = to) {
      to = depth == 0 ? 1 : build(from, Math.min(Math.min(placesToExpand, reviewAt), from + BATCH));
      if (task.expander != null && !inspecting && from > 0) {
        if (!Bundled.IN_BUNDLE && singlePlayer != null) {
          for (int place = from; place < to; place++) {
            singlePlayer.check(beam.states[place]);
          }
        }
        expandInBulk(task.expander, from, to);
      } else {
        expand(from, to);
      }
      if (narrowing && to == reviewAt) {
        placesToExpand = Math.min(placesToExpand, to + review(to));
      }
    }
  }

  /** Builds the states of these places, as far as there is time, and returns where it ended. */
  @SuppressWarnings("unchecked") // the buffers hold this search's states and actions
  private int build(int from, int to) {
    Object[] states = beam.states;
    Object[] parentStates = beam.parentStates;
    int[] parents = beam.layer.parents;
    Object[] actions = beam.layer.actions;
    Object[] kept = selection.byEquals ? beam.layer.states : null;
    Meter meter = this.meter;
    int place = from;
    for (; place < to && meter.inTime(); place++) {
      states[place] =
          kept != null ? kept[place] : ((S) parentStates[parents[place]]).apply((A) actions[place]);
    }
    return place;
  }

  @SuppressWarnings("unchecked") // the buffers hold this search's states
  private void expand(int from, int to) {
    Object[] states = beam.states;
    for (int place = from; place < to && !isCut(); place++) {
      S state = (S) states[place];
      parent = state;
      beginExpansion(place, state);
      if (task.expander == null) {
        state.forEachAction(this);
      } else {
        beginOffers();
        task.expander.accept(state, candidates.asChildren());
        endOffers(task.expander, state);
      }
      if (endExpansion()) {
        finishedState = state;
      }
    }
  }

  /** The same for the bulk of a layer in the fast form, with the least work between states. */
  @SuppressWarnings("unchecked") // the buffers hold this search's states
  private void expandInBulk(BiConsumer<? super S, Children<A>> expander, int from, int to) {
    Object[] states = beam.states;
    double[] rewards = layerRewarded ? beam.layer.rewards : null;
    Candidates pile = candidates;
    Meter meter = this.meter;
    long limit = childLimit;
    expansions += to - from;
    for (int place = from; place < to; place++) {
      S state = (S) states[place];
      if (pile.size >= selection.crowdedAt) {
        selection.makeRoom();
      }
      pile.parentRewards = rewards == null ? 0 : rewards[place];
      pile.parent = place;
      int firstRow = pile.size;
      int before = pile.offers();
      long made = meter.children();
      meter.countExpansion();
      expander.accept(state, pile.asChildren());
      int offers = pile.offers() - before;
      if (pile.notANumber != null) {
        throw Require.notANumber(state.apply((A) pile.notANumber));
      } else if (offers == 0) {
        finishedState = finishParent() ? state : finishedState;
      } else if (offers >= limit - made || !meter.spend(offers)) {
        expansions -= to - place - 1;
        keepAffordable(expander, state, firstRow, made, offers);
        return;
      }
    }
  }

  @Override
  @SuppressWarnings("unchecked") // the buffers hold this search's states and actions
  S stateAt(int place) {
    Layer layer = beam.layer;
    return selection.byEquals
        ? (S) layer.states[place]
        : ((S) beam.parentStates[layer.parents[place]]).apply((A) layer.actions[place]);
  }

  @Override
  @SuppressWarnings("unchecked") // the buffers hold this search's states
  S childAt(int place, A action) {
    return ((S) beam.states[place]).apply(action);
  }

  @Override
  boolean endsGame(int place, A action) {
    ActionList<A> actions = new ActionList<>();
    childAt(place, action).forEachAction(actions);
    return actions.size == 0;
  }

  @Override
  boolean isInPlace() {
    return false;
  }

  @Override
  BeamPasses<S, A> another(BeamEngine.Run<S, A> run) {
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
    if ((screening && (isCut() || (filter != null && !filterOff && !filter.test(parent, action))))
        || !spendOrForce()) {
      return;
    }
    S child = parent.apply(action);
    double worth = evaluation == null ? 0 : evaluation.applyAsDouble(child);
    double rewards =
        stepReward == null
            ? 0
            : candidates.parentRewards + stepReward.of(parent, action, child, depth);
    if (Double.isNaN(worth + rewards)) {
      throw Require.notANumber(child);
    } else if (goal != null && goal.test(child)) {
      reachGoal(action, worth, rewards);
    }
    if (worth + rewards < candidates.cutoff) {
      return;
    }
    long key =
        child instanceof Keyed keyed ? keyed.key() : selection.byEquals ? child.hashCode() : 0;
    int line = add(action, worth, rewards, key);
    if (!(child instanceof Keyed) && selection.byEquals) {
      candidates.states[line] = child;
    }
    if (group != null) {
      candidates.groups[line] = group.applyAsLong(child);
    }
  }

  @Override
  void inspect(int line, A action) {
    describe(line, parent.apply(action));
  }

  @Override
  IllegalArgumentException notANumber(A action) {
    return Require.notANumber(parent.apply(action));
  }
}
