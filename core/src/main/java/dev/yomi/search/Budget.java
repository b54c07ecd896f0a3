package dev.yomi.search;

import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.ClockJournal;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.TurnOverhead;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A running allowance of time, of children, or of both. Its deadline is fixed when it is made,
 * searches draw on it, and {@link #share} carves out a part. Use it on one thread; only {@link
 * #cancel} may come from another.
 *
 * <pre>{@code
 * Budget turn = Budget.millis(40);
 * var theirs = beam.from(opponent).maximizing(worth).search(turn.share(0.25));
 * var ours = beam.from(me).maximizing(worth).search(turn); // gets what is left
 * }</pre>
 *
 * <p>A budget of children or simulations gives the same result on any machine. Make a new budget
 * for each turn: one that a search has used up is {@linkplain #meter refused}.
 *
 * <p>A search reads the clock about every 40 microseconds, and at least every 256 children. So it
 * can be up to 256 children late if they suddenly become far slower.
 */
public final class Budget {
  static final long NO_LIMIT = Long.MAX_VALUE;
  private static final long LONG_PAST_NANOS = 1_000_000_000;
  private static final long TOO_FEW_TO_SHARE = 100;

  final Ledger ledger;
  final long start;
  final long nanos;
  private final @Nullable Budget parent;
  private final long maxChildren;
  private long spent;
  private long simulationsLeft;
  private volatile boolean cancelled;
  private boolean timeIsUp;
  private boolean usedUp;
  private long lastMillisLeft = -1;
  private @Nullable Meter own;

  /** The state that a budget and all its shares have in common. */
  static final class Ledger {
    final LongSupplier clock;
    final ClockJournal journal;

    /** The only meter that may hold prepaid requests. */
    @Nullable Meter prepaidMeter;

    /** How many requests have been granted, for children or for time alone. */
    long requests;

    boolean countsSimulations;

    /** Whether the budget or one of its shares has been cancelled. */
    volatile boolean hasCancellation;

    /** How many searches have started and not yet given their statistics. */
    int running;

    // The thread of the searches that have not stopped, and their number.
    private @Nullable Thread thread;
    private int drawing;

    Ledger(LongSupplier clock, ClockJournal journal) {
      this.clock = clock;
      this.journal = journal;
    }

    @SuppressWarnings("ReferenceEquality")
    synchronized void startDrawing() {
      if (drawing > 0 && thread != Thread.currentThread()) {
        throw new IllegalStateException(
            "a Budget and its shares serve one thread at a time: give each thread a Budget of its"
                + " own, such as Budget.millis(budget.millisLeft())");
      }
      thread = Thread.currentThread();
      drawing++;
    }

    synchronized void stopDrawing() {
      drawing--;
    }
  }

  private Budget(Ledger ledger, @Nullable Budget parent, long maxChildren, long nanos) {
    this.ledger = ledger;
    this.parent = parent;
    this.maxChildren = maxChildren;
    this.nanos = nanos;
    this.start = now();
    if (ledger.countsSimulations && parent != null) {
      simulationsLeft = parent.simulationsLeft();
    }
  }

  /** A budget that never runs out, unless it is {@linkplain #cancel cancelled}. */
  public static Budget unlimited() {
    return children(NO_LIMIT);
  }

  /** A budget of this many children, whatever time they take. */
  public static Budget children(long children) {
    Require.atLeast("children", children, 0);
    return new Budget(new Ledger(System::nanoTime, new ClockJournal()), null, children, NO_LIMIT);
  }

  /** A budget of this many simulations, for a Monte Carlo search. Other searches refuse it. */
  public static Budget simulations(long simulations) {
    Require.atLeast("simulations", simulations, 0);
    Budget budget = unlimited();
    budget.ledger.countsSimulations = true;
    budget.simulationsLeft = simulations;
    return budget;
  }

  /** A budget that ends this many milliseconds from now. Zero or less is already spent. */
  public static Budget millis(double millis) {
    return millis(millis, System::nanoTime);
  }

  /** The same on a clock of your own, which returns nanoseconds: for tests. */
  public static Budget millis(double millis, LongSupplier clock) {
    Require.that(!Double.isNaN(millis), "millis must be a number, but is NaN");
    Require.nonNull("clock", clock);
    long nanos = (long) (Math.max(0, millis) * 1e6);
    return new Budget(new Ledger(clock, new ClockJournal()), null, NO_LIMIT, nanos);
  }

  /**
   * A budget that runs out exactly where a timed one did, given its {@link #trace()}. The same code
   * then repeats the same searches, however slowly it runs.
   */
  public static Budget replay(String trace) {
    Require.nonNull("trace", trace);
    return new Budget(new Ledger(() -> 0, new ClockJournal(trace)), null, NO_LIMIT, 1L << 60);
  }

  /**
   * What the clock decided for this budget and its shares so far, as a short word. It means
   * something only to {@link #replay} in the same release.
   */
  public String trace() {
    return isTimed() ? ledger.journal.endingAt(ledger.requests) : ledger.journal.toString();
  }

  /**
   * Carves out a fraction of the time and children that are left now. What the share spends is
   * spent from this budget too, and what it leaves stays here. A share of 0 is empty, and any other
   * share of an unlimited budget is unlimited. Under a bot's total limit, a turn's first share is
   * less by what the judge takes between turns, so that {@code 1.0 / turnsLeft} lasts to the end.
   */
  public Budget share(double fraction) {
    Require.that(fraction >= 0 && fraction <= 1, "fraction must be 0 to 1, but is " + fraction);
    long children = childrenLeft();
    double time = nanosLeft() * fraction;
    if (ledger.clock instanceof TurnOverhead turns) {
      // The other turns need it, but this one is never left with nothing.
      time = Math.max(time / 8, time - (1 - fraction) * turns.pollNanos());
    }
    Budget share =
        new Budget(
            ledger,
            this,
            children == NO_LIMIT && fraction > 0 ? NO_LIMIT : (long) (children * fraction),
            nanos == NO_LIMIT ? NO_LIMIT : (long) time);
    if (ledger.countsSimulations) {
      share.simulationsLeft = (long) (simulationsLeft() * fraction);
    }
    return share;
  }

  /** A share with all the time that is left, and at most this many children. */
  public Budget atMost(long children) {
    Require.atLeast("children", children, 0);
    return new Budget(ledger, this, children, nanos == NO_LIMIT ? NO_LIMIT : nanosLeft());
  }

  /**
   * Ends this budget and its shares, from any thread. A search on it stops at its next reading of
   * the clock with {@link StopReason#CANCELLED}, and returns the best that it has found.
   */
  public void cancel() {
    cancelled = true;
    ledger.hasCancellation = true;
  }

  boolean isCancelled() {
    return cancelled || (parent != null && parent.isCancelled());
  }

  /**
   * Starts the {@link Meter} of one search that draws on this budget.
   *
   * @throws IllegalStateException if an earlier search used the budget up, so that this one could
   *     only guess. Searches within another search, or within a bot's turn, are not refused. Also
   *     if another thread is searching on this budget or a share of it.
   */
  public Meter meter() {
    refuseSimulations();
    return monteCarloMeter();
  }

  private void refuseSimulations() {
    if (ledger.countsSimulations) {
      throw new IllegalArgumentException(
          "only a Monte Carlo search counts simulations: give this one a budget of children or time");
    }
  }

  Meter monteCarloMeter() {
    if (!Bundled.IN_BUNDLE) {
      if (isUsedUp()) {
        throw new IllegalStateException(
            "an earlier search used up this Budget: make a new one for each turn, and give each"
                + " search of a turn its share()");
      }
      ledger.startDrawing();
      ledger.running++;
    }
    Meter meter = new Meter(this);
    if (!Bundled.IN_BUNDLE) {
      meter.running = true;
      meter.drawing = true;
    }
    return meter;
  }

  private boolean isUsedUp() {
    return usedUp || (parent != null && parent.isUsedUp());
  }

  /** If the outermost search ran out, marks this budget, and any empty parent, as used up. */
  void endSearch(boolean ranOut) {
    if (--ledger.running == 0 && ranOut) {
      for (Budget budget = this; budget != null; budget = budget.parent) {
        budget.usedUp |= budget == this || budget.hasNothingToShare(maxChildren);
      }
    }
  }

  /**
   * Whether a share has emptied this budget. Its deadline must be long past, so that one pause
   * during a share does not get the next search refused.
   */
  private boolean hasNothingToShare(long lastShare) {
    return childrenLeft() <= (lastShare == 0 ? TOO_FEW_TO_SHARE : 0)
        || now() - start - LONG_PAST_NANOS > nanos;
  }

  /**
   * Draws one child, for a loop of your own. Returns false, and draws nothing, when the budget is
   * spent or the thread is interrupted.
   */
  public boolean spend() {
    refuseSimulations();
    return ownMeter().restart().spend();
  }

  /** Whether {@link #spend()} would now return false. */
  public boolean isSpent() {
    return childrenLeft() == 0 || !ownMeter().restart().spend(0);
  }

  /** How many children have been drawn from this budget and its shares. */
  public long childrenSpent() {
    reclaimPrepaid();
    return spent;
  }

  /** How many children may still be drawn; {@link Long#MAX_VALUE} without a limit on them. */
  public long childrenLeft() {
    reclaimPrepaid();
    long left = maxChildren == NO_LIMIT ? NO_LIMIT : maxChildren - spent;
    return parent == null ? left : Math.min(left, parent.childrenLeft());
  }

  /**
   * The whole milliseconds that are left; {@link Long#MAX_VALUE} without a deadline, as when a bot
   * is given {@code nodes}. A {@link #replay} gives the same answers.
   */
  public long millisLeft() {
    if (!isTimed()) {
      return NO_LIMIT;
    }
    long left = nanosLeft() / 1_000_000;
    // Only changes are recorded, so that a loop may ask without lengthening the trace.
    lastMillisLeft =
        lastMillisLeft < 0
            ? ledger.journal.estimate(left)
            : lastMillisLeft - ledger.journal.rise((int) Math.max(0, lastMillisLeft - left));
    return lastMillisLeft;
  }

  private Meter ownMeter() {
    if (own == null) {
      own = new Meter(this);
    }
    return own;
  }

  boolean isTimed() {
    return nanos != NO_LIMIT;
  }

  /** Whether this budget can run out. */
  boolean isLimited() {
    return isTimed() || childrenLeft() != NO_LIMIT;
  }

  /** The time on the clock; 0 if there is no deadline. */
  long now() {
    return isTimed() ? ledger.clock.getAsLong() : 0;
  }

  long nanosLeft() {
    return Math.max(0, nanos - (now() - start));
  }

  /**
   * Whether the deadline has passed. The journal records the answer, or in a replay supplies it.
   */
  boolean isOver(long now) {
    if (!timeIsUp && isTimed()) {
      if (!Bundled.IN_BUNDLE && ledger.journal.isReplay()) {
        timeIsUp = ledger.journal.ranOutAt(ledger.requests);
      } else if (now - start >= nanos) {
        timeIsUp = true;
        ledger.journal.recordRunningOut(ledger.requests);
      }
    }
    return timeIsUp;
  }

  /** Takes back the requests that a meter has prepaid and not used. */
  void reclaimPrepaid() {
    if (ledger.prepaidMeter != null) {
      ledger.prepaidMeter.refundPrepaid();
    }
  }

  long simulationsLeft() {
    return parent == null ? simulationsLeft : Math.min(simulationsLeft, parent.simulationsLeft());
  }

  void chargeSimulation() {
    for (Budget budget = this; budget != null; budget = budget.parent) {
      budget.simulationsLeft--;
    }
  }

  void charge(int children, int otherRequests) {
    ledger.requests += (long) children + otherRequests;
    for (Budget budget = this; budget != null; budget = budget.parent) {
      budget.spent += children;
    }
  }
}
