package dev.yomi.arena.internal.bots;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.internal.bots.files.ClassFiles;
import dev.yomi.arena.internal.io.CommandWords;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.arena.internal.process.Platform;
import dev.yomi.arena.internal.process.Programs;
import dev.yomi.bot.BotFactory;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The commands with which an outside referee starts the bots of one match. Many referees split a
 * command at spaces and know no quotes. So a command that needs quotes goes into a script, a
 * built-in bot's arguments go into a file, and those files and {@code java} are reached by paths
 * without spaces. Closing this deletes the files.
 */
public final class BotCommands implements AutoCloseable {
  // Nothing that a referee, or a shell that it calls, would split at or expand.
  private static final CharMatcher SPECIAL =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\"'`$&|;<>()*?#"));

  private final Catalog catalog;
  private final Path java;
  private final Path temporaryFolder;
  private final List<Path> files = new ArrayList<>();

  public BotCommands(Catalog catalog) {
    this(catalog, Platform.JAVA, Path.of(System.getProperty("java.io.tmpdir")));
  }

  public BotCommands(Catalog catalog, Path java, Path temporaryFolder) {
    this.catalog = catalog;
    this.java = java;
    this.temporaryFolder = temporaryFolder;
  }

  /** A program's own command, or one that runs a built-in bot through {@link BotMain}. */
  public String of(String game, BotSpec bot) {
    if (bot.isExternal()) {
      return withoutQuotes(bot.command());
    }
    Path file = argumentFile(game, bot);
    return plainJava(Path.of(file + ".jvm")) + " @" + file;
  }

  /** The words of the command for a built-in bot, for a caller that needs no plain path. */
  public List<String> words(String game, BotSpec bot) {
    return List.of(java.toString(), "@" + argumentFile(game, bot));
  }

  private Path argumentFile(String game, BotSpec bot) {
    return write(
        ".args",
        Stream.concat(Stream.of("-XX:+UseSerialGC"), javaArguments(game, bot).stream())
            .map(argument -> '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
            .collect(joining("\n")));
  }

  private List<String> javaArguments(String game, BotSpec bot) {
    BotFactory factory = catalog.factory(game, bot);
    if (factory instanceof FrozenFactory frozen) {
      return frozen.javaArguments(catalog.parameters(game, bot));
    }
    return List.of(
        "-cp",
        String.join(File.pathSeparator, ClassFiles.classPathOf(catalog.classLoader())),
        BotMain.class.getName(),
        factory.game(),
        factory.name() + ":" + catalog.parameters(game, bot));
  }

  private String withoutQuotes(String command) {
    List<String> words = CommandWords.split(command);
    if (Platform.WINDOWS) { // the referee would not find yomi.cmd for ./yomi
      words = new ArrayList<>(words);
      words.set(
          0,
          Programs.find(words.get(0))
              .filter(file -> !file.isAbsolute())
              .map(Path::toString)
              .orElse(words.get(0)));
    }
    if (CharMatcher.anyOf("\"'").matchesNoneOf(command)
        || words.stream().allMatch(word -> word.matches("[\\w@+=:,./-]+"))) {
      return String.join(" ", words);
    }
    String quoted = Platform.quoteForScript(words);
    return Platform.WINDOWS
        ? "cmd /c " + write(".cmd", "@" + quoted + "\r\n")
        : "/bin/sh " + write(".sh", "exec " + quoted + "\n");
  }

  private Path write(String extension, String text) {
    try {
      Path file = Files.createTempFile(plainFolder(), "yomi-bot", extension);
      files.add(file);
      return Files.writeString(file, text, Platform.scriptCharset());
    } catch (IOException e) {
      throw new ArenaException("cannot write a temporary file: " + e.getMessage(), e);
    }
  }

  /** The temporary folder, or failing that the shared one of Unix or Windows, or this one. */
  public Path plainFolder() {
    String advice = "set java.io.tmpdir to a folder without spaces";
    return Stream.of(temporaryFolder.toString(), "/tmp", System.getenv("PUBLIC"), ".")
        .filter(name -> name != null && SPECIAL.matchesNoneOf(name))
        .map(Path::of)
        .filter(folder -> Files.isDirectory(folder) && Files.isWritable(folder))
        .findFirst()
        .orElseThrow(() -> new ArenaException("cannot write a temporary file: " + advice));
  }

  private String plainJava(Path link) {
    if (SPECIAL.matchesNoneOf(java.toString())) {
      return java.toString();
    }
    if (Platform.WINDOWS) {
      // Windows lets few users make links, and its java.exe does not start through one.
      return Programs.find("java").isPresent() ? "java" : "\"" + java + "\"";
    }
    try {
      files.add(Files.createSymbolicLink(link, java.toAbsolutePath()));
      return link.toString();
    } catch (IOException e) {
      throw UserFiles.cannot("write", link, e);
    }
  }

  @Override
  public void close() {
    files.forEach(file -> file.toFile().delete());
  }
}
