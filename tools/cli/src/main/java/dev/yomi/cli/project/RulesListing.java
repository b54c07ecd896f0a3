package dev.yomi.cli.project;

import dev.yomi.bot.BotFactory;
import dev.yomi.game.Game;
import dev.yomi.game.Rules;
import dev.yomi.game.RulesBot;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists a build's games of rules and their bots as services, so that their author need not. */
final class RulesListing {
  private RulesListing() {}

  /** Adds to the service files in a folder of classes, which need these jars. */
  static void addTo(Path classes, List<Path> jars) throws IOException {
    List<URL> urls = new ArrayList<>(List.of(classes.toUri().toURL()));
    for (Path jar : jars) {
      urls.add(jar.toUri().toURL());
    }
    try (var loader = new URLClassLoader(urls.toArray(URL[]::new), Rules.class.getClassLoader());
        Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.sorted().toList()) {
        String path = classes.relativize(file).toString();
        if (path.endsWith(".class") && !path.endsWith("-info.class")) {
          list(
              path.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'), loader, classes);
        }
      }
    }
  }

  private static void list(String name, ClassLoader loader, Path classes) throws IOException {
    Class<?> type;
    try {
      type = Class.forName(name, false, loader);
    } catch (ClassNotFoundException | LinkageError notOfThisProject) {
      return;
    }
    boolean isGame = Rules.class.isAssignableFrom(type);
    boolean canBeMade =
        !Modifier.isAbstract(type.getModifiers())
            && !type.isAnonymousClass()
            && (isGame || RulesBot.class.isAssignableFrom(type))
            && Stream.of(type.getDeclaredConstructors())
                .anyMatch(each -> each.getParameterCount() == 0);
    if (canBeMade) {
      Path services = Files.createDirectories(classes.resolve("META-INF/services"));
      Class<?> service = isGame ? Game.class : BotFactory.class;
      Files.writeString(
          services.resolve(service.getName()),
          "\n" + name + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }
}
