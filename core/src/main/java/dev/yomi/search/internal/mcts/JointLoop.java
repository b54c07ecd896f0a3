package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Joint;
import dev.yomi.search.Meter;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.Loop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Searches simultaneous moves: in each turn of a simulation every player chooses from a bandit of
 * their own, or by the playout policy once their tree has ended.
 */
@SuppressWarnings("unchecked") // the front has checked the root's interface
final class JointLoop<S, A extends Action> extends Simulations<S, A>
    implements Loop<List<Decision<A>>> {
  private final JointTree tree;
  private final boolean shared;
  private final OpenBandits open;
  private final int players;

  // By player: the actions offered, the one chosen, and the bandits and arm in the tree.
  private final Offered<A>[] offered;
  private final @Nullable Action[] chosen;
  private final boolean[] actsAtRoot;
  private final int[] roots;
  private final int[] bandits;
  private final int[] pulled;
  private final List<@Nullable A> chosenList;
  private int actingAtRoot;

  JointLoop(MonteCarloTask<S, A> task, Meter meter) {
    super(task, meter);
    tree = Objects.requireNonNull(engine.jointTree);
    open = engine.openBandits();
    players = task.sides.length;
    shared = tree.isShared();
    offered = (Offered<A>[]) new Offered<?>[players];
    chosen = new Action[players];
    chosenList = (List<@Nullable A>) Arrays.asList(chosen);
    actsAtRoot = new boolean[players];
    roots = new int[players];
    bandits = new int[players];
    pulled = new int[players];
    for (int player = 0; player < players; player++) {
      offered[player] = new Offered<>();
      payoffs.admit(task.sides[player]);
    }
  }

  @Override
  public List<Decision<A>> run() {
    boolean goesOn = list(task.root);
    List<List<A>> lines = new ArrayList<>();
    for (Offered<A> actions : offered) {
      lines.add(goesOn && actions.size > 0 ? List.of(actions.get(0)) : List.of());
    }
    boolean hasRoot = goesOn && expandRoot();
    if (hasRoot) {
      for (int left = Integer.MAX_VALUE - 1; left > 0 && simulate(); left--) {}
      followMostVisited(lines);
    }
    // Unless the budget stopped it, the tree or its counts are full.
    Statistics statistics =
        meter.statistics(goesOn ? StopReason.MEMORY_LIMIT : StopReason.SPACE_EXHAUSTED, depth);
    List<Decision<A>> decisions = new ArrayList<>();
    for (int player = 0; player < players; player++) {
      List<Decision.Candidate<A>> candidates =
          hasRoot && actsAtRoot[player]
              ? candidates(open.armsOf(roots[player]), choice(player), task.sides[player])
              : List.of();
      double value =
          candidates.isEmpty()
              ? evaluate(task.root, task.sides[player]) / Payoffs.SCALE
              : candidates.get(0).value();
      decisions.add(Decision.of(lines.get(player), value, candidates, statistics));
    }
    return List.copyOf(decisions);
  }

  /** Starts the tree with the root's actions, and returns whether they fit. */
  private boolean expandRoot() {
    arms.clear(meter);
    tree.clear();
    for (int player = 0; player < players; player++) {
      if (!Bundled.IN_BUNDLE) {
        Offered<A> again = new Offered<>();
        list(task.root, player, again);
        OpenBandits.checkEquals(offered[player], again, task.root);
      }
      if (!arms.hasRoomFor(offered[player].size + 1)) {
        return false;
      }
      actsAtRoot[player] = offered[player].size > 0;
      actingAtRoot += actsAtRoot[player] ? 1 : 0;
      roots[player] = open.add();
      open.fill(roots[player], offered[player], random);
    }
    return true;
  }

  /** Plays one simulation, and returns whether the budget allowed it. */
  private boolean simulate() {
    startSimulation();
    System.arraycopy(roots, 0, bandits, 0, players);
    S end = descend();
    if (end == null) {
      return false;
    }
    backpropagate(end);
    for (int step = 0; step < actingAtRoot; step++) {
      noteLength(step * INTS_PER_STEP);
    }
    return true;
  }

  /** Returns where the simulation ends, or null if the budget ran out. */
  private @Nullable S descend() {
    S state = task.root;
    int turns = 0;
    for (boolean inTree = true; inTree && turns < engine.depth; turns++) {
      if (turns == 0) {
        pullAtRoot();
      } else if (!list(state)) {
        return state;
      } else if (!pullAmongOffered(state)) {
        break;
      }
      if (!meter.spend()) {
        return null;
      }
      state = apply(state);
      depth = Math.max(depth, turns + 1);
      inTree = tree.advance(bandits, pulled, true);
    }
    if (task.finish != null && turns < engine.depth) {
      return meter.spend() ? checkFinished(task.finish.apply(state, random), state) : null;
    }
    return playOut(state, Math.min(engine.playoutDepth, engine.depth - turns));
  }

  private void pullAtRoot() {
    for (int player = 0; player < players; player++) {
      // A separate tree of a player who sits out the root holds their first choice after it.
      take(
          player,
          actsAtRoot[player] ? open.select(bandits[player], weight(player, true)) : Arms.NONE);
    }
  }

  /** Chooses for all, and returns true, if any player can choose in the tree. */
  private boolean pullAmongOffered(S state) {
    int before = pathLength;
    for (int player = 0; player < players; player++) {
      int arm = Arms.NONE;
      if (bandits[player] != Arms.NONE && offered[player].size > 0) {
        arm = open.select(bandits[player], offered[player], weight(player, shared), random);
        bandits[player] = arm == Arms.NONE ? Arms.NONE : bandits[player];
      }
      take(player, arm);
    }
    if (pathLength == before) {
      return false;
    }
    for (int player = 0; player < players; player++) {
      if (pulled[player] == Arms.NONE && offered[player].size > 0) {
        chosen[player] = task.draw == null ? choose(state, player) : draw(state, player);
      }
    }
    return true;
  }

  private void take(int player, int arm) {
    pulled[player] = arm;
    chosen[player] = arm == Arms.NONE ? null : pull(bandits[player], arm, task.sides[player]);
  }

  /**
   * Players who all follow UCB1 to the letter explore at the same moments, so an action is judged
   * against the others' experiments alone: in about one random matrix game in 25 that hid the
   * dominant move. Scaling each choice's exploration at random breaks the step. Below the root,
   * separate trees are out of step anyway.
   */
  private double weight(int player, boolean inStep) {
    if (!inStep) {
      return payoffs.weight(task.sides[player]);
    }
    // Close to an exponential distribution of mean 1, with no logarithm.
    int bits = random.nextInt();
    double scale = Integer.numberOfTrailingZeros(bits) + (bits >>> 24) * 0x1p-8;
    return payoffs.weight(task.sides[player]) * (scale * (1 / 1.5));
  }

  private @Nullable S playOut(S leaf, int turns) {
    S state = leaf;
    for (int left = turns;
        left > 0 && (task.draw == null ? chooseAll(state) : drawAll(state));
        left--) {
      if (!meter.spend()) {
        return null;
      }
      state = apply(state);
    }
    return state;
  }

  private boolean chooseAll(S state) {
    if (!list(state)) {
      return false;
    }
    for (int player = 0; player < players; player++) {
      chosen[player] = offered[player].size == 0 ? null : choose(state, player);
    }
    return true;
  }

  private boolean drawAll(S state) {
    int acting = 0;
    for (int player = 0; player < players; player++) {
      A action = draw(state, player);
      chosen[player] = action;
      acting += action == null ? 0 : 1;
    }
    return acting > 0;
  }

  private A choose(S state, int player) {
    return task.playout == null
        ? offered[player].any(random)
        : task.playout.choose(state, player, offered[player], random);
  }

  private @Nullable A draw(S state, int player) {
    A action = Objects.requireNonNull(task.draw).draw(state, player, random);
    if (task.filters == null || action == null || task.filters.allows(state, player, action)) {
      return action;
    }
    list(state, player, offered[player]);
    return offered[player].any(random);
  }

  /** Lists every player's actions, and returns whether the game goes on. */
  private boolean list(S state) {
    meter.countExpansion();
    int acting = 0;
    for (int player = 0; player < players; player++) {
      list(state, player, offered[player]);
      acting += Math.min(1, offered[player].size);
    }
    return acting > 0;
  }

  private void list(S state, int player, Offered<A> actions) {
    actions.size = 0;
    ((Joint<?, A>) state).forEachAction(player, actions);
    if (task.filters != null) {
      task.filters.narrow(actions, state, player);
    }
  }

  private S apply(S state) {
    return (S) ((Joint<?, A>) state).apply(chosenList, random);
  }

  private void backpropagate(S end) {
    endSimulation();
    for (int at = 0; at < pathLength; at += INTS_PER_STEP) {
      int side = path[at + 2];
      if (payoffs.lacks(side)) {
        payoffs.record(side, Payoffs.scaled(payoff.of(end, side), end));
      }
      open.update(path[at], path[at + 1], payoffs.result(side));
    }
  }

  /** A player's arm at the root, or NONE if none was visited. */
  private int choice(int player) {
    int arm = open.mostVisited(roots[player]);
    return arm == Arms.NONE ? arm : soonest(open.armsOf(roots[player]), arm, task.sides[player]);
  }

  /** Replaces the line of each player who has visited an arm by their most visited actions. */
  private void followMostVisited(List<List<A>> lines) {
    System.arraycopy(roots, 0, bandits, 0, players);
    for (int turn = 0, acting = 1; acting > 0; turn++) {
      acting = 0;
      for (int player = 0; player < players; player++) {
        boolean chooses = bandits[player] != Arms.NONE && (turn > 0 || actsAtRoot[player]);
        int arm =
            !chooses ? Arms.NONE : turn == 0 ? choice(player) : open.mostVisited(bandits[player]);
        pulled[player] = arm;
        if (arm != Arms.NONE) {
          acting++;
          if (turn == 0) {
            lines.set(player, new ArrayList<>());
          }
          // One who has no action now gets no line, whatever they may play later.
          if (actsAtRoot[player]) {
            lines.get(player).add(arms.action(arm));
          }
        }
      }
      tree.advance(bandits, pulled, false);
    }
  }
}
