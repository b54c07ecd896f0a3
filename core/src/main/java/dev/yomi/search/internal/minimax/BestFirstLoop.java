package dev.yomi.search.internal.minimax;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.Payoff;
import dev.yomi.search.StopReason;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One best-first search: all that calls the game. */
final class BestFirstLoop<S extends TurnBased<S, A>, A extends Action>
    implements Loop<Decision<A>>, Consumer<A> {
  private final BestFirstTask<S> task;
  private final BestFirstTree tree;
  private final Payoff<? super S> payoff;
  private final Meter meter;
  private final int player;
  private final List<A> actions = new ArrayList<>();

  BestFirstLoop(BestFirstTask<S> task, Meter meter) {
    this.task = task;
    this.meter = meter;
    tree = requireNonNull(task.tree);
    payoff = requireNonNull(task.payoff);
    player = task.root.player();
  }

  @Override
  public Decision<A> run() {
    tree.clear(valueOf(task.root));
    expand(0, task.root);
    List<A> first = List.copyOf(actions.subList(0, Math.min(1, actions.size())));
    for (int done = 1; done < task.expansions && !tree.exact[0] && meter.spend(); done++) {
      expandBestLeaf();
    }
    StopReason reason = tree.exact[0] ? StopReason.SPACE_EXHAUSTED : StopReason.DEPTH_REACHED;
    if (!first.isEmpty() && task.decisive.test(tree.values[0])) {
      reason = StopReason.GOAL_FOUND;
    }
    return tree.decision(first, meter.statistics(reason, tree.depth));
  }

  /** Most children stay leaves, so a state is kept only once it is expanded, and is made again. */
  @SuppressWarnings("unchecked")
  private void expandBestLeaf() {
    int leaf = tree.select();
    expand(leaf, ((S) tree.states[tree.parents[leaf]]).apply((A) tree.actions[leaf]));
  }

  private void expand(int node, S state) {
    actions.clear();
    state.forEachAction(this);
    meter.countExpansion();
    int mover = state.player();
    int valued = 0;
    while (valued < actions.size() && addChild(node, state, actions.get(valued))) {
      valued++;
    }
    // Some of the root's actions are better than none. Elsewhere they would give a false value.
    if (valued == actions.size() || (node == 0 && valued > 0)) {
      tree.states[node] = state;
      tree.adopt(node, valued, mover == player ? 1 : mover == TurnBased.CHANCE ? 0 : -1);
      tree.backUp(node, task.decisive);
      tree.exact[0] &= valued == actions.size();
    }
  }

  private boolean addChild(int node, S state, A action) {
    if (tree.isFull()) {
      meter.stop(StopReason.MEMORY_LIMIT);
    }
    if (!meter.spend()) {
      return false;
    }
    double value = valueOf(state.apply(action));
    double odds = state.player() == TurnBased.CHANCE ? oddsOf(state, action) : 1;
    tree.add(node, action, value, odds, task.decisive.test(value));
    return true;
  }

  private double oddsOf(S state, A outcome) {
    double odds = state.chanceWeight(outcome);
    if (odds > 0 && Double.isFinite(odds)) {
      return odds;
    }
    throw new IllegalArgumentException(
        "a chance weight must be finite and above 0, but is " + odds + " at " + state);
  }

  private double valueOf(S state) {
    double value = payoff.of(state, player);
    if (Double.isNaN(value)) {
      throw Require.notANumber(state);
    }
    return value;
  }

  @Override
  public void accept(A action) {
    actions.add(action);
  }
}
