package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.Reward;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.NestingGuard;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.StateEquality;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Starts alpha-beta searches, and keeps their options and transposition tables. */
public final class MinimaxEngine {
  /** The search recurses, two or three frames a ply, and this depth fits the default stack. */
  public static final int DEEPEST = 1000;

  final int depth;
  final TranspositionTable table;
  private final NestingGuard guard = new NestingGuard();
  private final int tableSize;
  private @Nullable BoundsTable bounds;
  private @Nullable TableOwner owner;

  public MinimaxEngine(int depth, int tableSize) {
    this.depth = depth;
    this.tableSize = tableSize;
    this.table = new TranspositionTable(tableSize);
  }

  public <S, A extends Action> Decision<A> search(GameTask<S, A> task, Meter meter) {
    check(task);
    return guard.run(
        Loop.of(Negamax.class, Negamax<S, A>::new, task, meter, task.inlinedObjects()));
  }

  /** Searches a task whose root is a {@link TurnBased} for the most rewards. */
  @SuppressWarnings("unchecked") // T is S, with the bound that the query cannot state
  public <S, T extends TurnBased<T, A>, A extends Action> Decision<A> searchRewards(
      GameTask<S, A> task,
      Reward<? super S, ? super A> reward,
      ToDoubleFunction<? super S> toCome,
      Meter meter) {
    check(task);
    var root = new Rewarded<T, A>((T) task.root, (Reward<? super T, ? super A>) reward);
    var summed = new GameTask<Rewarded<T, A>, A>(this, root, null);
    summed.endsAfterMoves = true;
    summed.decisive = task.decisive;
    summed.multiPv = task.multiPv;
    summed.reporter = task.reporter;
    summed.depth = task.depth;
    summed.continues = task.continues;
    summed.payoff = (line, player) -> line.rewards + toCome.applyAsDouble((S) line.state);
    var ordering = task.ordering;
    if (ordering != null) {
      summed.ordering = (line, action) -> ordering.applyAsDouble((S) line.state, action);
    }
    var filter = task.filter;
    if (filter != null) {
      summed.filter = (line, action) -> filter.test((S) line.state, action);
    }
    return search(summed, meter);
  }

  public <S, A extends Action> Decision<A> solve(GameTask<S, A> task, Meter meter) {
    Require.that(task.root instanceof Keyed, "solving needs positions that are Keyed");
    check(task);
    return guard.run(Loop.of(Solver.class, Solver<S, A>::new, task, meter, task.inlinedObjects()));
  }

  /** Readies the table for a search, and says whose it then is. */
  <S> TableOwner claimTable(GameTask<S, ?> task) {
    if (task.continues && owner != null && owner.fits(task.root, task.payoff())) {
      table.keep();
    } else {
      table.clear();
      owner = new TableOwner(task.root, task.player(task.root));
    }
    return owner;
  }

  /** How many searches before the last one have entries in the table. */
  public long earlierSearches() {
    return table.earlierSearches();
  }

  BoundsTable bounds() {
    if (bounds == null) {
      bounds = new BoundsTable(tableSize);
    }
    return bounds;
  }

  @SuppressWarnings("unchecked") // without a key, the root is an immutable state
  private static <S extends State<S, A>, A extends Action> void check(GameTask<?, A> task) {
    var ofStates = (GameTask<S, A>) task;
    Require.that(
        ((GameTask<Object, A>) task).player(task.root) != TurnBased.CHANCE,
        "a search cannot start on chance's turn");
    if (!(task.root instanceof Keyed)) {
      StateEquality.check(ofStates.root, ofStates.filter);
    }
  }
}
