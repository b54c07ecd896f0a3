package dev.yomi.arena.internal.bots.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Lists what a bot or game in Java has besides its code: resources, and files on disk. */
public final class JavaFiles {
  private static final String RESOURCE = "the resource ";

  private final FileList list = new FileList();
  private final FolderWalk walk;

  public JavaFiles(Surroundings around) {
    walk = new FolderWalk(around.leftOut());
    list.isIgnored = path -> walk.isIgnored(Path.of(path.toString().replace(RESOURCE, "")));
  }

  /** Adds a file that each match reads anew, so that it must not change during a run. */
  public void addInput(File file) {
    if (file.isFile()) {
      list.addInput(file);
    }
  }

  /** Adds the data files that these string constants name. */
  void addNamed(Collection<String> strings) {
    namedBy(strings).forEach(file -> list.addFile(file.toString(), file, false));
  }

  /** The existing data files that these string constants name. */
  public List<Path> namedBy(Collection<String> strings) {
    return strings.stream()
        .map(File::new)
        .filter(File::isFile)
        .map(File::toPath)
        .filter(file -> FileRole.of(file) == FileRole.DATA && !Installed.contains(file))
        .filter(file -> !walk.isIgnored(file) && !walk.isLeftOut(file))
        .toList();
  }

  /** Adds the jars of a class path, and the classes and resources in its folders. */
  public void addClassPath(List<File> entries) {
    Path here = Path.of("").toAbsolutePath();
    for (File entry : entries) {
      Path path = entry.toPath().normalize();
      Path shown = path.startsWith(here) ? here.relativize(path) : path;
      if (entry.isFile()) {
        list.addFile(shown.toString(), shown, true);
      } else {
        walk.filesUnder(shown, FileRole::belongsOnClassPath)
            .forEach((file, role) -> list.addFile(file.toString(), file, role.isCode()));
      }
    }
  }

  /**
   * Adds the resources in a class path's folders, and in those of its jars that are not libraries.
   *
   * @param ownClasses a jar is a library if it has classes, but none of these
   * @param counts which names of resources count
   */
  void addResources(List<String> classPath, Set<String> ownClasses, Predicate<String> counts)
      throws IOException {
    Set<Path> entries = new LinkedHashSet<>();
    for (String entry : classPath) {
      ClassFiles.addWithLibraries(Path.of(entry), entries);
    }
    // The first entry that has a name is the one that is read.
    Set<String> seen = new LinkedHashSet<>();
    Predicate<String> isNew =
        name ->
            isResource(name)
                && counts.test(name)
                && !walk.isIgnored(Path.of(name))
                && seen.add(name);
    for (Path entry : entries) {
      if (Files.isDirectory(entry)) {
        for (Path file : walk.filesUnder(entry, FileRole.DATA::equals).keySet()) {
          String name = entry.relativize(file).toString().replace(File.separatorChar, '/');
          if (isNew.test(name)) {
            list.addFile(RESOURCE + name, file, false);
          }
        }
      } else {
        addJar(entry, ownClasses, isNew);
      }
    }
  }

  private void addJar(Path file, Set<String> ownClasses, Predicate<String> isNew)
      throws IOException {
    try (JarFile jar = new JarFile(file.toFile())) {
      if (ownClasses.stream().anyMatch(name -> jar.getEntry(name + ".class") != null)
          || jar.stream().noneMatch(entry -> entry.getName().endsWith(".class"))) {
        for (JarEntry entry : jar.stream().toList()) {
          if (!entry.isDirectory() && isNew.test(entry.getName())) {
            list.addFixed(RESOURCE + entry.getName(), Long.toHexString(entry.getCrc()));
          }
        }
      }
    }
  }

  private static boolean isResource(String name) {
    return !name.startsWith("META-INF/") && !name.matches(".*\\.(class|jar|java)");
  }

  /** Lists whatever {@code adder} adds, once the surroundings are known. */
  public static Function<Surroundings, FileList> lister(Consumer<JavaFiles> adder) {
    return around -> {
      JavaFiles files = new JavaFiles(around);
      adder.accept(files);
      files.walk.problem().ifPresent(files.list::abandon);
      return files.list;
    };
  }
}
