package dev.yomi.arena.internal.referee.sdk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import com.google.common.reflect.ClassPath;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.internal.io.ClassPaths;
import dev.yomi.arena.internal.io.UserFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.util.List;
import java.util.Optional;

/**
 * The class path of a game on CodinGame's engine, which is read and never loaded.
 *
 * @param typed what follows {@code sdk:}
 */
record SdkClasses(String typed) {
  static final String CORE = "com.codingame.gameengine.core.";

  private static final String PREFIX = GameSpec.Sdk.PREFIX;
  private static final String REFEREE = "com.codingame.game.Referee";

  private String classPath() {
    // Nothing splits a class path at spaces, but users who know exec: will quote it.
    return CharMatcher.anyOf("\"'").trimFrom(typed.strip());
  }

  /** A repository's folder stands for what Maven has built in it. */
  List<File> entries() {
    File target = new File(classPath(), "target");
    if (!new File(classPath(), "pom.xml").isFile()) {
      return ClassPaths.entries(PREFIX, List.of(classPath()));
    } else if (!new File(target, "classes").isDirectory()
        || !new File(target, "dependency").isDirectory()) {
      throw new ArenaException(
          "the referee is not built: run mvn compile dependency:copy-dependencies in "
              + classPath());
    }
    return ClassPaths.entries(PREFIX, List.of(target + "/classes", target + "/dependency/*"));
  }

  /** Refuses a class path that lacks the game or the engine. */
  void check() {
    if (classPath().isEmpty()) {
      throw new ArenaException("a repository, a jar or a class path must follow " + PREFIX);
    }
    require(REFEREE, "name the game's repository, or its compiled classes");
    require(
        CORE + "RefereeMain",
        "add the engine's jars, which mvn dependency:copy-dependencies puts in target/dependency/*");
  }

  boolean isSolo() {
    return mentions("com.codingame.game.Player", "core/AbstractSoloPlayer");
  }

  private Optional<File> gameEntry() {
    return entries().stream()
        .filter(entry -> classFile(List.of(entry), REFEREE).isPresent())
        .findFirst();
  }

  Optional<SdkConfig> config() {
    return gameEntry()
        .map(File::toPath)
        .flatMap(entry -> UserFiles.get("read", entry, () -> SdkConfig.above(entry.toRealPath())));
  }

  /** Whether any of the game's own classes holds this text. */
  boolean gameMentions(String text) {
    List<File> entry = gameEntry().stream().toList();
    try (URLClassLoader loader = new URLClassLoader(ClassPaths.urls(entry), null)) {
      return ClassPath.from(loader).getAllClasses().stream()
          .map(ClassPath.ClassInfo::getName)
          .filter(name -> !name.matches("(com\\.google|org|io|com\\.codingame\\.gameengine)\\..*"))
          .anyMatch(name -> classFile(entry, name).orElse("").contains(text));
    } catch (IOException e) {
      throw new ArenaException("cannot read " + PREFIX + classPath() + ": " + e.getMessage(), e);
    }
  }

  private void require(String className, String advice) {
    if (classFile(entries(), className).isEmpty()) {
      throw new ArenaException(PREFIX + classPath() + " holds no " + className + "; " + advice);
    }
  }

  /** Whether a class of the game or its engine has or uses this name, without loading it. */
  boolean mentions(String className, String name) {
    return classFile(entries(), className).orElse("").contains(name);
  }

  /** The bytes of a class, as text. */
  private Optional<String> classFile(List<File> entries, String className) {
    try (URLClassLoader loader = new URLClassLoader(ClassPaths.urls(entries), null)) {
      URL file = loader.findResource(className.replace('.', '/') + ".class");
      if (file == null) {
        return Optional.empty();
      }
      URLConnection connection = file.openConnection();
      // A cached jar would stay open, and go stale when the game is rebuilt.
      connection.setUseCaches(false);
      try (InputStream in = connection.getInputStream()) {
        return Optional.of(new String(in.readAllBytes(), ISO_8859_1));
      }
    } catch (IOException e) {
      throw new ArenaException("cannot read " + PREFIX + classPath() + ": " + e.getMessage(), e);
    }
  }
}
