package dev.yomi.benchmarks.twins;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;

/**
 * Times repeated work by CPU time, on Linux.
 *
 * <p>The cold speed is the work done until the process has used two seconds, over that time: the
 * JVM's start, its compilers and its collector all count, as on a judge. The warm speed is taken
 * later, by the working thread's own time. With {@code -Donce=true} the work is done once, untimed.
 */
final class Stopwatch {
  private static final double COLD_SECONDS = 2;
  private static final double SETTLED_SECONDS = 3.5;
  private static final double WARM_SECONDS = 1;
  // Reading the process's time takes a while, so it is read only this often.
  private static final long NANOS_PER_READING = 10_000_000;

  private Stopwatch() {}

  /** The form that {@code -Dform} asks for: plain, hand, or by default fast. */
  static String form() {
    String form = System.getProperty("form", "fast");
    if (!List.of("plain", "fast", "hand").contains(form)) {
      throw new IllegalArgumentException("the form must be plain, fast or hand, not " + form);
    }
    return form;
  }

  /** Returns the JSON fields of both speeds. Each call of {@code work} returns the units done. */
  static String measure(LongSupplier work) {
    if (Boolean.getBoolean("once")) {
      return "\"units\":" + work.getAsLong();
    }
    long coldUnits = 0;
    do {
      coldUnits += repeat(work);
    } while (processSeconds() < COLD_SECONDS);
    double cold = coldUnits / processSeconds();
    while (processSeconds() < SETTLED_SECONDS) {
      repeat(work);
    }
    double start = threadSeconds();
    long units = 0;
    do {
      units += repeat(work);
    } while (threadSeconds() - start < WARM_SECONDS);
    double warm = units / (threadSeconds() - start);
    return String.format(Locale.ROOT, "\"perSecond\":%.2f,\"coldPerSecond\":%.2f", warm, cold);
  }

  private static long repeat(LongSupplier work) {
    long start = System.nanoTime();
    long units = 0;
    do {
      units += work.getAsLong();
    } while (System.nanoTime() - start < NANOS_PER_READING);
    return units;
  }

  private static double processSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
  }

  /** As Linux counts it, since ThreadMXBean is outside {@code java.base}. */
  private static double threadSeconds() {
    try {
      String stat = Files.readString(Path.of("/proc/thread-self/schedstat"));
      return Long.parseLong(stat.substring(0, stat.indexOf(' '))) / 1e9;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
