package dev.yomi.arena.internal.bots;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import com.google.common.io.FileBackedOutputStream;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.process.CappedLog;
import dev.yomi.arena.internal.process.ChildProcess;
import dev.yomi.arena.internal.process.ProcessorTimer;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A bot that is a program. It starts on its first turn, so that starting is on the clock too. */
public final class ProcessSeat implements Seat {
  /** The most bytes in one answer. */
  static final int MAX_ANSWER = 4 << 20;

  /** The most bytes in an answer that runs to the end of the output. */
  static final int MAX_OUTPUT = 64 << 20;

  // Input up to this size fits an empty pipe on every platform.
  private static final int PIPE_BYTES = 4096;

  private final List<String> command;
  private final Executor threads;
  private final Optional<ProcessorTimer> processor;
  private final CappedLog log = new CappedLog(CappedLog.CAP);
  private volatile @Nullable ChildProcess child;
  private volatile boolean writing;
  private volatile boolean midLine;
  private volatile String outputBeforeCrash = "";
  private boolean afterReturn;
  private CompletableFuture<Void> lastWrite = CompletableFuture.allOf();
  private boolean closed;

  public ProcessSeat(List<String> command, Executor threads, boolean timesProcessor) {
    this.command = command;
    this.threads = threads;
    processor = timesProcessor ? Optional.of(new ProcessorTimer()) : Optional.empty();
  }

  @Override
  public String ask(List<String> input, boolean last, int lines) throws NoAnswer {
    return readAnswer(send(input, last), lines, last);
  }

  @Override
  public String askForAll(List<String> input) throws NoAnswer {
    ChildProcess program = send(input, true);
    String output = readToEnd(program);
    try {
      // The watchdog ends this wait when the time is up.
      program.waitFor(Long.MAX_VALUE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    if (!program.succeeded()) {
      outputBeforeCrash = output;
      throw new NoAnswer(program.awaitEnding() + program.stderrSummary());
    }
    return output;
  }

  /** A long output waits in a file, so that a bot that prints for ever cannot fill the heap. */
  private String readToEnd(ChildProcess program) throws NoAnswer {
    FileBackedOutputStream output = new FileBackedOutputStream(MAX_ANSWER);
    Closeable deletion = output::reset;
    try (deletion) {
      // What is left of a CRLF that ended an earlier answer is not part of this one.
      int first = nextByte(program);
      if (first >= 0) {
        output.write(afterReturn ? '\r' : first);
      }
      if (ByteStreams.limit(program.stdout(), MAX_OUTPUT).transferTo(output) == MAX_OUTPUT) {
        throw new NoAnswer("printed more than " + (MAX_OUTPUT >> 20) + " MiB");
      }
      String text = output.asByteSource().asCharSource(UTF_8).read();
      return text.replace("\r\n", "\n").replace('\r', '\n');
    } catch (IOException e) {
      throw new ArenaException("cannot store a bot's output: " + e.getMessage(), e);
    }
  }

  private ChildProcess send(List<String> input, boolean last) throws NoAnswer {
    ChildProcess program = started();
    StringBuilder text = new StringBuilder();
    input.forEach(line -> text.append(line).append('\n'));
    byte[] bytes = text.toString().getBytes(UTF_8);
    lastWrite.join();
    if (bytes.length <= PIPE_BYTES) {
      write(program, bytes, last);
    } else {
      // A program may answer a long input as it goes, and both would then wait on full pipes.
      lastWrite = CompletableFuture.runAsync(() -> write(program, bytes, last), threads);
    }
    return program;
  }

  private synchronized ChildProcess started() throws NoAnswer {
    if (closed) {
      throw new NoAnswer("was stopped");
    }
    ChildProcess program = child;
    if (program == null) {
      program = ChildProcess.start(command, log);
      child = program;
      if (processor.isPresent()) {
        processor.get().add(program.handle());
      }
    }
    return program;
  }

  private void write(ChildProcess program, byte[] bytes, boolean last) {
    writing = true;
    program.send(bytes);
    if (last) {
      program.endInput();
    }
    writing = false;
  }

  /** Reads lines that end in LF, CR or both, as the judge does. */
  private String readAnswer(ChildProcess program, int lines, boolean last) throws NoAnswer {
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    int linesLeft = lines;
    while (linesLeft > 0) {
      int next = nextByte(program);
      if (next < 0) {
        String ending = program.awaitEnding();
        // The judges of one-shot problems take whatever was printed; the others wait for a line.
        if (last && midLine && linesLeft == 1 && program.succeeded()) {
          break;
        }
        throw new NoAnswer(ending + " without answering" + unendedLine() + program.stderrSummary());
      }
      midLine = next != '\n';
      if (midLine || --linesLeft > 0) {
        answer.write(next);
      }
      if (answer.size() > MAX_ANSWER) {
        throw new NoAnswer(
            "printed more than " + (MAX_ANSWER >> 20) + " MiB without ending its line");
      }
    }
    return answer.toString(UTF_8);
  }

  /** The next byte of stdout, with every kind of line end as one LF; -1 at the end. */
  private int nextByte(ChildProcess program) {
    int next = program.read();
    if (afterReturn && next == '\n') {
      next = program.read();
    }
    afterReturn = next == '\r';
    return afterReturn ? '\n' : next;
  }

  private String unendedLine() {
    return midLine ? "; what it printed has no line end" : "";
  }

  @Override
  public String outputBeforeCrash() {
    return outputBeforeCrash;
  }

  @Override
  public String takeLog() {
    drainStderr();
    return log.take();
  }

  @Override
  public boolean isTimed() {
    return true;
  }

  @Override
  public long processorNanos() {
    return processor.map(ProcessorTimer::nanos).orElse(0L);
  }

  @Override
  public long drainStderr() {
    processor.ifPresent(ProcessorTimer::sample);
    ChildProcess program = child;
    return program == null ? ChildProcess.IDLE_NANOS : program.drainStderr();
  }

  @Override
  public String describeTimeout(Thread asker) {
    if (writing) {
      return "; it is not reading its input";
    }
    return log.hasOverflowed() ? "; it is flooding stderr" : unendedLine();
  }

  @Override
  public synchronized void close() {
    ChildProcess program = child;
    if (program != null && !closed) {
      program.close();
    }
    closed = true;
  }
}
