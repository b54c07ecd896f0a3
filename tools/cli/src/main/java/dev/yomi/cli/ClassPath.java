package dev.yomi.cli;

import com.google.common.base.Splitter;
import dev.yomi.arena.ArenaException;
import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads {@code --classpath} as {@code java} reads its own, but refuses entries that are missing.
 */
final class ClassPath {
  private ClassPath() {}

  static ClassLoader loader(List<String> paths) {
    ClassLoader parent = Thread.currentThread().getContextClassLoader();
    if (paths.isEmpty()) {
      return parent;
    }
    return new URLClassLoader(
        paths.stream()
            .flatMap(Splitter.on(File.pathSeparatorChar).omitEmptyStrings()::splitToStream)
            .flatMap(ClassPath::expand)
            .map(ClassPath::toUrl)
            .toArray(URL[]::new),
        parent);
  }

  private static Stream<File> expand(String entry) {
    File file = new File(entry).getAbsoluteFile();
    if (file.exists()) {
      return Stream.of(file);
    }
    File[] jars =
        file.getName().equals("*")
            ? new File(file.getParent()).listFiles((folder, name) -> name.endsWith(".jar"))
            : null;
    if (jars == null) {
      throw new ArenaException("--classpath names " + entry + ", which does not exist");
    }
    return Arrays.stream(jars).sorted();
  }

  private static URL toUrl(File file) {
    try {
      return file.toURI().toURL();
    } catch (MalformedURLException e) {
      throw new ArenaException("--classpath cannot use " + file, e);
    }
  }
}
