package dev.yomi.arena.internal.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yomi.arena.internal.process.CappedLog;
import dev.yomi.arena.internal.process.ChildProcess;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One run of a scorer or tester.
 *
 * @param stopped why it had to be stopped, or null if it exited
 * @param badExit its exit status in words, or null if that was 0
 */
record ToolRun(
    String stdout, String stderr, long nanos, @Nullable String stopped, @Nullable String badExit) {
  private static final int MAX_OUTPUT = 64 << 20;

  /**
   * Runs a program to its end, and then ends all that it started.
   *
   * @param overdue what {@link #stopped} is if it runs for longer than allowed
   */
  static ToolRun of(
      List<String> command, String stdin, Duration allowed, String overdue, Executor threads)
      throws InterruptedException {
    CappedLog stderr = new CappedLog();
    ByteArrayOutputStream stdout = new ByteArrayOutputStream();
    long start = System.nanoTime();
    try (ChildProcess program = ChildProcess.start(command, stderr)) {
      threads.execute(
          () -> {
            program.send(stdin.getBytes(UTF_8));
            program.endInput();
          });
      CountDownLatch read = new CountDownLatch(1);
      threads.execute(
          () -> {
            copy(program, stdout);
            read.countDown();
          });
      while (!read.await(program.drainStderr(), TimeUnit.NANOSECONDS)
          || !program.waitFor(program.drainStderr())) {
        long nanos = System.nanoTime() - start;
        if (nanos > allowed.toNanos() || stdout.size() > MAX_OUTPUT) {
          String why = stdout.size() > MAX_OUTPUT ? "printed more than 64 MiB" : overdue;
          return new ToolRun(stdout.toString(UTF_8), stderr.take(), nanos, why, null);
        }
      }
      long nanos = System.nanoTime() - start;
      program.drainStderr();
      String badExit = program.succeeded() ? null : program.awaitEnding();
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      return new ToolRun(stdout.toString(UTF_8), stderr.take(), nanos, null, badExit);
    }
  }

  private static void copy(ChildProcess program, ByteArrayOutputStream stdout) {
    for (int next; stdout.size() <= MAX_OUTPUT && (next = program.read()) >= 0; ) {
      stdout.write(next);
    }
  }
}
