package dev.yomi.search;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A running allowance of time, of children, or of both. Its deadline is fixed when it is made,
 * searches draw on it, and {@link #share} carves out a part. Use it on one thread.
 *
 * <pre>{@code
 * Budget turn = Budget.millis(40);
 * var theirs = beam.from(opponent).maximizing(worth).search(turn.share(0.25));
 * var ours = beam.from(me).maximizing(worth).search(turn); // gets what is left
 * }</pre>
 *
 * <p>A budget of children alone never reads a clock, so it gives the same result on any machine.
 */
public final class Budget {
  private static final long NO_LIMIT = Long.MAX_VALUE;
  // The clock is read once a stride. A stride grows while it takes less than STRIDE_NANOS.
  private static final int LONGEST_STRIDE = 256;
  private static final long STRIDE_NANOS = 40_000;

  private final Ledger ledger;
  private final @Nullable Budget parent;
  private final long maxChildren;
  private final long start;
  private final long nanos;
  private long spent;
  private boolean timeIsUp;

  // Children and pauses that may be taken without asking. Of a budget and its shares only the
  // ledger's holder has any, and what it does not use is given back by settle().
  private int fuel;
  private int pauses;
  private int fuelStride;
  private int pauseStride;
  private long lastReading;

  /** What a budget and its shares have in common. */
  private static final class Ledger {
    final LongSupplier clock;
    final Journal journal;
    @Nullable Budget holder;
    long requests;

    Ledger(LongSupplier clock, Journal journal) {
      this.clock = clock;
      this.journal = journal;
    }
  }

  private Budget(Ledger ledger, @Nullable Budget parent, long maxChildren, long nanos) {
    this.ledger = ledger;
    this.parent = parent;
    this.maxChildren = maxChildren;
    this.nanos = nanos;
    this.start = nanos == NO_LIMIT ? 0 : ledger.clock.getAsLong();
    this.lastReading = start;
  }

  /** A budget that never runs out. */
  public static Budget unlimited() {
    return children(NO_LIMIT);
  }

  /** A budget of this many children, whatever time they take. */
  public static Budget children(long children) {
    Require.atLeast("children", children, 0);
    return new Budget(new Ledger(System::nanoTime, new Journal()), null, children, NO_LIMIT);
  }

  /** A budget that ends this many milliseconds from now. Zero or less is already spent. */
  public static Budget millis(double millis) {
    return millis(millis, System::nanoTime);
  }

  /** The same on a clock of your own, which returns nanoseconds: for tests. */
  public static Budget millis(double millis, LongSupplier clock) {
    Require.that(!Double.isNaN(millis), "millis must be a number, but is NaN");
    long nanos = (long) (Math.max(0, millis) * 1e6);
    return new Budget(new Ledger(clock, new Journal()), null, NO_LIMIT, nanos);
  }

  /**
   * A budget that runs out exactly where a timed one did, given its {@link #trace()}. The same code
   * then repeats the same searches, however slowly it runs.
   */
  public static Budget replay(String trace) {
    return new Budget(new Ledger(() -> 0, new Journal(trace)), null, NO_LIMIT, 1L << 60);
  }

  /**
   * What the clock decided for this budget and its shares so far, as a short word. It means
   * something only to {@link #replay} in the same release.
   */
  public String trace() {
    return ledger.journal.toString();
  }

  /**
   * Carves out a fraction of the time and children that are left now. What the share spends is
   * spent from this budget too, and what it leaves stays here.
   */
  public Budget share(double fraction) {
    Require.that(fraction >= 0 && fraction <= 1, "fraction must be 0 to 1, but is " + fraction);
    long children = childrenLeft();
    return new Budget(
        ledger,
        this,
        children == NO_LIMIT ? NO_LIMIT : (long) (children * fraction),
        nanos == NO_LIMIT ? NO_LIMIT : (long) (nanosLeft() * fraction));
  }

  /** A share with all the time that is left, and at most this many children. */
  public Budget atMost(long children) {
    Require.atLeast("children", children, 0);
    return new Budget(ledger, this, children, nanos == NO_LIMIT ? NO_LIMIT : nanosLeft());
  }

  /**
   * Draws one child, for a loop of your own. Returns false, and draws nothing, when the budget is
   * spent or the thread is interrupted.
   */
  public boolean spend() {
    if (fuel > 0) {
      fuel--;
      return true;
    }
    return refill(true);
  }

  /** Whether {@link #spend()} would now return false. */
  public boolean isSpent() {
    return childrenLeft() == 0 || !refill(false);
  }

  /** How many children have been drawn from this budget and its shares. */
  public long childrenSpent() {
    settle();
    return spent;
  }

  /** Starts the strides afresh, since a search's children may cost far more than the last one's. */
  Budget forNewWork() {
    settle();
    fuelStride = 0;
    pauseStride = 0;
    return this;
  }

  /** Marks work that takes time but makes no child. Returns false when the search must stop. */
  boolean inTime() {
    if (pauses > 0) {
      pauses--;
      return true;
    }
    return refill(false);
  }

  /** The same, but always reads the clock: for between long steps of an engine's own work. */
  boolean inTimeNow() {
    return refill(false);
  }

  /** Why the last request was refused. */
  StopReason stopReason() {
    return Thread.currentThread().isInterrupted()
        ? StopReason.INTERRUPTED
        : StopReason.BUDGET_SPENT;
  }

  /** Whether this budget can run out. */
  boolean isLimited() {
    return nanos != NO_LIMIT || childrenLeft() != NO_LIMIT;
  }

  /** The children that probably still fit, at the pace kept since this budget was made. */
  long estimateChildrenLeft() {
    long children = childrenLeft();
    if (nanos == NO_LIMIT) {
      return children;
    }
    long left = nanosLeft();
    double pace = (spent + 1.0) / Math.max(1, nanos - left);
    return Math.min(children, ledger.journal.estimate((long) (pace * left)));
  }

  private long nanosLeft() {
    return Math.max(0, nanos - (ledger.clock.getAsLong() - start));
  }

  private long childrenLeft() {
    settle();
    long own = maxChildren == NO_LIMIT ? NO_LIMIT : maxChildren - spent;
    return parent == null ? own : Math.min(own, parent.childrenLeft());
  }

  private boolean refill(boolean forChild) {
    int child = forChild ? 1 : 0;
    long children = childrenLeft();
    if (children < child || Thread.currentThread().isInterrupted() || readClock()) {
      return false;
    }
    ledger.holder = this;
    fuelStride = (int) Math.min(children - child, fuelStride);
    fuel = fuelStride;
    pauses = pauseStride;
    charge(fuel + child, pauses + 1 - child);
    return true;
  }

  /** Sets the next strides, and returns whether time is up. */
  private boolean readClock() {
    if (nanos == NO_LIMIT) {
      fuelStride = LONGEST_STRIDE;
      pauseStride = LONGEST_STRIDE;
    } else if (timeIsUp) {
      return true;
    } else if (!Bundled.IN_BUNDLE && ledger.journal.isReplay()) {
      timeIsUp = ledger.journal.ranOutAt(ledger.requests);
    } else {
      long now = ledger.clock.getAsLong();
      double growth = Math.min(2, STRIDE_NANOS / Math.max(1.0, (double) (now - lastReading)));
      fuelStride = (int) Math.min(LONGEST_STRIDE, (fuelStride + 1) * growth);
      pauseStride = (int) Math.min(LONGEST_STRIDE, (pauseStride + 1) * growth);
      lastReading = now;
      timeIsUp = now - start >= nanos;
      if (timeIsUp) {
        ledger.journal.recordRunningOut(ledger.requests);
      }
    }
    return timeIsUp;
  }

  /** Takes back what the holder has not used. Its strides then say what it did use. */
  private void settle() {
    Budget holder = ledger.holder;
    if (holder != null) {
      holder.charge(-holder.fuel, -holder.pauses);
      holder.fuelStride -= holder.fuel;
      holder.pauseStride -= holder.pauses;
      holder.fuel = 0;
      holder.pauses = 0;
    }
  }

  private void charge(int children, int otherRequests) {
    ledger.requests += children + otherRequests;
    for (Budget budget = this; budget != null; budget = budget.parent) {
      budget.spent += children;
    }
  }
}
