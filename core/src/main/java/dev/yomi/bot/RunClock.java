package dev.yomi.bot;

import dev.yomi.search.internal.TurnOverhead;
import java.util.function.LongSupplier;

/**
 * The nanoseconds that a judge charges for a whole run: the greater of wall time and processor
 * time. With a spare core the second is the greater, since the JIT and the garbage collector work
 * beside the bot. Processor time is coarse and slow to read, so this is the wall time plus a lead
 * that is corrected every few milliseconds.
 */
final class RunClock implements LongSupplier, TurnOverhead {
  private static final long CORRECTION_NANOS = 5_000_000;
  private static final long ERROR_NANOS = 2 * ThisProcess.TICK_NANOS;
  private static final long FIRST_OVERHEAD_NANOS = 500_000;
  private static final int AVERAGED_TURNS = 12;

  private final LongSupplier wallClock;
  private final long start;
  private final LongSupplier processorNanos;
  private long wall;
  private long nextCorrection;
  private long measuredLead;
  private long lead;
  private long charged;

  // The last reading of the turn before, until this turn has taken a share; otherwise -1.
  private long lastTurnEnd = -1;
  private long overhead;
  private int overheadsSeen;

  RunClock(LongSupplier wallClock, long start, LongSupplier processorNanos) {
    this.wallClock = wallClock;
    this.start = start;
    this.processorNanos = processorNanos;
  }

  @Override
  public long getAsLong() {
    long before = wall;
    wall = wallClock.getAsLong() - start;
    if (wall >= nextCorrection) {
      nextCorrection = wall + CORRECTION_NANOS;
      measuredLead = processorNanos.getAsLong() - wall;
      lead = Math.max(lead, measuredLead - ERROR_NANOS);
      lead = Math.max(0, Math.min(lead, measuredLead + ERROR_NANOS));
    }
    // It catches up gradually, since a jump of a tick would swallow a short turn whole.
    lead = Math.max(lead, Math.min(measuredLead, lead + 2 * (wall - before)));
    charged = Math.max(charged, wall + lead);
    return charged;
  }

  void endTurn() {
    lastTurnEnd = charged;
  }

  @Override
  public long pollNanos() {
    if (lastTurnEnd < 0) {
      return 0;
    }
    // The mean may only grow by steps, since the first turns of a cold JVM are far the slowest.
    long latest = Math.min(getAsLong() - lastTurnEnd, 4 * overhead + FIRST_OVERHEAD_NANOS);
    overhead += (latest - overhead) / Math.min(++overheadsSeen, AVERAGED_TURNS);
    lastTurnEnd = -1;
    return overhead;
  }
}
