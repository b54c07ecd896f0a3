package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.Simultaneous;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.NestingGuard;

/** The options of a Monte Carlo search, and the tree that it keeps between searches. */
public final class MonteCarloEngine {
  final Arms arms;
  final double exploration;
  final int playoutDepth;
  private final NestingGuard guard = new NestingGuard();

  // Decoupled UCT's links between positions; see DecoupledLoop.
  int[] replies = {};
  int[] siblings = {};

  /** Makes an engine and its tree. */
  public MonteCarloEngine(int treeSize, double exploration, int playoutDepth) {
    this.arms = new Arms(treeSize);
    this.exploration = exploration;
    this.playoutDepth = playoutDepth;
  }

  /** Adds the buffers that {@link #decoupled} needs. */
  public MonteCarloEngine forSimultaneousMoves() {
    replies = new int[arms.capacity()];
    siblings = new int[arms.capacity()];
    return this;
  }

  /** Runs UCT. */
  public <S extends TurnBased<S, A>, A extends Action> Decision<A> uct(
      MonteCarloTask<S, A> task, Meter meter) {
    return guard.run(new UctLoop<>(this, task, meter)::decide);
  }

  /** Runs decoupled UCT. */
  public <S extends Simultaneous<S, A>, A extends Action> Decision<A> decoupled(
      MonteCarloTask<S, A> task, Meter meter) {
    return guard.run(new DecoupledLoop<>(this, task, meter)::decide);
  }
}
