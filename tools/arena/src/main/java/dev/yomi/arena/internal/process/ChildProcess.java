package dev.yomi.arena.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.io.Text;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;

/**
 * A running program. Its owner calls {@link #drainStderr()} every few milliseconds, and closing it
 * ends everything that it started.
 */
public final class ChildProcess implements AutoCloseable {
  /** How often to poll the stderr of a program that is printing nothing. */
  public static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

  private static final long BUSY_NANOS = TimeUnit.MICROSECONDS.toNanos(100);
  private static final int EXIT_WAIT_MILLIS = 200;
  private static final int KILLED_BY_CTRL_C = 130;
  private static final int MAX_DRAIN = 1 << 20;

  private final Process process;
  private final ProcessTree tree;
  private final CappedLog stderr;
  private boolean killed;

  private ChildProcess(Process process, ProcessTree tree, CappedLog stderr) {
    this.process = process;
    this.tree = tree;
    this.stderr = stderr;
  }

  public static ChildProcess start(List<String> command, CappedLog stderr) {
    ProcessTree tree = new ProcessTree();
    try {
      return new ChildProcess(tree.start(command), tree, stderr);
    } catch (IOException e) {
      throw new ArenaException("cannot start " + command.get(0) + ": " + e.getMessage(), e);
    }
  }

  public ProcessHandle handle() {
    return process.toHandle();
  }

  /** Writes to its stdin, and may block. */
  public void send(byte[] bytes) {
    try {
      process.getOutputStream().write(bytes);
      process.getOutputStream().flush();
    } catch (IOException e) {
      // It has stopped reading, but may have answered already. The next read shows which.
    }
  }

  public void endInput() {
    // This fails only if the program has closed its end already.
    IOUtils.closeQuietly(process.getOutputStream());
  }

  /** The next byte of its stdout, or -1 at the end. It may block. */
  public int read() {
    try {
      return process.getInputStream().read();
    } catch (IOException e) {
      return -1;
    }
  }

  public InputStream stdout() {
    return process.getInputStream();
  }

  /** Moves its stderr to the log without blocking. Returns the nanoseconds until the next call. */
  public long drainStderr() {
    if (!process.isAlive()) {
      // Orphans would hold the pipes open, and the JDK buffers all that they write to them.
      close();
    }
    return readAvailableStderr() ? BUSY_NANOS : IDLE_NANOS;
  }

  private synchronized boolean readAvailableStderr() {
    InputStream stream = process.getErrorStream();
    try {
      int waiting = Math.min(stream.available(), MAX_DRAIN);
      if (waiting > 0) {
        // On Windows this is a FileInputStream, whose readNBytes(int) fails on a pipe in JDK 17.
        byte[] bytes = new byte[waiting];
        stderr.append(new String(bytes, 0, stream.readNBytes(bytes, 0, waiting), UTF_8));
      }
      return waiting > 0;
    } catch (IOException e) {
      return false;
    }
  }

  /** Waits up to this long for it to exit, and returns whether it has. */
  public boolean waitFor(long nanos) throws InterruptedException {
    return process.waitFor(nanos, TimeUnit.NANOSECONDS);
  }

  /** For a message, after its stdout has ended: waits briefly for an exit, and describes it. */
  public String awaitEnding() {
    try {
      if (!process.waitFor(EXIT_WAIT_MILLIS, TimeUnit.MILLISECONDS)) {
        return "closed its stdout";
      }
      if (process.exitValue() == KILLED_BY_CTRL_C) {
        // Ctrl-C reaches this JVM too. Wait for it, so that this exit is not stored as a crash.
        Thread.sleep(EXIT_WAIT_MILLIS);
      }
      return "exited with status " + process.exitValue();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return "was stopped";
    }
  }

  /** Whether it has exited with status 0. */
  public boolean succeeded() {
    return !process.isAlive() && process.exitValue() == 0;
  }

  /** The end of its stderr, to add to a message. */
  public String stderrSummary() {
    drainStderr();
    String line = stderr.lastMessage();
    return line.isEmpty() ? "" : "; stderr: " + Text.shorten(line, 200);
  }

  @Override
  public void close() {
    synchronized (tree) {
      if (!killed) {
        killed = true;
        tree.kill(process);
      }
    }
  }
}
