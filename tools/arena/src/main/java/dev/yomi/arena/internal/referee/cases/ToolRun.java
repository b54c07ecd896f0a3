package dev.yomi.arena.internal.referee.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.ByteStreams;
import com.google.common.io.MoreFiles;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.arena.internal.process.CappedLog;
import dev.yomi.arena.internal.process.ChildProcess;
import dev.yomi.arena.internal.referee.RunningMatch;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * One run of a bot, scorer or tester. Its stdout goes to a file, so that printing takes no memory.
 *
 * @param stopped why it had to be stopped, or null if it exited in time
 * @param badExit its exit status in words, or null if that was 0
 */
record ToolRun(
    Path stdout, String stderr, RunTime time, @Nullable String stopped, @Nullable String badExit) {
  static final String TOO_LONG = "printed more than 64 MiB";

  private static final int MAX_OUTPUT = 64 << 20;
  private static final int MAX_TEXT = 1 << 20;
  // What a tester may take before it starts the bot and after the bot has exited, together.
  private static final int TESTER_SECONDS = 10;

  /**
   * How long a program may run.
   *
   * @param overdue what {@link #stopped} is if it runs for longer
   */
  record Limit(Duration allowed, String overdue) {
    /** How a run has passed this limit, or null if it has not. */
    @Nullable String excess(RunTime time, long nanosWithTester) {
      if (time.wallNanos() > allowed.toNanos()) {
        return overdue;
      }
      if (time.processorNanos() > allowed.toNanos()) {
        return overdue + RunningMatch.BY_PROCESSOR_TIME;
      }
      return nanosWithTester > allowed.plusSeconds(TESTER_SECONDS).toNanos()
          ? "timed out: the tester ran on for "
              + TESTER_SECONDS
              + " s past the limit, without the bot"
          : null;
    }
  }

  /**
   * Runs a program to its end, and then ends all that it started.
   *
   * @param log a file that it may append to, which is cut back whenever it grows too long
   * @param timer says what the limit applies to
   */
  static ToolRun of(
      List<String> command,
      String stdin,
      Path stdout,
      Path log,
      Limit limit,
      RunTimer timer,
      Executor threads)
      throws InterruptedException {
    CappedLog stderr = new CappedLog(MAX_TEXT);
    long start = System.nanoTime();
    try (OutputStream file = new FileOutputStream(stdout.toFile());
        ChildProcess program = ChildProcess.start(command, stderr)) {
      threads.execute(
          () -> {
            program.send(stdin.getBytes(UTF_8));
            program.endInput();
          });
      FutureTask<Long> copy =
          new FutureTask<>(
              () -> ByteStreams.limit(program.stdout(), MAX_OUTPUT + 1L).transferTo(file));
      threads.execute(copy);
      while (true) {
        long bytes = await(copy, program.drainStderr());
        boolean ended = bytes >= 0 && program.waitFor(program.drainStderr());
        RunTime time = timer.sample(program.handle());
        String stopped =
            bytes > MAX_OUTPUT ? TOO_LONG : limit.excess(time, System.nanoTime() - start);
        if (stopped != null) {
          return new ToolRun(stdout, stderr.take(), time, stopped, null);
        }
        if (ended) {
          program.drainStderr();
          String badExit = program.succeeded() ? null : program.awaitEnding();
          if (Thread.interrupted()) {
            throw new InterruptedException();
          }
          return new ToolRun(stdout, stderr.take(), time, null, badExit);
        }
        if (log.toFile().length() > MAX_OUTPUT) {
          truncate(log, MAX_TEXT);
        }
      }
    } catch (IOException e) {
      throw UserFiles.cannot("write", stdout, e);
    }
  }

  /** The number of bytes copied, or -1 if the copy has not ended in this time. */
  private static long await(FutureTask<Long> copy, long nanos)
      throws InterruptedException, IOException {
    try {
      return copy.get(nanos, TimeUnit.NANOSECONDS);
    } catch (TimeoutException e) {
      return -1;
    } catch (ExecutionException e) {
      throw new IOException(String.valueOf(e.getCause()), e);
    }
  }

  static void truncate(Path file, long length) throws IOException {
    try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
      open.setLength(length);
    }
  }

  /** What a file holds; of a long one, the lines at its start and its end. */
  static String excerpt(Path file) {
    try {
      ByteSource bytes = MoreFiles.asByteSource(file);
      long size = Files.size(file);
      if (size <= 2 * MAX_TEXT) {
        return bytes.asCharSource(UTF_8).read();
      }
      String start = bytes.slice(0, MAX_TEXT).asCharSource(UTF_8).read();
      String end = bytes.slice(size - MAX_TEXT, MAX_TEXT).asCharSource(UTF_8).read();
      return start.substring(0, start.lastIndexOf('\n') + 1) + " [lines left out] " + end;
    } catch (IOException e) {
      throw UserFiles.cannot("read", file, e);
    }
  }

  /** Why the run did not end well, or null if it did. */
  @Nullable String problem() {
    return stopped != null ? stopped : badExit;
  }
}
