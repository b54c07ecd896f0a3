package dev.yomi.arena.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.io.CommandWords;
import dev.yomi.arena.internal.io.UserFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the program that a command names, as the operating system will. */
public final class Programs {
  private Programs() {}

  /** The executable file of this name or path, if there is one. */
  public static Optional<Path> find(String name) {
    List<String> folders = new ArrayList<>();
    boolean isPath = name.contains("/") || name.contains(File.separator);
    if (isPath || Platform.WINDOWS) {
      folders.add("");
    }
    if (!isPath) {
      String path = Strings.nullToEmpty(System.getenv("PATH"));
      Splitter.on(File.pathSeparatorChar).split(path).forEach(folders::add);
    }
    for (String folder : folders) {
      for (String suffix : suffixes(name)) {
        File file = folder.isEmpty() ? new File(name + suffix) : new File(folder, name + suffix);
        if (file.isFile() && file.canExecute()) {
          return Optional.of(file.toPath());
        }
      }
    }
    return Optional.empty();
  }

  /** Windows runs a program by its extension, so {@code ./yomi} is {@code yomi.cmd} there. */
  private static List<String> suffixes(String name) {
    boolean isComplete = !Platform.WINDOWS || name.matches("(?i).*\\.(exe|com|cmd|bat)");
    return isComplete ? List.of("") : List.of(".exe", ".com", ".cmd", ".bat");
  }

  /**
   * The words with which Windows starts a command. It gives a batch file's arguments to {@code
   * cmd}, so each is quoted, and one that quotes cannot keep as text is refused.
   */
  static List<String> forWindows(List<String> command) {
    String program = find(command.get(0)).map(Path::toString).orElse(command.get(0));
    boolean isBatch = program.matches("(?i).*\\.(cmd|bat)");
    List<String> words = new ArrayList<>(List.of(program));
    for (String word : command.subList(1, command.size())) {
      if (isBatch && CharMatcher.anyOf("%\"\r\n").matchesAnyOf(word)) {
        throw new ArenaException(
            "the batch file "
                + program
                + " would not get this argument as it is, for its % or quote: "
                + word);
      }
      words.add(isBatch && !word.matches("[\\w@+:./\\\\-]+") ? '"' + word + '"' : word);
    }
    return words;
  }

  /** Refuses a command that cannot be started, without running it. */
  public static void check(String command) {
    String name = CommandWords.split(command).get(0);
    String problem =
        find(name).map(Programs::interpreterProblem).orElseGet(() -> whyNotFound(name));
    if (!problem.isEmpty()) {
      throw new ArenaException("cannot start \"" + name + "\": " + problem);
    }
  }

  private static String whyNotFound(String name) {
    File file = new File(name);
    if (file.isDirectory()) {
      return "it is a folder";
    }
    if (Platform.WINDOWS && file.exists()) {
      return "Windows starts only .exe, .cmd and .bat files; put its interpreter in front";
    }
    if (!file.exists()) {
      return "no such program (put quotes around a path with spaces)";
    }
    return file.canExecute() ? "it is not on the PATH; write ./" + name : "it is not executable";
  }

  /** What is wrong with a script's #! line, or the empty string. */
  private static String interpreterProblem(Path program) {
    String start = new String(UserFiles.startOf(program, 256), UTF_8);
    Matcher line = Pattern.compile("#![ \t]*([^ \t\n]+)(?:[ \t]+([^ \t\n]+))?").matcher(start);
    if (Platform.WINDOWS || !line.lookingAt()) {
      return "";
    }
    String argument = Strings.nullToEmpty(line.group(2));
    boolean viaEnv = line.group(1).endsWith("/env") && argument.matches("(?s)[^-=][^=]*");
    String interpreter = viaEnv ? argument : line.group(1);
    if (interpreter.endsWith("\r")) {
      return "its first line ends in CRLF; save it with Unix line ends";
    }
    return find(interpreter).isPresent() ? "" : "its interpreter " + interpreter + " is missing";
  }
}
