package dev.yomi.bot;

import dev.yomi.search.Budget;
import java.io.PrintStream;
import java.util.List;
import java.util.function.LongSupplier;

/** One match on a stream: the clock of each turn, and the warm-up. */
final class Session {
  // Shares of the first answer's limit. Cold code is slow, so the first turn thinks for longer.
  private static final double COLD_SHARE = 0.1;
  private static final double WARM_UP_END = 0.75;

  // Many short turns also exercise the code around the search.
  private static final double PRACTICE_MILLIS = 10;
  private static final int MOST_PRACTICE_TURNS = 200;

  private final BotFactory factory;
  private final Parameters parameters;
  private final LineReader lines;
  private final LongSupplier clock;
  private final PrintStream err;
  private final BotRunner runner;
  private final boolean inputCameFirst;

  Session(
      BotFactory factory,
      Parameters parameters,
      LineReader lines,
      LongSupplier clock,
      PrintStream err) {
    this.factory = factory;
    this.parameters = parameters;
    this.lines = lines;
    this.clock = clock;
    this.err = err;
    this.runner = BotRunner.of(factory, parameters);
    this.inputCameFirst = lines.isWaiting();
  }

  /** Answers until the input ends, in a process that began at {@code start}. */
  void play(Input input, long start, PrintStream out) {
    TimeLimits limits = factory.timeLimits();
    for (boolean first = true; input.hasNextLine(); first = false) {
      long sent = lines.arrival();
      // Input that was waiting may be as old as the process. If even that is past the limit, no
      // judge is timing this answer.
      if (first
          && (inputCameFirst || limits.isOneShot())
          && millisSince(start) < limits.firstMillis()) {
        sent = start;
      }
      double millis = runner.thinkingMillis() - millisSince(sent);
      double warmUpEnd = first && !limits.isOneShot() ? WARM_UP_END * limits.firstMillis() : 0;
      double cold = runner.thinkingMillis() + COLD_SHARE * limits.firstMillis();
      millis = Math.max(millis, Math.min(cold, warmUpEnd - millisSince(sent)));
      String answer =
          runner.answer(input, runner.orNodes(Budget.millis(millis, clock)), err::println);
      if (input.linesRead().isEmpty()) {
        throw new IllegalStateException(factory.name() + " answered without reading its input");
      }
      if (warmUpEnd > 0 && parameters.get(Parameters.WARM_UP)) {
        double setUpMillis = Math.max(0, millisSince(lines.arrival()) - millis);
        warmUp(String.join("\n", input.linesRead()), sent, warmUpEnd - setUpMillis);
      }
      out.print(answer + "\n");
      out.flush();
      if (limits.isOneShot()) {
        return;
      }
    }
  }

  /** Lets throwaway bots play until {@code endMillis} after {@code sent}. */
  private void warmUp(String firstInput, long sent, double endMillis) {
    List<String> inputs = factory.warmUpInputs();
    Input input = Input.of("");
    BotRunner throwaway = runner;
    int matches = 0;
    try {
      for (int turn = 0; turn < MOST_PRACTICE_TURNS && millisSince(sent) < endMillis; turn++) {
        if (!input.hasNextLine()) {
          input = Input.of(inputs.isEmpty() ? firstInput : inputs.get(matches++ % inputs.size()));
          throwaway = BotRunner.of(factory, parameters);
        }
        throwaway.answer(input, Budget.millis(PRACTICE_MILLIS, clock), line -> {});
      }
    } catch (RuntimeException e) {
      err.println("The warm-up failed: " + e);
    }
    // Moves the real bot's buffers to the old generation, where later collections pass them by.
    if (millisSince(sent) < endMillis + 5 * PRACTICE_MILLIS) {
      System.gc();
    }
  }

  private double millisSince(long nanos) {
    return (clock.getAsLong() - nanos) / 1e6;
  }
}
