package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Meter;
import dev.yomi.search.TurnBased;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A position is one bandit, and an arm links to the bandit of the position that it leads to. */
final class UctLoop<S extends TurnBased<S, A>, A extends Action> extends Simulations<S, A> {
  private final List<A> actions = new ArrayList<>();
  private final Consumer<A> collector = actions::add;
  private int rootBandit;

  UctLoop(MonteCarloEngine engine, MonteCarloTask<S, A> task, Meter meter) {
    super(engine, task, meter);
  }

  @Override
  List<A> rootActions() {
    list(task.root);
    return actions;
  }

  @Override
  int plant() {
    rootBandit = addListed();
    return rootBandit;
  }

  @Override
  @Nullable S simulate() {
    S state = task.root;
    int bandit = rootBandit;
    for (int ply = 1; bandit != Arms.NONE && arms.count(bandit) > 0; ply++) {
      if (!meter.spend()) {
        return null;
      }
      int arm = select(bandit, 1);
      state = state.apply(pull(bandit, arm, state.player()));
      depth = Math.max(depth, ply);
      // Most leaves are visited once, so a position joins the tree on its second visit.
      if (arms.link(arm) == Arms.NONE && arms.visits(arm) > 0 && arms.hasRoomFor(1)) {
        list(state);
        arms.setLink(arm, addListed());
      }
      bandit = arms.link(arm);
    }
    return bandit == Arms.NONE ? playOut(state) : state;
  }

  private @Nullable S playOut(S leaf) {
    S state = leaf;
    for (int left = engine.playoutDepth; left > 0 && list(state); left--) {
      if (!meter.spend()) {
        return null;
      }
      state = state.apply(task.playout.choose(state, state.player(), actions, random));
    }
    return state;
  }

  /** Lists a state's actions, and returns whether the game goes on. */
  private boolean list(S state) {
    meter.countExpansion();
    actions.clear();
    state.forEachAction(collector);
    return !actions.isEmpty();
  }

  private int addListed() {
    return arms.hasRoomFor(actions.size() + 1) ? arms.addBandit(actions, random) : Arms.NONE;
  }
}
