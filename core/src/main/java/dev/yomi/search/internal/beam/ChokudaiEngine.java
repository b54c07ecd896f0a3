package dev.yomi.search.internal.beam;

import dev.yomi.search.Action;
import dev.yomi.search.Meter;
import dev.yomi.search.Plan;
import dev.yomi.search.State;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.NestingGuard;
import dev.yomi.search.internal.StateEquality;
import dev.yomi.search.internal.StateLimit;
import java.util.function.LongSupplier;

/**
 * Chokudai search, an anytime variant of beam search that is named after the contest programmer who
 * described it (chokudai.hatenablog.com/entry/2017/04/12/055515). It keeps a priority queue for
 * each depth. A <i>sweep</i> goes down the depths, and at each expands the best {@code width} lines
 * into the next queue. Sweeps repeat until the budget ends, so the effective beam keeps widening.
 * This class holds the options and the buffers.
 */
public final class ChokudaiEngine {
  public final int depth;
  final boolean lacksDepth;
  final int width;
  final boolean distinct;
  final ChokudaiBuffers buffers = new ChokudaiBuffers();
  private final int maxStates;
  private final NestingGuard guard = new NestingGuard();

  record Run<S, A extends Action>(ChokudaiEngine engine, LineTask<S, A> task, StateLimit limit) {}

  public ChokudaiEngine(int depth, boolean lacksDepth, int width, int maxStates, boolean distinct) {
    this.depth = depth;
    this.lacksDepth = lacksDepth;
    this.width = width;
    this.maxStates = maxStates;
    this.distinct = distinct;
  }

  public <S extends State<S, A>, A extends Action> Plan<S, A> search(
      LineTask<S, A> task, Meter meter, LongSupplier nanosLeft) {
    task.check();
    if (distinct) {
      StateEquality.check(task.root, task.filter);
    }
    var run = new Run<>(this, task, new StateLimit(maxStates, nanosLeft));
    return guard.run(
        Loop.of(ChokudaiLoop.class, ChokudaiLoop<S, A>::new, run, meter, task.inlinedObjects()));
  }
}
