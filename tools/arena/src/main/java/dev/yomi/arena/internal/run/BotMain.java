package dev.yomi.arena.internal.run;

import com.google.common.collect.Lists;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRuntime;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a built-in bot as a program, for an outside referee to start. */
final class BotMain {
  private BotMain() {}

  /** Takes the game and the bot's description. */
  public static void main(String[] args) {
    // As under the yomi command: a bot's numbers and stray prints must not depend on who starts it.
    Locale.setDefault(Locale.ROOT);
    PrintStream answers = System.out;
    System.setOut(System.err);
    Catalog catalog = Catalog.load();
    BotSpec bot = BotSpec.parse(args[1]);
    BotRuntime.run(
        catalog.factory(args[0], bot),
        catalog.parameters(args[0], bot),
        System.in,
        answers,
        System.err);
  }

  /**
   * The command that starts a bot. Referees split commands at spaces, so the arguments go into a
   * file, which is added to those that the caller must delete.
   */
  static String command(Catalog catalog, String game, BotSpec bot, List<Path> files) {
    BotFactory factory = catalog.factory(game, bot);
    String arguments =
        Stream.of(
                "-XX:+UseSerialGC",
                "-cp",
                classPath(catalog.classLoader()),
                BotMain.class.getName(),
                factory.game(),
                factory.name() + ":" + catalog.parameters(game, bot))
            .map(argument -> '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
            .collect(Collectors.joining("\n"));
    try {
      Path file = Files.createTempFile("yomi-bot", ".args");
      files.add(file);
      Files.writeString(file, arguments, Charset.forName(System.getProperty("native.encoding")));
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      return (java.contains(" ") ? "java" : java) + " @" + file;
    } catch (IOException e) {
      throw new ArenaException("cannot write a temporary file: " + e.getMessage(), e);
    }
  }

  private static String classPath(ClassLoader innermost) {
    Deque<String> entries = new ArrayDeque<>();
    for (ClassLoader loader = innermost; loader != null; loader = loader.getParent()) {
      if (loader instanceof URLClassLoader urls) {
        Lists.reverse(List.of(urls.getURLs())).forEach(url -> entries.addFirst(pathOf(url)));
      }
    }
    entries.addFirst(System.getProperty("java.class.path"));
    return String.join(File.pathSeparator, entries);
  }

  private static String pathOf(URL url) {
    try {
      return Path.of(url.toURI()).toString();
    } catch (URISyntaxException e) {
      return url.getPath();
    }
  }
}
