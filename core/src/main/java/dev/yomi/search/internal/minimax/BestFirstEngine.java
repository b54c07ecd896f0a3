package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.NestingGuard;
import dev.yomi.search.internal.Require;

/** Starts best-first minimax searches, and keeps the tree's memory between them. */
public final class BestFirstEngine {
  private final BestFirstTree tree;
  private final NestingGuard guard = new NestingGuard();

  public BestFirstEngine(int treeSize, double exploration) {
    tree = new BestFirstTree(treeSize, exploration);
  }

  public <S extends TurnBased<S, A>, A extends Action> Decision<A> search(
      BestFirstTask<S, A> task, Meter meter) {
    if (task.payoff == null) {
      throw new IllegalStateException("call maximizing(payoff) before search");
    }
    Require.that(task.root.player() != TurnBased.CHANCE, "a search cannot start on chance's turn");
    task.tree = tree;
    return guard.run(
        Loop.of(
            BestFirstLoop.class, BestFirstLoop<S, A>::new, task, meter, task.root, task.payoff));
  }
}
