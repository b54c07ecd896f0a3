package dev.yomi.arena.internal.io;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import dev.yomi.arena.ArenaException;
import java.util.regex.Pattern;

/** Splits a command into words at whitespace. Quotes group words; nothing else is special. */
public final class CommandWords {
  /** The prefix of a bot or a game that is an external program. */
  public static final String EXEC = "exec:";

  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
  private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|\\P{javaWhitespace})++");

  private CommandWords() {}

  /** The command in a name that starts with {@link #EXEC}. */
  public static String commandOf(String name) {
    return name.substring(EXEC.length()).strip();
  }

  /** The program and its arguments. */
  public static ImmutableList<String> split(String command) {
    String unclosed = CharMatcher.anyOf("\"'").retainFrom(QUOTED.matcher(command).replaceAll(""));
    if (!unclosed.isEmpty()) {
      throw new ArenaException(
          "the quote " + unclosed.charAt(0) + " is never closed in: " + command);
    }
    if (command.isBlank()) {
      throw new ArenaException("a command must follow " + EXEC);
    }
    return WORD.matcher(command)
        .results()
        .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
        .collect(ImmutableList.toImmutableList());
  }
}
