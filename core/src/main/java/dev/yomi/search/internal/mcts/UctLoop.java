package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Keys;
import dev.yomi.search.Meter;
import dev.yomi.search.StopReason;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Loop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * UCT (Kocsis and Szepesvari, "Bandit Based Monte-Carlo Planning", 2006), for any number of
 * players. Each simulation has four steps:
 *
 * <ol>
 *   <li>Selection: from the root, at each node (a <i>bandit</i> in {@link Arms}) follow the action
 *       (an <i>arm</i>) with the highest {@code mean + c * sqrt(ln N / n)}, where n counts the
 *       arm's visits and N its position's. {@link PayoffRanges} gives c.
 *   <li>Expansion: add a position to the tree on its second visit.
 *   <li>Playout: play on to the end of the game, at random by default.
 *   <li>Backpropagation: add each player's own payoff to the arms that the player chose.
 * </ol>
 *
 * <p>The most visited action is played, unless {@link Proofs} or the {@link ForcedWinSearch} that
 * runs between simulations knows a better one.
 */
final class UctLoop<S extends TurnBased<S, A>, A extends Action> extends TurnBasedSimulations<S, A>
    implements Loop<Decision<A>> {
  private static final int PLAYOUTS_TO_COMPARE_WINS = 24;

  private int root;
  private boolean winsDiffer;

  /** The random numbers of the current simulation, once its first action is chosen. */
  private SplittableRandom future = random;

  /** The reason to stop once the root is proved; null until then. */
  private @Nullable StopReason provedReason;

  UctLoop(MonteCarloTask<S, A> task, Meter meter) {
    super(task, meter);
  }

  @Override
  public Decision<A> run() {
    Simulations<?, ?> previous = engine.last;
    engine.last = null; // its tree is about to change, so a failure must not leave it reusable
    int player = task.root.player();
    if (!list(task.root)) {
      return unsearched(List.of(), StopReason.SPACE_EXHAUSTED);
    } else if (player == TurnBased.CHANCE) {
      throw new IllegalArgumentException(
          "there is nothing to decide: chance moves at " + task.root);
    } else if (task.worlds != null) { // hidden information, sampled for each simulation
      return new InformationSetUct<>(this).decide();
    }
    List<A> fallback = List.of(offered.get(0));
    // With tree reuse, start from the subtree that the previous search has for this position.
    root = task.kept == null ? Arms.NONE : task.kept.inherit(previous, this, offered);
    if (root == Arms.NONE) {
      arms.clear(meter);
      root = addBandit(task.root);
    }
    if (root == Arms.NONE) {
      return unsearched(fallback, StopReason.MEMORY_LIMIT);
    }
    winsDiffer = task.proofs != null && task.proofs.winsDiffer(payoffs);
    provedReason = task.proofs == null ? null : task.proofs.checkRoot(root, arms);
    List<Integer> rootArms = rootArms();
    ForcedWinSearch<S, A> forcedWin = new ForcedWinSearch<>(this, rootArms);
    simulateAll(forcedWin);
    engine.last = this;
    // A stop by the budget or a proof overrides MEMORY_LIMIT, which means that the counts are full.
    return arms.visits[root] == 0
        ? unsearched(fallback, StopReason.MEMORY_LIMIT)
        : decide(rootArms, forcedWin);
  }

  private List<Integer> rootArms() {
    List<Integer> rootArms = new ArrayList<>();
    for (int arm = root + 1; arm <= root + arms.count(root); arm++) {
      rootArms.add(arm);
    }
    return rootArms;
  }

  private void simulateAll(ForcedWinSearch<S, A> forcedWin) {
    while (simulateUntilDue(forcedWin)) {
      forcedWin.runSlice();
      if (task.proofs != null && forcedWin.winningAction() >= 0) {
        meter.stop(StopReason.GOAL_FOUND);
      }
    }
    if (provedReason == StopReason.GOAL_FOUND) {
      forcedWin.shortenProof();
    }
    if (provedReason != null) {
      meter.stop(provedReason);
    }
  }

  /**
   * The hot loop, in its own method so that the JIT compiles it once. Returns true if it only
   * paused for the search for a forced win.
   */
  private boolean simulateUntilDue(ForcedWinSearch<S, A> forcedWin) {
    while (provedReason == null && arms.visits[root] < Integer.MAX_VALUE && simulate()) {
      recordWinLength(0); // for the path's first arm, to prefer quick wins at the root
      forcedWin.countSimulation();
      if (task.proofs != null && !winsDiffer) {
        watchForBiggerWins(task.proofs);
      }
      if (task.reporter != null && task.reporter.isDue(meter)) {
        int best =
            forcedWin.winningAction() < 0 ? best(root) : root + 1 + forcedWin.winningAction();
        report(task.reporter, rootArms(), best, lineFrom(best));
      }
      if (meter.children() >= forcedWin.nextSliceAt) {
        return provedReason == null;
      }
    }
    return false;
  }

  /**
   * Proofs assume that all wins pay the same, and are discarded once a bigger win is seen. Before
   * the root is accepted as having no win, a few playouts look for one.
   */
  private void watchForBiggerWins(Proofs<S> proofs) {
    for (int i = 0;
        provedReason == StopReason.SPACE_EXHAUSTED && i < PLAYOUTS_TO_COMPARE_WINS;
        i++) {
      startSimulation();
      S end = playOut(task.root);
      for (int side = 0; end != null && side < payoffs.sides; side++) {
        payoffs.widenRange(side, evaluate(end, side));
      }
    }
    winsDiffer = proofs.winsDiffer(payoffs);
    if (winsDiffer && provedReason != StopReason.GOAL_FOUND) {
      proofs.discardAll(arms);
      provedReason = null;
    }
  }

  /** Plays one simulation, and returns whether the budget allowed it. */
  private boolean simulate() {
    startSimulation();
    S leaf = descend();
    if (meter.isStopped()) {
      return false;
    }
    depth = Math.max(depth, pathLength / INTS_PER_STEP);
    future = newFuture(0);
    if (task.proofs != null && backpropagateProof(leaf, task.proofs)) {
      return true;
    }
    S end = playOut(leaf);
    if (end == null) {
      return false;
    }
    backpropagate(end);
    return true;
  }

  /**
   * Common random numbers: the nth simulations of all the root's actions draw the same ones, so
   * that their results differ by the action and not by luck.
   */
  private SplittableRandom newFuture(int stream) {
    return new SplittableRandom(Keys.mix(task.seed) + ((long) stream << 32) + arms.visits[path[1]]);
  }

  /**
   * Selection and expansion. Returns the leaf's state, unless the meter has stopped. The budget
   * shares the loop's one exit: a branch of its own, first taken late, would be compiled twice.
   */
  private S descend() {
    S state = task.root;
    int bandit = root;
    int left = engine.depth;
    for (boolean goesOn = meter.spend(); goesOn; ) {
      int player = state.player();
      int arm = select(bandit, player);
      state = state.apply(recordStep(bandit, arm, player));
      bandit = arms.links[arm];
      if (task.proofs != null && arms.provedEnds[arm] != null) {
        break;
      }
      // Most leaves are visited once, so a position joins the tree on its second visit.
      if (bandit == Arms.NONE && arms.visits[arm] > 0) {
        bandit = expand(arm, state);
      }
      // Slot NONE has no arms, so the loop ends at a leaf as it does at a finished game.
      goesOn = arms.count(bandit) > 0 && --left > 0;
      if (goesOn) {
        goesOn = meter.spend();
      }
    }
    return state;
  }

  private int select(int bandit, int player) {
    if (player == TurnBased.CHANCE) {
      return ChanceNodes.select(bandit, arms);
    }
    return task.prior == null
        ? arms.select(bandit, payoffs.ucbConstant(player))
        : Priors.select(bandit, payoffs.ucbConstant(player), arms);
  }

  private int expand(int arm, S state) {
    if (!arms.hasRoomFor(1)) {
      return Arms.NONE;
    }
    list(state);
    int bandit = addBandit(state);
    arms.links[arm] = bandit;
    return bandit;
  }

  /** Adds a bandit for the state just listed, or returns NONE if it does not fit. */
  private int addBandit(S state) {
    int player = offered.size == 0 ? 0 : state.player();
    int bandit;
    if (player == TurnBased.CHANCE) {
      bandit = chance.addBandit(state, offered, arms, newFuture(pathLength));
    } else {
      registerPlayer(player, state);
      bandit = arms.addBandit(offered, random);
      if (task.prior != null && bandit != Arms.NONE) {
        Priors.<S, A>assign(bandit, state, task.prior, arms);
      }
    }
    if (task.proofs != null && bandit != Arms.NONE) {
      task.proofs.clear(bandit, arms);
    }
    return bandit;
  }

  /** Ends the simulation, and returns true, if its last arm is proved or ends the game. */
  private boolean backpropagateProof(S leaf, Proofs<S> proofs) {
    int lastArm = path[pathLength - 2];
    S end = proofs.end(lastArm, arms);
    if (end == null && list(leaf)) {
      return false;
    }
    backpropagate(end == null ? leaf : end);
    proofs.prove(end == null ? leaf : end, this);
    provedReason = proofs.checkRoot(root, arms);
    return true;
  }

  @Override
  @Nullable S playOut(S leaf) {
    int left = engine.depth - pathLength / INTS_PER_STEP;
    if (task.finish != null && left > 0) { // the user's function plays the whole playout
      return meter.spend() ? checkFinished(task.finish.apply(leaf, future), leaf) : null;
    }
    S state = leaf;
    for (left = Math.min(left, engine.playoutDepth); left > 0; left--) {
      A action = task.draw == null ? choose(state) : draw(state);
      if (action == null) {
        break;
      } else if (!meter.spend()) {
        return null;
      }
      state = state.apply(action);
    }
    return state;
  }

  /** Lists the actions and picks one, or returns null if the game is over. */
  private @Nullable A choose(S state) {
    if (!list(state)) {
      return null;
    }
    int player = state.player();
    if (player == TurnBased.CHANCE) {
      return chance.draw(state, offered, future);
    }
    if (task.playout == null) {
      return offered.pickRandom(future);
    }
    A action = task.playout.choose(state, player, offered, future);
    return Objects.requireNonNull(action, "the playout chose null");
  }

  /** Asks the user's function for a random action, which spares listing them all. */
  private @Nullable A draw(S state) {
    int player = state.player();
    if (player == TurnBased.CHANCE) {
      return choose(state);
    }
    A action = Objects.requireNonNull(task.draw).draw(state, player, future);
    return task.filters == null || action == null || task.filters.allows(state, player, action)
        ? action
        : choose(state);
  }

  @Override
  boolean list(S state) {
    meter.countExpansion();
    offered.size = 0;
    state.forEachAction(offered);
    if (task.filters != null && offered.size > 0 && state.player() != TurnBased.CHANCE) {
      task.filters.removeRejected(offered, state, state.player());
    }
    return offered.size > 0;
  }

  private void backpropagate(S end) {
    endSimulation();
    for (int at = 0; at < pathLength; at += INTS_PER_STEP) {
      int player = path[at + 2]; // a step of the path is (bandit, arm, player)
      if (player == TurnBased.CHANCE) {
        arms.visits[path[at]]++;
        arms.visits[path[at + 1]]++;
        continue;
      } else if (payoffs.needsResult(player)) {
        payoffs.record(player, PayoffRanges.scaled(payoff.of(end, player), end));
      }
      arms.update(path[at], path[at + 1], payoffs.result(player));
    }
  }

  private Decision<A> decide(List<Integer> rootArms, ForcedWinSearch<S, A> forcedWin) {
    int best =
        provedReason == null
            ? quickestWinningArm(rootArms, best(root), task.root.player())
            : best(root);
    boolean won = forcedWin.winningAction() >= 0;
    if (won) {
      best = rootArms.get(forcedWin.winningAction());
      arms.means[best] = forcedWin.value() * PayoffRanges.SCALE;
      payoffs.widenRange(task.root.player(), arms.means[best]);
    } else if (arms.visits[best] == 0) { // every arm tried is proved not to win
      return unsearched(lineFrom(best), StopReason.MEMORY_LIMIT);
    }
    List<Decision.Candidate<A>> candidates = candidates(rootArms, best, task.root.player());
    return Decision.of(
        won && task.proofs != null ? forcedWin.line() : lineFrom(best),
        candidates.get(0).value(),
        candidates,
        meter.statistics(StopReason.MEMORY_LIMIT, depth));
  }

  private List<A> lineFrom(int first) {
    List<A> line = new ArrayList<>();
    for (int arm = first; arm != Arms.NONE; ) {
      line.add(arms.action(arm));
      int bandit = arms.links[arm];
      arm =
          arms.visits[bandit] > 0 && !ChanceNodes.isChanceNode(bandit, arms)
              ? best(bandit)
              : Arms.NONE;
    }
    return line;
  }

  private int best(int bandit) {
    if (task.proofs != null) {
      return task.proofs.choose(bandit, arms);
    }
    int best = bandit + 1;
    for (int arm = best + 1; arm <= bandit + arms.count(bandit); arm++) {
      best = arms.isBetterChoice(arm, best) ? arm : best;
    }
    return best;
  }

  private Decision<A> unsearched(List<A> line, StopReason reason) {
    double value = evaluate(task.root, task.root.player()) / PayoffRanges.SCALE;
    return Decision.of(line, value, List.of(), meter.statistics(reason, depth));
  }
}
