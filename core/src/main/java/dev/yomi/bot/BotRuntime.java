package dev.yomi.bot;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.internal.Bundled;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Runs a bot as a program that speaks the judge's protocol. Each turn's clock starts at its first
 * byte, and the rest of the first turn's long limit goes to warming the JVM up.
 */
public final class BotRuntime {
  private BotRuntime() {}

  /**
   * Plays on the standard streams until the input ends or the bot finishes, as a bundle does, and
   * then ends the process. Truncated or garbled input ends it with status 2.
   *
   * @param parameters as {@link Parameters#changed()} returns them; they are not checked again
   */
  public static void play(BotFactory factory, Map<String, ?> parameters) {
    if (!Bundled.IN_BUNDLE) {
      requireNonNull(factory, "factory");
      requireNonNull(parameters, "parameters");
    }
    var lines = new LineReader(System.in, System::nanoTime);
    var runner = BotRunner.of(factory, new Parameters(factory, parameters));
    try {
      new Session(runner, lines, ThisProcess.start(), System.err)
          .play(new Input(lines), System.out);
      // The bot's own threads must not keep the judge waiting.
      System.exit(0);
    } catch (InputException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }

  /**
   * Plays until the input ends or the bot finishes. Given lines that {@code echo=true} printed
   * instead of the judge's input, it plays each of those turns again, with the parameters that the
   * line holds.
   *
   * @param in when this is {@code System.in}, the JVM's start-up counts towards the first answer,
   *     unless turns are read from a file
   * @throws InputException if the input is truncated or garbled
   */
  @SuppressWarnings("ReferenceEquality")
  public static void run(
      BotFactory factory, Parameters parameters, InputStream in, PrintStream out, PrintStream err) {
    requireNonNull(in, "in");
    requireNonNull(out, "out");
    requireNonNull(err, "err");
    // An interactive judge never sends its input as a file, so such input is not timed.
    boolean timed =
        in == System.in
            && (factory.timeLimits().isTotal() || !Files.isRegularFile(Path.of("/dev/stdin")));
    var filter = new EchoFilter(in, System::nanoTime);
    long start = timed ? ThisProcess.start() : System.nanoTime();
    var session = new Session(BotRunner.of(factory, parameters), filter.lines, start, err);
    if (!timed) {
      session.processorNanos = () -> 0;
    }
    session.isUntimed = in == System.in && !timed;
    if (!filter.seesEchoAhead()) {
      try {
        session.play(new Input(filter), out);
      } catch (InputException e) {
        if (!filter.skipsToEcho()) {
          throw e;
        }
      }
    }
    if (filter.hasSeenEcho()) {
      new EchoReplay(factory, parameters, out, err).playAll(filter);
    }
  }
}
