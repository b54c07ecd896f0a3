package dev.yomi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.command.Terminal;
import dev.yomi.bot.InputException;
import dev.yomi.cli.console.StandardStream;
import java.io.File;
import java.io.PrintWriter;
import java.net.URL;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;
import org.apache.commons.io.function.Uncheck;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses a command line, runs the command that it names, and turns errors into exit statuses. */
record Dispatcher(RootCommand root) {
  int execute(String... args) {
    int status;
    try {
      status = dispatch(args);
    } catch (OutOfMemoryError e) {
      // The command's objects are garbage by now, so there is room to print this.
      return printError(Terminal.describe(e));
    }
    // A PrintStream throws nothing when a write fails, so it must be asked.
    if (status == Yomi.BAD_USAGE || !root.out.checkError()) {
      return status;
    }
    String cause = root.out instanceof StandardStream stream ? stream.failure() : "";
    if (cause.equals("Broken pipe")) {
      // The reader, such as head, has closed the pipe. End quietly, as SIGPIPE ends other programs.
      return Yomi.BROKEN_PIPE;
    }
    return printError("cannot write to standard output" + (cause.isEmpty() ? "" : ": " + cause));
  }

  private int dispatch(String... args) {
    // Unlike other shells, cmd passes on a comment that is pasted with a command.
    int comment = List.of(args).indexOf("#");
    if (File.separatorChar == '\\' && comment >= 0) {
      return dispatch(Arrays.copyOf(args, comment));
    }
    if (args.length > 0 && args[0].equals("help")) {
      return args.length > 1 ? dispatch(args[1], "--help") : dispatch("--help");
    }

    CommandLine line = new CommandLine(root);
    // Reading a command's annotations is slow, and a bot's start-up counts against its time limit.
    String name = commandName(args);
    List<Class<?>> named = Yomi.COMMANDS.stream().filter(c -> nameOf(c).equals(name)).toList();
    (named.isEmpty() ? Yomi.COMMANDS : named).forEach(line::addSubcommand);
    line.getSubcommands().values().forEach(each -> OutputOptions.addForce(each.getCommandSpec()));
    if (List.of(args).contains("--version")) {
      line.getCommandSpec().version(version());
    }
    line.setOut(new PrintWriter(root.out, true, UTF_8))
        .setErr(new PrintWriter(root.err, true, UTF_8))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setPosixClusteredShortOptionsAllowed(false)
        .setOverwrittenOptionsAllowed(true)
        .setExecutionStrategy(this::checkOutputsAndRun)
        .setParameterExceptionHandler((e, ignored) -> handleBadUsage(e))
        .setExecutionExceptionHandler((e, command, parsed) -> handleException(e));
    if (args.length == 0) {
      line.usage(line.getOut());
      return printError("name a command");
    }
    if (named.contains(RunCommand.class)) {
      line.getSubcommands().values().forEach(run -> run.setStopAtPositional(true));
    }
    if (named.contains(BotCommand.class) || named.contains(RunCommand.class)) {
      // These have nothing to clean up on Ctrl-C, and an interrupt would not end a read of stdin.
      return line.execute(args);
    }
    try {
      return Terminal.runInterruptibly(() -> line.execute(args));
    } catch (InterruptedException e) {
      return Yomi.INTERRUPTED;
    }
  }

  private int checkOutputsAndRun(ParseResult parsed) {
    IntSupplier command = () -> new CommandLine.RunLast().execute(parsed);
    ParseResult chosen = parsed.subcommand();
    if (chosen == null || root.help || root.version || chosen.isUsageHelpRequested()) {
      return command.getAsInt();
    }
    root.force = chosen.matchedOptionValue(OutputOptions.FORCE, false);
    try {
      return OutputOptions.run(chosen, command);
    } catch (ArenaException | InvalidPathException e) {
      return handleException(e);
    }
  }

  /** The first word that is not part of a {@code --classpath} option. */
  private static String commandName(String... args) {
    int at = 0;
    while (at < args.length && args[at].startsWith("--classpath")) {
      at += args[at].contains("=") ? 1 : 2;
    }
    return at < args.length ? args[at] : "";
  }

  private static String version() {
    URL file = Resources.getResource(Yomi.class, "version.txt");
    return Uncheck.get(() -> Resources.toString(file, UTF_8)).strip();
  }

  private static String nameOf(Class<?> command) {
    return command.getAnnotation(Command.class).name();
  }

  private int handleBadUsage(ParameterException e) {
    CommandSpec command = e.getCommandLine().getCommandSpec();
    String hint =
        command.subcommands().isEmpty()
            ? "see " + command.qualifiedName() + " --help"
            : "commands: " + String.join(", ", command.subcommands().keySet());
    return printError(e.getMessage() + " (" + hint + ")");
  }

  private int handleException(Exception e) {
    if (e instanceof InterruptedException) {
      return Yomi.INTERRUPTED;
    }
    if (e instanceof ArenaException
        || e instanceof InputException
        || e instanceof InvalidPathException) {
      return printError(String.valueOf(e.getMessage()));
    }
    // Anything else is a defect, in Yomi or in a user's class, and its author needs the trace.
    e.printStackTrace(root.err);
    return Yomi.CHECK_FAILED;
  }

  private int printError(String cause) {
    root.err.println("yomi: " + Terminal.oneLine(cause));
    return Yomi.BAD_USAGE;
  }
}
