package dev.yomi.bot;

import dev.yomi.search.Budget;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Plays one match on a stream, and works out each turn's budget. A turn's clock starts when its
 * input arrives, or for the first turn perhaps when the process started. A long limit on the first
 * answer goes to warming up the JIT. Under a total limit there is one deadline, on a {@link
 * RunClock}.
 */
final class Session {
  // Shares of the first answer's limit: the extra thinking time for cold code, the end of the
  // warm-up, and the latest times at which to grow the heap and to collect garbage.
  private static final double COLD_SHARE = 0.1;
  private static final double WARM_UP_END = 0.75;
  private static final double LAST_GROWTH = 0.6;
  private static final double LAST_COLLECTION = 0.87;

  // Many short turns also exercise the code around the search.
  private static final double WARM_UP_MILLIS = 10;
  private static final int WARM_UP_TURNS = 200;

  private static final int HEAP_BYTES = 64 << 20;

  private final BotRunner runner;
  private final LineReader lines;
  private final long start;
  private final PrintStream err;
  private final boolean inputCameFirst;
  private long sent;

  // What the system says of this process, for which tests and untimed matches put in their own.
  LongSupplier processorNanos = ThisProcess::processorNanos;
  LongSupplier queuedNanos = ThisProcess::queuedNanos;

  /** Whether no judge is waiting, so that the first turn may think in place of warming up. */
  boolean isUntimed;

  /** A match in a process that began at {@code start}. */
  Session(BotRunner runner, LineReader lines, long start, PrintStream err) {
    this.runner = runner;
    this.lines = lines;
    this.start = start;
    this.err = err;
    inputCameFirst = lines.isWaiting();
  }

  /** Answers until the input ends or the bot finishes. */
  void play(Input input, PrintStream out) {
    // For a bot that reads raw lines a whole turn may be blank, as an empty board is.
    if (!input.hasAnyLine()) {
      return;
    }
    sent = lines.arrival;
    // Input that was waiting may be as old as the process. If even that is past the limit, no
    // judge is timing this answer.
    TimeLimits limits = runner.limits;
    if ((inputCameFirst || limits.isTotal()) && sent - start < limits.firstMillis() * 1e6) {
      sent = start;
    }
    try {
      if (limits.isTotal()) {
        playWithinTotal(input, out);
      } else {
        playFirstTurn(input, out);
        playLaterTurns(input, out);
      }
    } catch (InputException e) {
      // Blank lines at the end are no turn.
      if (!input.ended || !String.join("", input.read).isBlank()) {
        throw e;
      }
    }
  }

  private void playWithinTotal(Input input, PrintStream out) {
    var clock = new RunClock(lines.clock, sent, processorNanos);
    double thinking = runner.thinkingMillis(0);
    double begun = clock.getAsLong() / 1e6;
    // A run that starts late still thinks for half of what is left.
    double left = runner.limits.firstMillis() - begun;
    double end = Math.max(thinking, begun + Math.min(thinking, left) / 2);
    do {
      runner.print(answer(input, end - clock.getAsLong() / 1e6, clock), out);
      clock.endTurn();
    } while (!runner.limits.isOneShot() && hasNextTurn(input));
  }

  private void playFirstTurn(Input input, PrintStream out) {
    double thinking = runner.thinkingMillis(PauseClock.COLD_MILLIS);
    double extra = COLD_SHARE * runner.limits.firstMillis();
    double warmUpEnd = WARM_UP_END * runner.limits.firstMillis();
    double begun = elapsed();
    double end = isUntimed ? warmUpEnd : Math.min(begun + thinking + extra, warmUpEnd);
    // Even a late first turn gets a minimum of thinking time.
    end = Math.max(end, Math.max(thinking, begun + extra));
    String answer = answer(input, end - begun, lines.clock);
    if (runner.parameters.get(Parameters.WARM_UP) && !runner.hasFinished) {
      // A throwaway bot may overrun its budget by as much as the real one did.
      warmUp(String.join("\n", input.read) + "\n", warmUpEnd - Math.max(0, elapsed() - end));
    }
    runner.print(answer, out);
  }

  private void playLaterTurns(Input input, PrintStream out) {
    var clock = new PauseClock(lines.clock);
    for (long queued = queuedNanos.getAsLong();
        hasNextTurn(input);
        queued = queuedNanos.getAsLong()) {
      // The input came earlier than it was seen, by as long as the JIT kept this thread from
      // waking.
      sent = lines.arrival - (queuedNanos.getAsLong() - queued);
      double thinking = runner.thinkingMillis(clock.expectedMillis());
      clock.startTurn(lines.arrival, thinking);
      runner.print(answer(input, thinking - elapsed(), clock), out);
      // What the bot did after its last reading is a pause too.
      clock.getAsLong();
    }
  }

  private boolean hasNextTurn(Input input) {
    return !runner.hasFinished && (input.raw ? input.hasAnyLine() : input.hasNextLine());
  }

  private String answer(Input input, double millis, LongSupplier clock) {
    String answer =
        runner.answer(input, runner.orNodes(Budget.millis(millis, clock)), err::println);
    if (input.read.isEmpty() && !runner.hasFinished) {
      throw new IllegalStateException("the bot read no input");
    }
    return answer;
  }

  /** Lets throwaway bots play until {@code end} milliseconds after the input was sent. */
  private void warmUp(String firstInput, double end) {
    if (elapsed() < LAST_GROWTH * runner.limits.firstMillis()) {
      growHeap();
    }
    List<String> inputs = runner.factory.warmUpInputs();
    Input input = Input.of("");
    BotRunner throwaway = runner;
    try {
      for (int turn = 0, match = 0; turn < WARM_UP_TURNS && elapsed() < end; turn++) {
        if (!input.hasNextLine() || throwaway.hasFinished) {
          input = Input.of(inputs.isEmpty() ? firstInput : inputs.get(match++ % inputs.size()));
          throwaway = BotRunner.of(runner.factory, runner.parameters);
        }
        throwaway.answer(input, Budget.millis(WARM_UP_MILLIS, lines.clock), line -> {});
      }
    } catch (RuntimeException e) {
      err.println("The warm-up failed: " + e);
    }
    // Moves the real bot's buffers to the old generation, where later collections skip them, and
    // frees the throwaway bots', which would bring on a full collection in a later turn.
    if (elapsed() < LAST_COLLECTION * runner.limits.firstMillis()) {
      System.gc();
    }
  }

  /**
   * On a small machine the heap starts small, and each time that it grows takes a full collection,
   * which may last longer than a turn. One large allocation grows it while there is time.
   */
  private static void growHeap() {
    Runtime heap = Runtime.getRuntime();
    if (heap.totalMemory() < HEAP_BYTES && heap.maxMemory() > 2 * HEAP_BYTES) {
      ByteBuffer.allocate(HEAP_BYTES);
    }
  }

  /** Milliseconds since this turn's input was sent. */
  private double elapsed() {
    return (lines.clock.getAsLong() - sent) / 1e6;
  }
}
