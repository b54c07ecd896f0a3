package dev.yomi.cli;

import dev.yomi.arena.Catalog;
import dev.yomi.arena.MatchRunner;
import dev.yomi.cli.console.StandardStream;
import dev.yomi.cli.console.Utf8Restart;
import java.io.FileDescriptor;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * The {@code yomi} command, and the main class of a project that has games or bots of its own. It
 * exits with 0 when done, 1 when a check failed, and 2 for bad usage, unreadable input or output
 * that cannot be written.
 */
public final class Yomi {
  static final int CHECK_FAILED = 1;
  static final int BAD_USAGE = 2;
  static final int INTERRUPTED = 130;
  static final int BROKEN_PIPE = 141;

  /** The commands, in the order of the help. */
  static final List<Class<?>> COMMANDS =
      List.of(
          ListCommand.class,
          PlayCommand.class,
          BotCommand.class,
          CheckCommand.class,
          VerifyCommand.class,
          ImportCommand.class,
          ArenaCommand.class,
          FreezeCommand.class,
          ReportCommand.class,
          RefereeCommand.class,
          ViewCommand.class,
          TuneCommand.class,
          TrainCommand.class,
          NewCommand.class,
          RunCommand.class,
          BundleCommand.class);

  private Yomi() {}

  /** Runs a command and exits with its status. */
  public static void main(String[] args) {
    Utf8Restart.runIfNeeded(args).ifPresent(System::exit);
    // Bots format numbers too, and a stray print in one must not end up among the results.
    Locale.setDefault(Locale.ROOT);
    System.setOut(System.err);
    System.exit(
        run(
            System.in,
            new StandardStream(FileDescriptor.out),
            new StandardStream(FileDescriptor.err),
            args));
  }

  /** Runs a command on these streams, and returns its exit status. */
  public static int run(InputStream in, PrintStream out, PrintStream err, String... args) {
    return new Dispatcher(new RootCommand(in, out, err, null)).execute(args);
  }

  /**
   * Runs a command on the standard streams, and returns its exit status.
   *
   * @param runners makes what plays the matches of {@code arena} and {@code tune}
   */
  public static int run(Function<Catalog, MatchRunner> runners, String... args) {
    var root =
        new RootCommand(
            System.in,
            new StandardStream(FileDescriptor.out),
            new StandardStream(FileDescriptor.err),
            runners);
    return new Dispatcher(root).execute(args);
  }
}
