package dev.yomi.bot;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * The times of this process, as Linux gives them. Judges run Linux. {@code ProcessHandle} is up to
 * a second out on the start, and the management beans are slow to load.
 */
final class ThisProcess {
  static final long TICK_NANOS = 10_000_000;

  private static final long USUAL_START_UP_NANOS = 150_000_000;

  // Fields of /proc/self/stat, counted from 0 after the program's name.
  private static final int USER_TICKS = 11;
  private static final int SYSTEM_TICKS = 12;
  private static final int START_TICKS = 19;

  private ThisProcess() {}

  /** When it started, on the clock of {@code System.nanoTime()}; a guess on other systems. */
  static long start() {
    long age;
    try {
      long started = Long.parseLong(fields("self/stat")[START_TICKS]);
      age = TICK_NANOS * (Long.parseLong(fields("uptime")[0].replace(".", "")) - started);
    } catch (IOException | RuntimeException e) {
      age = 0;
    }
    return System.nanoTime() - (age > 0 ? age : USUAL_START_UP_NANOS);
  }

  /** The processor time of all its threads, up to two ticks short; 0 on other systems. */
  static long processorNanos() {
    try {
      String[] stat = fields("self/stat");
      return TICK_NANOS * (Long.parseLong(stat[USER_TICKS]) + Long.parseLong(stat[SYSTEM_TICKS]));
    } catch (IOException | RuntimeException e) {
      return 0;
    }
  }

  /** How long this thread has waited for a core while it was ready to run; 0 on other systems. */
  static long queuedNanos() {
    try {
      return Long.parseLong(fields("thread-self/schedstat")[1]);
    } catch (IOException | RuntimeException e) {
      return 0;
    }
  }

  private static String[] fields(String file) throws IOException {
    try (var in = new FileInputStream("/proc/".concat(file))) {
      String text = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
      return text.substring(text.lastIndexOf(')') + 1).strip().split(" ", -1);
    }
  }
}
