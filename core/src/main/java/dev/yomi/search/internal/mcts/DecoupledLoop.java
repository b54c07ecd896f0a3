package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Meter;
import dev.yomi.search.Simultaneous;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A position is two bandits side by side, and is named by the first. Player 0's arm links to a list
 * of the positions that it has led to, one for each reply. By position, the engine's {@code
 * replies} has the arm of player 1 that leads to it, and {@code siblings} the next position in its
 * list.
 */
final class DecoupledLoop<S extends Simultaneous<S, A>, A extends Action>
    extends Simulations<S, A> {
  private final List<A> firsts = new ArrayList<>();
  private final List<A> seconds = new ArrayList<>();
  private final Consumer<A> firstCollector = firsts::add;
  private final Consumer<A> secondCollector = seconds::add;
  private int rootNode;

  DecoupledLoop(MonteCarloEngine engine, MonteCarloTask<S, A> task, Meter meter) {
    super(engine, task, meter);
  }

  @Override
  List<A> rootActions() {
    list(task.root);
    return task.player == 0 ? firsts : seconds;
  }

  @Override
  int plant() {
    rootNode = addListed();
    return task.player == 0 || rootNode == Arms.NONE ? rootNode : secondBandit(rootNode);
  }

  @Override
  @Nullable S simulate() {
    S state = task.root;
    int node = rootNode;
    for (int ply = 1; arms.count(node) > 0; ply++) {
      if (!meter.spend()) {
        return null;
      }
      int first = choose(node);
      int second = choose(secondBandit(node));
      state = state.apply(pull(node, first, 0), pull(secondBandit(node), second, 1));
      depth = Math.max(depth, ply);
      node = arms.link(first);
      while (node != Arms.NONE && engine.replies[node] != second) {
        node = engine.siblings[node];
      }
      if (node == Arms.NONE) {
        grow(state, first, second);
        return playOut(state);
      }
    }
    return state;
  }

  /**
   * Two players who both follow UCB1 to the letter explore at the same moments, so an action is
   * judged against the other's experiments alone: in about one random matrix game in 25 that hid
   * the dominant move. Scaling each choice's exploration at random breaks the step.
   */
  private int choose(int bandit) {
    // Close to an exponential distribution of mean 1, with no logarithm.
    double scale = (Integer.numberOfTrailingZeros(random.nextInt()) + random.nextDouble()) / 1.5;
    return select(bandit, scale);
  }

  private void grow(S state, int first, int second) {
    // A position with an untried action may never be met again, and is not worth its slots yet.
    if (arms.visits(first) == 0 || arms.visits(second) == 0 || !arms.hasRoomFor(2)) {
      return;
    }
    list(state);
    int node = addListed();
    if (node != Arms.NONE) {
      engine.replies[node] = second;
      engine.siblings[node] = arms.link(first);
      arms.setLink(first, node);
    }
  }

  private @Nullable S playOut(S leaf) {
    S state = leaf;
    for (int left = engine.playoutDepth; left > 0 && list(state); left--) {
      if (!meter.spend()) {
        return null;
      }
      A first = task.playout.choose(state, 0, firsts, random);
      state = state.apply(first, task.playout.choose(state, 1, seconds, random));
    }
    return state;
  }

  /** Lists both players' actions, or none if the game is over, and returns whether it goes on. */
  private boolean list(S state) {
    meter.countExpansion();
    firsts.clear();
    seconds.clear();
    state.forEachAction(0, firstCollector);
    if (!firsts.isEmpty()) {
      state.forEachAction(1, secondCollector);
    }
    if (seconds.isEmpty()) {
      firsts.clear();
    }
    return !firsts.isEmpty();
  }

  private int addListed() {
    if (!arms.hasRoomFor(firsts.size() + seconds.size() + 2)) {
      return Arms.NONE;
    }
    int node = arms.addBandit(firsts, random);
    arms.addBandit(seconds, random);
    return node;
  }

  private int secondBandit(int node) {
    return node + 1 + arms.count(node);
  }
}
