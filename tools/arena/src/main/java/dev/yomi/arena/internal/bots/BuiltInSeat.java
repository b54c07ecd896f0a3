package dev.yomi.arena.internal.bots;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.yomi.arena.internal.io.FigureLines;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.process.CappedLog;
import dev.yomi.bot.Parameters;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A bot in this JVM. It is made on its first turn, so that making it is on the clock too. */
public final class BuiltInSeat implements Seat {
  private final Supplier<BiFunction<List<String>, Consumer<String>, String>> maker;
  private final boolean timed;
  private final CappedLog log = new CappedLog(CappedLog.CAP);
  private final Consumer<String> logger;
  private @Nullable BiFunction<List<String>, Consumer<String>, String> runner;

  /** The maker returns the bot, as a function from a turn's input and a log to its answer. */
  public BuiltInSeat(
      Supplier<BiFunction<List<String>, Consumer<String>, String>> maker,
      Parameters parameters,
      boolean keepLog) {
    this.maker = maker;
    this.timed = parameters.get(Parameters.NODES) == 0;
    this.logger =
        line -> {
          if (keepLog || FigureLines.mayBeOne(line)) {
            log.append(line + "\n");
          }
        };
  }

  @Override
  public String ask(List<String> input, boolean last, int lines) throws NoAnswer {
    try {
      if (runner == null) {
        runner = maker.get();
      }
      return requireNonNull(runner.apply(input, logger), "the bot answered null");
    } catch (Throwable e) {
      // Errors too: a search that overflows its stack or the heap loses one game, not the run.
      runner = null;
      logger.accept(Throwables.getStackTraceAsString(e));
      throw new NoAnswer("threw " + Text.shorten(e.toString(), 300) + at(e.getStackTrace()));
    }
  }

  @Override
  public String askForAll(List<String> input) throws NoAnswer {
    return ask(input, true, 1) + "\n";
  }

  @Override
  public String takeLog() {
    return log.take();
  }

  @Override
  public boolean isTimed() {
    return timed;
  }

  @Override
  public String describeTimeout(Thread asker) {
    return "; its thread was interrupted and abandoned" + at(asker.getStackTrace());
  }

  private static String at(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .filter(frame -> !"java.base".equals(frame.getModuleName()))
        .findFirst()
        .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
        .orElse("");
  }
}
