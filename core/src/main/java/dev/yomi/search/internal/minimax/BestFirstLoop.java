package dev.yomi.search.internal.minimax;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.Payoff;
import dev.yomi.search.StopReason;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.ActionList;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Best-first minimax (Korf and Chickering, "Best-First Minimax Search", 1996), with the UCT-style
 * selection of codingame.com/playgrounds/55004. Each step selects a leaf, evaluates all its
 * children, and backs their minimax value up to the root. This class makes the calls to the game,
 * and {@link BestFirstTree} holds the nodes (the root is node 0) and the selection formula.
 *
 * <p>A value is <i>exact</i> once all lines below it have ended, or if the user's {@code decisive}
 * test calls it a forced win or loss. Where positions repeat, a {@link ForcedWinSearch} runs
 * between steps, so that a win is not put off for ever.
 */
@SuppressWarnings("unchecked") // the tree holds this search's states and actions
final class BestFirstLoop<S extends TurnBased<S, A>, A extends Action>
    implements Loop<Decision<A>>, Consumer<A> {
  // States can be large, so only this many nodes, the oldest, may keep theirs.
  private static final int NODES_WITH_STATES = 1 << 18;

  private final BestFirstTask<S, A> task;
  private final BestFirstTree tree;
  private final Payoff<? super S> payoff;
  private final Meter meter;
  private final int player;
  private final List<A> actions = new ArrayList<>();
  private final ActionList<A> path = new ActionList<>();

  BestFirstLoop(BestFirstTask<S, A> task, Meter meter) {
    this.task = task;
    this.meter = meter;
    tree = requireNonNull(task.tree);
    payoff = requireNonNull(task.payoff);
    player = task.root.player();
  }

  @Override
  public Decision<A> run() {
    double rootPayoff = valueOf(task.root);
    tree.clear(rootPayoff);
    expand(0, task.root);
    List<A> fallback = List.copyOf(actions.subList(0, Math.min(1, actions.size())));
    var forcedWin = new ForcedWinSearch<S, A>(task.root, payoff, tree.winThreshold, meter);
    for (int done = 1; done < task.expansions && !tree.exact[0] && meter.spend(); done++) {
      expandBestLeaf();
      if (task.reporter != null && task.reporter.isDue(meter)) {
        List<A> line =
            hasWon(forcedWin)
                ? requireNonNull(forcedWin.quickest.line).toList()
                : tree.principalVariation();
        task.reporter.report(
            Decision.of(
                line, tree.values[0], tree.candidates(), meter.statisticsSoFar(tree.depth)));
      }
      if (meter.children() >= forcedWin.nextSliceAt) {
        forcedWin.runSlice(tree.values[0] == rootPayoff); // longer if the tree has found nothing
        if (hasWon(forcedWin) && task.decisive.test(forcedWin.quickest.leastWin)) {
          break;
        }
      }
    }
    List<A> line = tree.principalVariation();
    boolean wasDecided = tree.exact[0] && !meter.isStopped();
    if (wasDecided
        && tree.values[0] >= tree.winThreshold
        && line.size() > 3
        && forcedWin.found < 0) {
      forcedWin.shorten(line.size()); // a win of over three plies may not be the quickest
    }
    boolean won = hasWon(forcedWin);
    if (won) {
      tree.recordForcedWin(forcedWin.found, forcedWin.quickest.leastWin);
      line = requireNonNull(forcedWin.quickest.line).toList();
    }
    StopReason reason =
        tree.exact[0] && !tree.hitDepthLimit
            ? StopReason.SPACE_EXHAUSTED
            : StopReason.DEPTH_REACHED;
    if (!line.isEmpty() && (won || tree.exact[0]) && task.decisive.test(tree.values[0])) {
      reason = StopReason.GOAL_FOUND;
    }
    if (wasDecided) {
      meter.stop(reason); // the value stands, even if the search for a quicker win was cut short
    }
    return Decision.of(
        line.isEmpty() ? fallback : line,
        tree.values[0],
        tree.candidates(),
        meter.statistics(reason, tree.depth));
  }

  /** Whether it has found a winning action, which surely pays as much as the tree's best. */
  private boolean hasWon(ForcedWinSearch<S, A> forcedWin) {
    return forcedWin.found >= 0 && forcedWin.quickest.leastWin >= tree.values[0];
  }

  /** Most children stay leaves, so a leaf's state is rebuilt from its nearest stored ancestor. */
  private void expandBestLeaf() {
    int leaf = tree.select(task.decisive);
    if (leaf < 0) { // the line reached the depth limit
      return;
    }
    int node = leaf;
    for (path.size = 0; tree.states[node] == null; node = tree.parents[node]) {
      path.accept((A) tree.actions[node]);
    }
    S state = (S) tree.states[node];
    while (path.size > 0) {
      state = state.apply(path.get(--path.size));
      if (path.size > 0 && !meter.spend()) {
        return;
      }
    }
    expand(leaf, state);
  }

  private void expand(int node, S state) {
    actions.clear();
    state.forEachAction(this);
    meter.countExpansion();
    int mover = state.player();
    int evaluated = 0;
    while (evaluated < actions.size() && addChild(node, state, actions.get(evaluated))) {
      evaluated++;
    }
    // A partly expanded root still gives a move. Any other such node would get a false value.
    if (evaluated == actions.size() || (node == 0 && evaluated > 0)) {
      if (node < NODES_WITH_STATES) {
        tree.states[node] = state;
      }
      int sign = mover == player ? 1 : mover == TurnBased.CHANCE ? 0 : -1; // max, mean or min
      tree.linkChildren(node, evaluated, sign);
      tree.backpropagate(node, task.decisive);
      tree.exact[0] &= evaluated == actions.size();
    }
  }

  private boolean addChild(int node, S state, A action) {
    tree.reserve(meter);
    if (!meter.spend()) {
      return false;
    }
    double value = valueOf(state.apply(action));
    double weight =
        state.player() == TurnBased.CHANCE
            ? Require.chanceWeight(state.chanceWeight(action), action, state)
            : 1;
    tree.add(node, action, value, weight, task.decisive.test(value));
    return true;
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
