package dev.yomi.bot;

import java.util.function.LongSupplier;

/**
 * The nanoseconds that a judge charges for a whole run: the greater of wall time and processor
 * time. With a spare core the second is the greater, since the JIT and the garbage collector work
 * beside the bot. Processor time is coarse and slow to read, so this is the wall time plus a lead
 * that is corrected every few milliseconds.
 */
final class RunClock implements LongSupplier {
  private static final long CORRECTION_NANOS = 5_000_000;

  private final LongSupplier wallClock;
  private final long start;
  private final LongSupplier processorNanos;
  private long nextCorrection;
  private long lead;
  private long charged;

  RunClock(LongSupplier wallClock, long start, LongSupplier processorNanos) {
    this.wallClock = wallClock;
    this.start = start;
    this.processorNanos = processorNanos;
  }

  @Override
  public long getAsLong() {
    long wall = wallClock.getAsLong() - start;
    if (wall >= nextCorrection) {
      nextCorrection = wall + CORRECTION_NANOS;
      // The reading is up to two ticks short. A lead within that range stays, so time runs evenly.
      long least = processorNanos.getAsLong() - wall;
      lead = Math.max(Math.max(0, least), Math.min(lead, least + 2 * ThisProcess.TICK_NANOS));
    }
    charged = Math.max(charged, wall + lead);
    return charged;
  }
}
