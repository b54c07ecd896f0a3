package dev.yomi.arena.internal.bots.frozen;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.internal.bots.BotFiles;
import dev.yomi.arena.internal.bots.BotMain;
import dev.yomi.arena.internal.bots.BotOrigin;
import dev.yomi.arena.internal.bots.files.ClassFiles;
import dev.yomi.arena.internal.bots.files.JavaFiles;
import dev.yomi.arena.internal.bots.files.OwnClasses;
import dev.yomi.arena.internal.bots.files.Surroundings;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.TimeLimits;
import dev.yomi.learn.internal.NamedFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Copies a built-in bot: the whole class path, Yomi included, and its parameters. Less would do for
 * most bots, but not for one that loads a class or a resource by name.
 */
public record BuiltInCopy(StagingFolder staging, Catalog catalog) {
  /** Fills the folder and the description, and returns what was kept. */
  public List<String> write(String game, BotSpec bot, ObjectNode description) throws IOException {
    BotFactory factory = catalog.factory(game, bot);
    Object origin = BotOrigin.of(factory);
    refuseFilesNamedInCode(origin);
    description.put("game", factory.game()).put("name", factory.name());
    description.put("factory", origin.getClass().getName()).put("main", BotMain.class.getName());
    TimeLimits limits = factory.timeLimits();
    description
        .putObject("timeLimits")
        .put("firstMillis", limits.firstMillis())
        .put("laterMillis", limits.laterMillis())
        .put("oneShot", limits.isOneShot())
        .put("total", limits.isTotal());
    Parameters values = catalog.parameters(game, bot);
    writeParameters(factory, values, description);
    copyClassPath(description.putArray("classPath"));
    staging.hasher.put(factory.getClass().getName() + description.get("parameters"));
    description.put("fingerprint", staging.hasher.finish());
    return Stream.concat(
            Stream.of("its parameters and class path"), BotFiles.namedBy(values).stream())
        .toList();
  }

  private void writeParameters(BotFactory factory, Parameters values, ObjectNode description)
      throws IOException {
    ObjectNode own = description.putObject("parameters");
    ObjectNode runtime = description.putObject("runtime");
    ObjectNode files = description.putObject("files");
    List<String> ownNames = factory.parameters().stream().map(Parameter::name).toList();
    for (Parameter<?> parameter : values.declared()) {
      String name = parameter.name();
      String value = values.get(parameter).toString();
      if (parameter.isFile()) {
        files.put(name, copyNamed(value, "file-" + files.size()));
      } else if (values.changed().containsKey(name)) {
        (ownNames.contains(name) ? own : runtime).put(name, value);
      }
    }
  }

  /** A resource is copied too, since a file of its name would take its place if one were made. */
  private String copyNamed(String name, String folder) throws IOException {
    String copy = folder + "/" + new File(name).getName();
    staging.copy(NamedFiles.read(name, catalog.classLoader()), staging.folder().resolve(copy));

    return copy;
  }

  private void copyClassPath(ArrayNode names) throws IOException {
    Set<Path> entries = new LinkedHashSet<>();
    for (String entry : ClassFiles.classPathOf(catalog.classLoader())) {
      ClassFiles.addWithLibraries(Path.of(entry), entries);
    }
    for (Path entry : entries) {
      if (Files.isDirectory(entry)) {
        String name = "classes-" + names.size();
        staging.copyFolder(entry, staging.folder().resolve(name));
        names.add(name);
      } else if (ClassFiles.hasContent(entry)) {
        names.add(staging.share(entry));
      }
    }
  }

  /** The copy runs in the current folder, so it would go on reading such a file from there. */
  private static void refuseFilesNamedInCode(Object origin) {
    var classes = new OwnClasses(origin, ClassFiles.reachableFrom(origin.getClass()));
    List<Path> named = new JavaFiles(Surroundings.NONE).namedBy(classes.possibleFileNames());
    if (!named.isEmpty()) {
      throw new ArenaException(
          ("the bot's code names the file %s, so its copy would read the original; make it a"
                  + " resource or a file parameter, or if the bot only writes it, list it in"
                  + " .yomiignore")
              .formatted(named.get(0)));
    }
  }
}
