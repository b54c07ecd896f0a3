package dev.yomi.cli;

import dev.yomi.arena.internal.io.ClassPaths;
import java.net.URLClassLoader;
import java.util.List;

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
    return new URLClassLoader(ClassPaths.urls(ClassPaths.entries("--classpath", paths)), parent);
  }
}
