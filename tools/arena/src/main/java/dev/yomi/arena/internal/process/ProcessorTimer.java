package dev.yomi.arena.internal.process;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * The processor time of some programs and of all that they start. It can be read only while a
 * process lives, so {@link #sample} must be called every few milliseconds.
 */
public final class ProcessorTimer {
  private static final long SAMPLE_NANOS = TimeUnit.MILLISECONDS.toNanos(4);
  // Finding descendants reads the whole table of processes, so it is done ever less often.
  private static final long LONGEST_SCAN_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private final Map<ProcessHandle, Long> nanosOf = new HashMap<>();
  private final long start = System.nanoTime();
  private long nextSample;
  private long nextScan;

  public synchronized void add(ProcessHandle program) {
    nanosOf.putIfAbsent(program, 0L);
  }

  /** Reads the times, unless that was done a moment ago. */
  public synchronized void sample() {
    long now = System.nanoTime() - start;
    if (now >= nextScan) {
      nextScan = now + Math.min(now / 2, LONGEST_SCAN_GAP_NANOS);
      nanosOf.keySet().stream()
          .filter(
              process ->
                  process.isAlive() && !process.parent().map(nanosOf::containsKey).orElse(false))
          .flatMap(ProcessHandle::descendants)
          .toList()
          .forEach(this::add);
    }
    if (now >= nextSample) {
      nextSample = now + SAMPLE_NANOS;
      nanosOf.replaceAll(
          (process, last) -> process.info().totalCpuDuration().map(Duration::toNanos).orElse(last));
    }
  }

  /** The sum at the last sample. */
  public synchronized long nanos() {
    return nanosOf.values().stream().mapToLong(Long::longValue).sum();
  }
}
