package dev.yomi.arena.internal.bots.files;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.io.FrozenBot;
import dev.yomi.arena.internal.io.UserFiles;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists the files in folders, following links, and skips caches, logs, outputs and what .yomiignore
 * lists.
 */
final class FolderWalk {
  static final String IGNORE_FILE = ".yomiignore";
  private static final String ADVICE =
      "give it a folder of its own, or list what is not its own in a file "
          + IGNORE_FILE
          + " there";

  private static final int MAX_FILES = 20_000;
  private static final int MAX_ENTRIES = 200_000;
  private static final Pattern UNRELATED_FOLDER =
      Pattern.compile(
          "\\..*|__pycache__|frozen-bots|_jars|CMakeFiles|maven-status|surefire-reports");

  private final Set<Path> leftOut;
  private final Map<Path, List<PathMatcher>> ignoreRules = new HashMap<>();
  private int entries;
  private int files;
  private @Nullable String problem;

  /** Leaves out these files and folders too, which are given by their real paths. */
  FolderWalk(Set<Path> leftOut) {
    this.leftOut = leftOut;
    readIgnoreFile(Path.of(""));
  }

  /** The files of the wanted roles under a folder. */
  Map<Path, FileRole> filesUnder(Path top, Predicate<FileRole> wanted) {
    readIgnoreFile(top);
    Map<Path, FileRole> found = new LinkedHashMap<>();
    if (isShared(top) && !Files.exists(top.resolve(IGNORE_FILE))) {
      problem = "it lives in " + realPath(top) + ", among all sorts of files; " + ADVICE;
      return found;
    }
    visit(top, new HashSet<>(), false, wanted, found);
    if (isTooLarge() && problem == null) {
      problem =
          "its folder " + realPath(top) + " holds more than " + MAX_FILES + " files; " + ADVICE;
    }
    return found;
  }

  private void visit(
      Path folder,
      Set<Path> above,
      boolean codeOnly,
      Predicate<FileRole> wanted,
      Map<Path, FileRole> found) {
    Path real = realPath(folder);
    if (!above.add(real)) {
      return;
    }
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      for (Path entry : listing) {
        entries++;
        if (isTooLarge()) {
          return;
        }
        String name = String.valueOf(entry.getFileName());
        if (name.startsWith(".")
            || leftOut.contains(real.resolve(entry.getFileName()))
            || isIgnored(entry)) {
          continue;
        }
        if (Files.isDirectory(entry) && !isUnrelated(entry, name)) {
          visit(entry, above, codeOnly || holdsOutput(entry, name), wanted, found);
        } else if (Files.isRegularFile(entry)) {
          FileRole role = FileRole.of(entry);
          if (wanted.test(role) && (!codeOnly || role.isCode() || FileRole.isSharedLibrary(name))) {
            files++;
            found.put(entry, role);
          }
        }
      }
    } catch (IOException e) {
      // What Yomi may not read, the program may not read either.
    } finally {
      above.remove(real);
    }
  }

  private boolean isTooLarge() {
    return files > MAX_FILES || entries > MAX_ENTRIES;
  }

  /** Whether a folder is a cache, a Python environment, a frozen bot or a part of Cargo's build. */
  private boolean isUnrelated(Path folder, String name) {
    return UNRELATED_FOLDER.matcher(name).matches()
        || isLeftOut(folder)
        || Files.exists(folder.resolve("pyvenv.cfg"))
        || FrozenBot.isFolderOfOne(folder)
        || (name.matches("deps|build|incremental")
            && Files.exists(folder.resolveSibling(".fingerprint")));
  }

  /** Whether the data in a folder is cases, their outputs, logs or what a build has made. */
  private static boolean holdsOutput(Path folder, String name) {
    return FileRole.isLog(name)
        || name.matches("(in|out|input|output|result|case)s?\\d*")
        || Files.exists(folder.resolve("CMakeCache.txt"))
        || (name.equals("target")
            && Stream.of("pom.xml", "Cargo.toml")
                .map(folder::resolveSibling)
                .anyMatch(Files::exists));
  }

  /** Whether a folder is the root, the home folder or /tmp, which hold unrelated files. */
  static boolean isShared(Path folder) {
    Path real = realPath(folder);
    return real.getParent() == null
        || Stream.of(System.getProperty("user.home"), System.getenv("HOME"), "/tmp")
            .anyMatch(name -> name != null && real.equals(realPath(Path.of(name))));
  }

  /** Whether a path leads to one of those to leave out. */
  boolean isLeftOut(Path path) {
    return leftOut.contains(realPath(path));
  }

  /** Whether an ignore file lists a path, or a folder that it lies in. */
  boolean isIgnored(Path path) {
    for (var rules : ignoreRules.entrySet()) {
      Path full = path.toAbsolutePath().normalize();
      if (!rules.getValue().isEmpty() && full.startsWith(rules.getKey())) {
        for (Path part = rules.getKey().relativize(full); part != null; part = part.getParent()) {
          for (PathMatcher rule : rules.getValue()) {
            if (rule.matches(part) || rule.matches(part.getFileName())) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }

  private void readIgnoreFile(Path folder) {
    Path file = folder.resolve(IGNORE_FILE);
    if (Files.isRegularFile(file)) {
      try {
        ignoreRules.put(
            folder.toAbsolutePath().normalize(),
            UserFiles.readSmall(file)
                .lines()
                .map(line -> line.strip().replaceAll("^\\.?/|/$", ""))
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(line -> file.getFileSystem().getPathMatcher("glob:" + line))
                .toList());
      } catch (PatternSyntaxException e) {
        throw new ArenaException(file + ": " + e.getDescription() + " in " + e.getPattern(), e);
      }
    }
  }

  /** Why a folder could not be listed, if one could not. */
  Optional<String> problem() {
    return Optional.ofNullable(problem);
  }

  /** The path without links, or the absolute path if it does not exist. */
  static Path realPath(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize();
    }
  }
}
