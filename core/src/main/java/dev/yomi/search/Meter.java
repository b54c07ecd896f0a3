package dev.yomi.search;

import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * What one search draws from a {@link Budget}: it grants children, keeps the counts, and remembers
 * why the search stopped. Every search in Yomi runs on one, and so can a search of your own.
 *
 * <pre>{@code
 * Meter meter = budget.meter();
 * while (meter.spend()) {
 *   // make one child
 * }
 * Statistics statistics = meter.statistics(StopReason.SPACE_EXHAUSTED, depth);
 * }</pre>
 *
 * <p>A search that learns about time from its meter alone is repeated exactly by {@link
 * Budget#replay}, and so by a bot's echo lines. Once a meter has refused a request it refuses all.
 */
public final class Meter {
  // The clock is read once for each batch of requests. Batches grow until one takes BATCH_NANOS.
  private static final int MAX_BATCH = 256;
  private static final long BATCH_NANOS = 40_000;
  // Time moves progress in this many steps, so that a trace of them stays short.
  private static final int PROGRESS_STEPS = 256;

  /** Whether the budget counts this as a search under way. */
  boolean running;

  /** Whether it keeps other threads from the budget, as it does until it is stopped. */
  boolean drawing;

  private final Budget budget;
  private final long start;
  private final long childrenAtStart;
  private @Nullable StopReason stopped;
  private long charged;
  private long expanded;
  private long simulations;
  private boolean treeFilled;
  private int stepsOfTime;

  // Requests that are already charged to the budget, and are granted without reading the clock.
  private int prepaidChildren;
  private int prepaidTimeChecks;
  private int childBatch;
  private int timeCheckBatch;
  private long lastReading;

  Meter(Budget budget) {
    this.budget = budget;
    this.childrenAtStart = budget.childrenLeft();
    this.start = budget.now();
    this.lastReading = start;
  }

  /** Draws one child. Returns false, and draws nothing, when the search must stop. */
  public boolean spend() {
    if (prepaidChildren > 0) {
      prepaidChildren--;
      return true;
    }
    return refill(1);
  }

  /**
   * Draws several children at once. With fewer left it draws those, and the search must stop.
   * Asking for none always reads the clock, which suits the end of a long step.
   */
  public boolean spend(int children) {
    if (children > 0 && prepaidChildren >= children) {
      prepaidChildren -= children;
      return true;
    }
    return refill(children);
  }

  /** A cheap time check, for a step that makes no child. False when the search must stop. */
  public boolean inTime() {
    if (prepaidTimeChecks > 0) {
      prepaidTimeChecks--;
      return true;
    }
    return refill(0);
  }

  /**
   * How much has gone of the children or the time that were left when this meter was made, from 0
   * to 1, whichever is more. Time counts in steps of 1/256, and each call reads the clock. It stays
   * 0 on an unlimited budget.
   */
  public double progress() {
    if (budget.isTimed()) {
      double all = budget.nanos - (start - budget.start);
      double gone = all <= 0 ? 1 : Math.min(1, (budget.now() - start) / all);
      int rise = Math.max(0, (int) (gone * PROGRESS_STEPS) - stepsOfTime);
      stepsOfTime += budget.ledger.journal.rise(rise);
    }
    long left = budget.childrenLeft();
    double ofChildren = left == 0 ? 1 : 1 - (double) left / childrenAtStart;
    return Math.max(ofChildren, (double) stepsOfTime / PROGRESS_STEPS);
  }

  /**
   * The children that probably still fit, at the pace kept so far; {@link Long#MAX_VALUE} on an
   * unlimited budget. Each call lengthens a timed budget's trace, so ask seldom.
   */
  public long estimateChildrenLeft() {
    long left = budget.childrenLeft();
    if (!budget.isTimed()) {
      return left;
    }
    double pace = (charged + 1.0) / Math.max(1, budget.now() - start);
    return Math.min(left, budget.ledger.journal.estimate((long) (pace * budget.nanosLeft())));
  }

  /** The budget's {@link Budget#millisLeft}. Ask before a long step that cannot be stopped. */
  public long millisLeft() {
    return budget.millisLeft();
  }

  /** Stops the search for a reason of its own, such as a goal. It replaces an earlier reason. */
  public void stop(StopReason reason) {
    Require.nonNull("reason", reason);
    refundPrepaid();
    stopped = reason;
    if (!Bundled.IN_BUNDLE) {
      stopDrawing();
    }
  }

  private void stopDrawing() {
    if (drawing) {
      drawing = false;
      budget.ledger.stopDrawing();
    }
  }

  /** Whether a request has been refused, or {@link #stop} has been called. */
  public boolean isStopped() {
    return stopped != null;
  }

  public long children() {
    return charged - prepaidChildren;
  }

  /** Counts a state that was asked for its actions. */
  public void countExpansion() {
    expanded++;
  }

  /** Counts a simulation that was played to its end. */
  public void countSimulation() {
    simulations++;
    if (budget.ledger.countsSimulations) {
      budget.chargeSimulation();
      refundPrepaid(); // so that the next request checks the limit
    }
  }

  /**
   * Notes that the search goes on although its tree is full.
   *
   * @hidden
   */
  public void noteFullTree() {
    treeFilled = true;
  }

  /** Ends the search: its counts, with this depth, and with this reason unless it was stopped. */
  public Statistics statistics(StopReason unlessStopped, int depth) {
    Require.nonNull("unlessStopped", unlessStopped);
    if (!Bundled.IN_BUNDLE) {
      stopDrawing();
      if (running) {
        running = false;
        budget.endSearch(stopped == StopReason.BUDGET_SPENT);
      }
    }
    StopReason reason = stopped == null ? unlessStopped : stopped;
    return new Statistics(reason, children(), expanded, simulations, depth, treeFilled);
  }

  /** The counts of a search that goes on, for a report of its progress. */
  public Statistics statisticsSoFar(int depth) {
    return new Statistics(
        StopReason.NOT_STOPPED, children(), expanded, simulations, depth, treeFilled);
  }

  /** Forgets a refusal, for a budget that is asked again after an interrupt was cleared. */
  Meter restart() {
    stopped = null;
    return this;
  }

  /**
   * Returns the unused prepaid requests to the budget, and shrinks the batches to what was used.
   */
  void refundPrepaid() {
    budget.charge(-prepaidChildren, -prepaidTimeChecks);
    charged -= prepaidChildren;
    childBatch -= prepaidChildren;
    timeCheckBatch -= prepaidTimeChecks;
    prepaidChildren = 0;
    prepaidTimeChecks = 0;
  }

  /**
   * Slow path: checks the clock and the limit, then prepays a batch so that later calls skip the
   * check. It is one long method on purpose: the JIT would copy a short one into every loop that
   * spends, which costs a cold JVM more than it saves.
   */
  private boolean refill(int children) {
    Require.atLeast("children", children, 0);
    if (stopped != null) {
      return false;
    }
    long left = budget.childrenLeft();
    if (Thread.currentThread().isInterrupted()) {
      stopped = StopReason.INTERRUPTED;
      return false;
    }
    if (budget.ledger.hasCancellation && budget.isCancelled()) {
      stopped = StopReason.CANCELLED;
      return false;
    }
    // Without a deadline the clock only sizes the batches, so that a slow search is stopped soon.
    long now = budget.ledger.clock.getAsLong();
    if (left < children) {
      charged += left;
      budget.charge((int) left, 0);
    }
    if (left < children
        || budget.isOver(now)
        || (budget.ledger.countsSimulations && budget.simulationsLeft() <= 0)) {
      stopped = StopReason.BUDGET_SPENT;
      return false;
    }
    if (Bundled.IN_BUNDLE || !budget.ledger.journal.isReplay()) { // a replay has no batches
      double growth = Math.min(2, BATCH_NANOS / Math.max(1.0, (double) (now - lastReading)));
      childBatch = (int) Math.min(MAX_BATCH, (childBatch + Math.max(1.0, children)) * growth);
      timeCheckBatch = (int) Math.min(MAX_BATCH, (timeCheckBatch + 1) * growth);
      lastReading = now;
    }
    childBatch = (int) Math.min(left - children, childBatch);
    prepaidChildren = childBatch;
    prepaidTimeChecks = timeCheckBatch;
    charged += (long) prepaidChildren + children;
    budget.ledger.prepaidMeter = this;
    budget.charge(children, 0);
    budget.charge(0, children == 0 ? 1 : 0);
    budget.charge(prepaidChildren, prepaidTimeChecks);
    return true;
  }
}
