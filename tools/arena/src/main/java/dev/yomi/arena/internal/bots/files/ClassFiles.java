package dev.yomi.arena.internal.bots.files;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.yomi.arena.ArenaException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Reads the class path: its entries, and the code in it that a class can reach. */
public final class ClassFiles {
  private static final List<String> LIBRARIES =
      List.of("java/", "javax/", "com/google/", "com/fasterxml/", "org/apache/");

  private ClassFiles() {}

  /**
   * The code of the class and of every class that it names, directly or not, by name. A change
   * elsewhere in its jar thus does not count.
   */
  public static SortedMap<String, byte[]> reachableFrom(Class<?> root) {
    SortedMap<String, byte[]> found = new TreeMap<>();
    Deque<String> open = new ArrayDeque<>(List.of(root.getName().replace('.', '/')));
    // A user's own package may lie within a library's.
    List<String> libraries =
        LIBRARIES.stream().filter(library -> !open.element().startsWith(library)).toList();
    Set<String> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      String name = open.remove();
      try (InputStream in = root.getClassLoader().getResourceAsStream(name + ".class")) {
        if (in != null) {
          Set<String> named = new HashSet<>();
          found.put(name, withoutDebugInfo(in.readAllBytes(), named));
          for (String next : named) {
            if (libraries.stream().noneMatch(next::startsWith) && seen.add(next)) {
              open.add(next);
            }
          }
        }
      } catch (IOException | IllegalArgumentException e) {
        throw new ArenaException("cannot read the class " + name + ": " + e.getMessage(), e);
      }
    }
    return found;
  }

  /** Drops line numbers, which a new comment would change, and collects the classes named. */
  private static byte[] withoutDebugInfo(byte[] classFile, Set<String> named) {
    Remapper collector =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            named.add(name);
            return name;
          }
        };
    ClassWriter copy = new ClassWriter(0);
    new ClassReader(classFile).accept(new ClassRemapper(copy, collector), ClassReader.SKIP_DEBUG);
    return copy.toByteArray();
  }

  /** Whether a class or resource lies in a package of the JDK or of a common library. */
  static boolean isOfLibrary(String name) {
    return LIBRARIES.stream().anyMatch(name::startsWith);
  }

  static Set<String> stringsIn(Collection<byte[]> classes) {
    Set<String> strings = new TreeSet<>();
    Remapper collector =
        new Remapper(Opcodes.ASM9) {
          @Override
          public Object mapValue(Object value) {
            if (value instanceof String text) {
              strings.add(text);
            }
            return value;
          }
        };
    classes.forEach(
        code -> new ClassReader(code).accept(new ClassRemapper(new ClassWriter(0), collector), 0));
    return strings;
  }

  /** The JVM's module path and class path, and then what this loader and its parents add to it. */
  public static List<String> classPathOf(ClassLoader innermost) {
    List<String> entries = new ArrayList<>();
    for (ClassLoader loader = innermost; loader != null; loader = loader.getParent()) {
      if (loader instanceof URLClassLoader urls) {
        entries.addAll(0, Stream.of(FileUtils.toFiles(urls.getURLs())).map(File::getPath).toList());
      }
    }
    List<String> modules =
        ModuleLayer.boot().configuration().modules().stream()
            .flatMap(module -> module.reference().location().stream())
            .filter(location -> location.getScheme().equals("file"))
            .map(location -> Path.of(location).toString())
            .sorted()
            .toList();
    // An empty class path means the working folder, unless the JVM was started from a module.
    String classPath = System.getProperty("java.class.path");
    List<String> classes =
        classPath.isEmpty() && !modules.isEmpty()
            ? List.of()
            : Splitter.on(File.pathSeparatorChar).splitToList(classPath);
    return ImmutableList.copyOf(Iterables.concat(modules, classes, entries));
  }

  /** Adds an entry if it exists, and then all that its manifest's {@code Class-Path} leads to. */
  public static void addWithLibraries(Path entry, Set<Path> found) throws IOException {
    if (!Files.exists(entry)
        || !found.add(entry.toAbsolutePath().normalize())
        || Files.isDirectory(entry)) {
      return;
    }
    String libraries;
    try (JarFile jar = new JarFile(entry.toFile())) {
      libraries =
          Optional.ofNullable(jar.getManifest())
              .map(manifest -> manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH))
              .orElse("");
    }
    for (String library : Splitter.on(' ').omitEmptyStrings().split(libraries)) {
      URI place = entry.toUri().resolve(library);
      if ("file".equals(place.getScheme())) {
        addWithLibraries(Path.of(place), found);
      }
    }
  }

  /** False for a jar with which an IDE only points at others; a copy would point at them still. */
  public static boolean hasContent(Path file) throws IOException {
    try (JarFile jar = new JarFile(file.toFile())) {
      return jar.stream()
          .anyMatch(
              entry -> !entry.isDirectory() && !entry.getName().equals(JarFile.MANIFEST_NAME));
    }
  }
}
