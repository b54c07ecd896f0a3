package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Identity;
import dev.yomi.search.internal.NestingGuard;

/** The options and the table of alpha-beta search. */
public final class MinimaxEngine {
  private final int depth;
  private final TranspositionTable table;
  private final NestingGuard guard = new NestingGuard();

  /** Makes an engine and its table. */
  public MinimaxEngine(int depth, int tableSize) {
    this.depth = depth;
    this.table = new TranspositionTable(tableSize);
  }

  /** Deepens one ply at a time. */
  public <S extends TurnBased<S, A>, A extends Action> Decision<A> search(
      GameTask<S, A> task, Meter meter) {
    if (task.payoff == null) {
      throw new IllegalStateException("call maximizing(payoff) before search");
    }
    Identity.check(task.root, null);
    var run = new Negamax<S, A>(table, task.root, task.payoff, task.ordering, meter);
    return guard.run(() -> run.deepen(depth, task.decisive));
  }
}
