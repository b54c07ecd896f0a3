package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.StopReason;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Loop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** UCT. A position is one bandit, and an arm links to the bandit of the position that follows. */
final class UctLoop<S extends TurnBased<S, A>, A extends Action> extends Turns<S, A>
    implements Loop<Decision<A>> {
  private static final int PLAYOUTS_TO_COMPARE_WINS = 24;

  private int root;
  private boolean winsDiffer;

  /** Why the proofs leave nothing to learn, or null. */
  private @Nullable StopReason proved;

  UctLoop(MonteCarloTask<S, A> task, Meter meter) {
    super(task, meter);
  }

  @Override
  public Decision<A> run() {
    Simulations<?, ?> before = engine.last;
    engine.last = null;
    int player = task.root.player();
    if (!list(task.root)) {
      return unsearched(List.of(), StopReason.SPACE_EXHAUSTED);
    } else if (player == TurnBased.CHANCE) {
      throw new IllegalArgumentException(
          "there is nothing to decide: chance moves at " + task.root);
    } else if (task.worlds != null) {
      return new SampledWorlds<>(this).decide();
    }
    List<A> fallback = List.of(offered.get(0));
    root = task.kept == null ? Arms.NONE : task.kept.inherit(before, this, offered);
    if (root == Arms.NONE) {
      arms.clear(meter);
      root = addListed(task.root);
    }
    if (root == Arms.NONE) {
      return unsearched(fallback, StopReason.MEMORY_LIMIT);
    }
    winsDiffer = task.proofs != null && task.proofs.winsDiffer(payoffs);
    proved = task.proofs == null ? null : task.proofs.review(root, arms);
    List<Integer> rootArms = new ArrayList<>();
    for (int arm = root + 1; arm <= root + arms.count(root); arm++) {
      rootArms.add(arm);
    }
    WinSearch<S, A> wins = new WinSearch<>(this, rootArms);
    simulateAll(wins);
    engine.last = this;
    // Unless the budget or a proof stopped it, the tree's counts are full.
    return arms.visits[root] == 0
        ? unsearched(fallback, StopReason.MEMORY_LIMIT)
        : decide(rootArms, wins);
  }

  private void simulateAll(WinSearch<S, A> wins) {
    while (simulateUntilDue(wins)) {
      wins.look();
      if (task.proofs != null && wins.winner() >= 0) {
        meter.stop(StopReason.GOAL_FOUND);
      }
    }
    if (proved == StopReason.GOAL_FOUND) {
      wins.shortenProof();
    }
    if (proved != null) {
      meter.stop(proved);
    }
  }

  /** The hot loop, apart from the looks so that it is compiled once. Returns whether to go on. */
  private boolean simulateUntilDue(WinSearch<S, A> wins) {
    while (proved == null && arms.visits[root] < Integer.MAX_VALUE && simulate()) {
      noteLength(0);
      wins.count();
      if (task.proofs != null && !winsDiffer) {
        watchForBiggerWins(task.proofs);
      }
      if (meter.children() >= wins.dueAt) {
        return proved == null;
      }
    }
    return false;
  }

  /** Proofs take all wins to pay the same until they see otherwise. A loss is checked for that. */
  private void watchForBiggerWins(Proofs<S> proofs) {
    for (int i = 0; proved == StopReason.SPACE_EXHAUSTED && i < PLAYOUTS_TO_COMPARE_WINS; i++) {
      startSimulation();
      S end = playOut(task.root);
      for (int side = 0; end != null && side < payoffs.sides; side++) {
        payoffs.widenRange(side, evaluate(end, side));
      }
    }
    winsDiffer = proofs.winsDiffer(payoffs);
    if (winsDiffer && proved != StopReason.GOAL_FOUND) {
      proofs.reopen(arms);
      proved = null;
    }
  }

  /** Plays one simulation, and returns whether the budget allowed it. */
  private boolean simulate() {
    startSimulation();
    S leaf = descend();
    if (leaf == null) {
      return false;
    }
    depth = Math.max(depth, pathLength / INTS_PER_STEP);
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

  /** Goes down to where the tree ends. Returns null if the budget ran out. */
  private @Nullable S descend() {
    S state = task.root;
    int bandit = root;
    int left = engine.depth;
    do {
      if (!meter.spend()) {
        return null;
      }
      int player = state.player();
      int arm = select(bandit, player);
      state = state.apply(pull(bandit, arm, player));
      bandit = arms.links[arm];
      if (task.proofs != null && arms.ends[arm] != null) {
        break;
      }
      // Most leaves are visited once, so a position joins the tree on its second visit.
      if (bandit == Arms.NONE && arms.visits[arm] > 0) {
        bandit = grow(arm, state);
      }
      // Slot NONE counts no arms, like a finished game.
    } while (arms.count(bandit) > 0 && --left > 0);
    return state;
  }

  private int select(int bandit, int player) {
    if (player == TurnBased.CHANCE) {
      return Chance.select(bandit, arms);
    }
    return task.prior == null
        ? arms.select(bandit, payoffs.weight(player))
        : Priors.select(bandit, payoffs.weight(player), arms);
  }

  private int grow(int arm, S state) {
    if (!arms.hasRoomFor(1)) {
      return Arms.NONE;
    }
    list(state);
    int bandit = addListed(state);
    arms.links[arm] = bandit;
    return bandit;
  }

  /** Adds a bandit for the state just listed, or returns NONE if it does not fit. */
  private int addListed(S state) {
    int player = offered.size == 0 ? 0 : state.player();
    int bandit;
    if (player == TurnBased.CHANCE) {
      bandit = chance.addBandit(state, offered, arms, random);
    } else {
      admit(player, state);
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
    S end = proofs.end(path[pathLength - 2], arms);
    if (end == null && list(leaf)) {
      return false;
    }
    backpropagate(end == null ? leaf : end);
    proofs.prove(end == null ? leaf : end, this);
    proved = proofs.review(root, arms);
    return true;
  }

  @Override
  @Nullable S playOut(S leaf) {
    int left = engine.depth - pathLength / INTS_PER_STEP;
    if (task.finish != null && left > 0) {
      return meter.spend() ? checkFinished(task.finish.apply(leaf, random), leaf) : null;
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
      return chance.draw(state, offered, random);
    }
    if (task.playout == null) {
      return offered.any(random);
    }
    A action = task.playout.choose(state, player, offered, random);
    return Objects.requireNonNull(action, "the playout chose null");
  }

  private @Nullable A draw(S state) {
    int player = state.player();
    if (player == TurnBased.CHANCE) {
      return choose(state);
    }
    A action = Objects.requireNonNull(task.draw).draw(state, player, random);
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
      task.filters.narrow(offered, state, state.player());
    }
    return offered.size > 0;
  }

  private void backpropagate(S end) {
    endSimulation();
    for (int at = 0; at < pathLength; at += INTS_PER_STEP) {
      int player = path[at + 2];
      if (player == TurnBased.CHANCE) {
        arms.visits[path[at]]++;
        arms.visits[path[at + 1]]++;
        continue;
      } else if (payoffs.lacks(player)) {
        payoffs.record(player, Payoffs.scaled(payoff.of(end, player), end));
      }
      arms.update(path[at], path[at + 1], payoffs.result(player));
    }
  }

  private Decision<A> decide(List<Integer> rootArms, WinSearch<S, A> wins) {
    int best = proved == null ? soonest(rootArms, best(root), task.root.player()) : best(root);
    boolean won = wins.winner() >= 0;
    if (won) {
      best = rootArms.get(wins.winner());
      arms.means[best] = wins.value() * Payoffs.SCALE;
      payoffs.widenRange(task.root.player(), arms.means[best]);
    } else if (arms.visits[best] == 0) { // all that was tried is proved to be no win
      return unsearched(lineFrom(best), StopReason.MEMORY_LIMIT);
    }
    List<Decision.Candidate<A>> candidates = candidates(rootArms, best, task.root.player());
    return Decision.of(
        won && task.proofs != null ? wins.line() : lineFrom(best),
        candidates.get(0).value(),
        candidates,
        meter.statistics(StopReason.MEMORY_LIMIT, depth));
  }

  private List<A> lineFrom(int first) {
    List<A> line = new ArrayList<>();
    for (int arm = first; arm != Arms.NONE; ) {
      line.add(arms.action(arm));
      int bandit = arms.links[arm];
      arm = arms.visits[bandit] > 0 && !Chance.owns(bandit, arms) ? best(bandit) : Arms.NONE;
    }
    return line;
  }

  private int best(int bandit) {
    if (task.proofs != null) {
      return task.proofs.choose(bandit, arms);
    }
    int best = bandit + 1;
    for (int arm = best + 1; arm <= bandit + arms.count(bandit); arm++) {
      best = arms.isAhead(arm, best) ? arm : best;
    }
    return best;
  }

  private Decision<A> unsearched(List<A> line, StopReason reason) {
    double value = evaluate(task.root, task.root.player()) / Payoffs.SCALE;
    return Decision.of(line, value, List.of(), meter.statistics(reason, depth));
  }
}
