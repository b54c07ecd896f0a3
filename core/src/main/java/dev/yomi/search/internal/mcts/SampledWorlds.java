package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.StopReason;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Bundled;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Information-set UCT: each simulation starts in a world of its own, and all share one tree of
 * actions. Worlds may differ in who moves at a node, so a node is a chain of bandits, one for each
 * mover: a header's mean is its mover, and its link the next bandit.
 */
final class SampledWorlds<S extends TurnBased<S, A>, A extends Action> {
  private final Turns<S, A> run;
  private final Arms arms;
  private final OpenBandits open;
  private final Offered<A> rootActions = new Offered<>();
  private final int player;
  private int root;

  /** Starts when the run has listed the root's actions. */
  SampledWorlds(Turns<S, A> run) {
    this.run = run;
    this.arms = run.arms;
    this.open = run.engine.openBandits();
    this.player = run.task.root.player();
    rootActions.addAll(run.offered);
  }

  Decision<A> decide() {
    if (!Bundled.IN_BUNDLE) {
      run.list(run.task.root);
      OpenBandits.checkEquals(rootActions, run.offered, run.task.root);
    }
    int best = Arms.NONE;
    arms.clear(run.meter);
    if (arms.hasRoomFor(rootActions.size + 1)) {
      root = add(player);
      open.fill(root, rootActions, run.random);
      for (int left = Integer.MAX_VALUE - 1; left > 0 && simulate(); left--) {}
      best = open.mostVisited(root);
      best = best == Arms.NONE ? best : run.soonest(open.armsOf(root), best, player);
    }
    // The true world is not even asked for the value of an unsearched root.
    boolean searched = best != Arms.NONE;
    List<Decision.Candidate<A>> candidates =
        searched ? run.candidates(open.armsOf(root), best, player) : List.of();
    return Decision.of(
        List.of(searched ? arms.<A>action(best) : rootActions.get(0)),
        searched ? candidates.get(0).value() : run.evaluate(world(), player) / Payoffs.SCALE,
        candidates,
        run.meter.statistics(StopReason.MEMORY_LIMIT, run.depth));
  }

  private S world() {
    S world = Objects.requireNonNull(run.task.worlds).apply(run.random);
    if (world == null
        || world.player() != player
        || !run.list(world)
        || !(run.offered.equals(rootActions)
            || (run.offered.size == rootActions.size && run.offered.containsAll(rootActions)))) {
      throw new IllegalArgumentException(
          "a sampled world must give player "
              + player
              + " the root's actions, "
              + rootActions
              + ", but one is "
              + world);
    }
    return world;
  }

  private boolean simulate() {
    run.startSimulation();
    S end = descend(world());
    if (end == null) {
      return false;
    }
    run.endSimulation();
    for (int at = 0; at < run.pathLength; at += Simulations.INTS_PER_STEP) {
      int mover = run.path[at + 2];
      if (mover != TurnBased.CHANCE && run.payoffs.lacks(mover)) {
        run.payoffs.record(mover, run.evaluate(end, mover));
      }
      double result = mover == TurnBased.CHANCE ? 0 : run.payoffs.result(mover);
      open.update(run.path[at], run.path[at + 1], result);
    }
    run.noteLength(0);
    return true;
  }

  /** Goes down from a world whose actions have been listed, and plays on. */
  private @Nullable S descend(S world) {
    S state = world;
    for (int bandit = root, ply = 1; bandit != Arms.NONE; ply++) {
      int mover = state.player();
      int arm = select(bandit, state, mover);
      if (arm == Arms.NONE) {
        break;
      } else if (!run.meter.spend()) {
        return null;
      }
      state = state.apply(run.pull(bandit, arm, mover));
      run.depth = Math.max(run.depth, ply);
      // Most leaves are visited once, so a position joins the tree on its second visit.
      if (arms.visits[arm] == 0 || ply == run.engine.depth) {
        break;
      } else if (!run.list(state)) {
        return state;
      }
      bandit = banditAfter(arm, state.player());
    }
    return run.playOut(state);
  }

  private int select(int bandit, S state, int mover) {
    if (mover == TurnBased.CHANCE) {
      A outcome = run.chance.draw(state, run.offered, run.random);
      return open.find(bandit, bandit, outcome, run.random);
    }
    run.admit(mover, state);
    return open.select(bandit, run.offered, run.payoffs.weight(mover), run.random);
  }

  private int banditAfter(int arm, int mover) {
    int last = arm;
    while (arms.links[last] != Arms.NONE) {
      last = arms.links[last];
      if (arms.means[last] == mover) {
        return last;
      }
    }
    int bandit = arms.hasRoomFor(1) ? add(mover) : Arms.NONE;
    arms.links[last] = bandit;
    return bandit;
  }

  private int add(int mover) {
    int bandit = open.add();
    arms.means[bandit] = mover;
    return bandit;
  }
}
