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
 * UCT with hidden information, after Cowling, Powley and Whitehouse, "Information Set Monte Carlo
 * Tree Search", 2012. Each simulation runs in a newly sampled <i>world</i> (a determinization), and
 * all share one tree of actions. UCB1 chooses among the actions that are legal in that world.
 *
 * <p>Worlds may differ in who moves at a node, so a node is a chain of bandits, one for each mover.
 * A header's {@code means} entry holds the mover, and its {@code links} entry the next bandit.
 */
final class InformationSetUct<S extends TurnBased<S, A>, A extends Action> {
  private final TurnBasedSimulations<S, A> run;
  private final Arms arms;
  private final DynamicBandits dynamic;
  private final OfferedActions<A> rootActions = new OfferedActions<>();
  private final int player;
  private int root;

  /** Starts when the run has listed the root's actions. */
  InformationSetUct(TurnBasedSimulations<S, A> run) {
    this.run = run;
    this.arms = run.arms;
    this.dynamic = run.engine.dynamicBandits();
    this.player = run.task.root.player();
    rootActions.addAll(run.offered);
  }

  Decision<A> decide() {
    if (!Bundled.IN_BUNDLE) {
      run.list(run.task.root);
      DynamicBandits.checkEquals(rootActions, run.offered, run.task.root);
    }
    int best = Arms.NONE;
    arms.clear(run.meter);
    if (arms.hasRoomFor(rootActions.size + 1)) {
      root = add(player);
      dynamic.fill(root, rootActions, run.random);
      for (int left = Integer.MAX_VALUE - 1; left > 0 && simulate(); left--) {}
      best = dynamic.mostVisited(root);
      best = best == Arms.NONE ? best : run.quickestWinningArm(dynamic.armsOf(root), best, player);
    }
    // The real root holds hidden information, so even an unsearched value comes from a sample.
    boolean searched = best != Arms.NONE;
    List<Decision.Candidate<A>> candidates =
        searched ? run.candidates(dynamic.armsOf(root), best, player) : List.of();
    return Decision.of(
        List.of(searched ? arms.<A>action(best) : rootActions.get(0)),
        searched ? candidates.get(0).value() : run.evaluate(world(), player) / PayoffRanges.SCALE,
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
      if (mover != TurnBased.CHANCE && run.payoffs.needsResult(mover)) {
        run.payoffs.record(mover, run.evaluate(end, mover));
      }
      double result = mover == TurnBased.CHANCE ? 0 : run.payoffs.result(mover);
      dynamic.update(run.path[at], run.path[at + 1], result);
    }
    run.recordWinLength(0);
    if (run.task.reporter != null && run.task.reporter.isDue(run.meter)) {
      int best = dynamic.mostVisited(root);
      run.report(run.task.reporter, dynamic.armsOf(root), best, List.of(arms.<A>action(best)));
    }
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
      state = state.apply(run.recordStep(bandit, arm, mover));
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
      A event = run.chance.draw(state, run.offered, run.random);
      return dynamic.find(bandit, bandit, event, run.random);
    }
    run.registerPlayer(mover, state);
    return dynamic.select(bandit, run.offered, run.payoffs.ucbConstant(mover), run.random);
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
    int bandit = dynamic.add();
    arms.means[bandit] = mover;
    return bandit;
  }
}
