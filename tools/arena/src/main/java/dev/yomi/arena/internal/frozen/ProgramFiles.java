package dev.yomi.arena.internal.frozen;

import com.google.common.base.CharMatcher;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that a program needs: those that it is given, and those that they name in turn. */
final class ProgramFiles {
  private static final long MAX_BYTES_SEARCHED = 32 << 20;
  private static final Set<String> SCRIPTS =
      Set.of("py", "js", "mjs", "ts", "rb", "pl", "php", "lua", "sh", "java", "kts");

  // These do not run when they are copied away from their installation.
  private static final Pattern INTERPRETER =
      Pattern.compile(
          "(python|pypy|java|kotlin|scala|node|deno|bun|ruby|perl|php|lua|luajit|dotnet|mono|go"
              + "|julia|sh|bash|zsh|cmd|pwsh|powershell|py)[\\d.]*(\\.exe)?");
  private static final Pattern SYSTEM_FOLDER = Pattern.compile("(/usr|/opt/homebrew)?/s?bin");

  private final Draft draft;
  private final Path here;
  private final Consumer<String> notes;
  private final Set<Path> files = new LinkedHashSet<>();
  private final Set<Path> folders = new LinkedHashSet<>();
  private final Deque<Path> unread = new ArrayDeque<>();

  ProgramFiles(Draft draft, Path here, Consumer<String> notes) {
    this.draft = draft;
    this.here = here;
    this.notes = notes;
  }

  /** Whether a file is an interpreter or one of the system's tools, which stay where they are. */
  static boolean isInstalled(File file) {
    return file.isFile()
        && file.canExecute()
        && (INTERPRETER.matcher(file.getName()).matches()
            || SYSTEM_FOLDER.matcher(String.valueOf(file.getParent())).matches());
  }

  /** Adds a file, or a folder with all in it. */
  void add(Path named) throws IOException {
    Path path = here.resolve(named).normalize();
    if (!Files.isDirectory(path)) {
      if (files.add(path)) {
        unread.add(path);
      }
    } else if (folders.add(path)) {
      for (Path file : draft.filesUnder(path)) {
        if (files.add(file) && SCRIPTS.contains(MoreFiles.getFileExtension(file))) {
          unread.add(file);
        }
      }
    }
  }

  /** Adds the code that a name such as {@code bots.main} means to Python or Java, if any. */
  void addModule(String name, Path folder, String extension) throws IOException {
    File file = new File(folder.toFile(), name + "." + extension);
    if (isOwnFile(file)) {
      add(file.toPath());
    }
    String first = name.split("\\.", -1)[0];
    File top = new File(folder.toFile(), first);
    if (isOwnFile(new File(top + "." + extension))) {
      add(Path.of(top + "." + extension));
    }
    boolean isPackage =
        new File(folder.toFile(), name.replace('.', '/') + "." + extension).isFile()
            || !withExtension(top, extension).isEmpty();
    if (isPackage && first.matches("\\w+") && top.isDirectory()) {
      add(top.toPath());
    }
  }

  private static List<File> withExtension(File folder, String extension) {
    return Stream.ofNullable(folder.listFiles())
        .flatMap(Stream::of)
        .filter(file -> file.getName().endsWith("." + extension) && file.isFile())
        .sorted()
        .toList();
  }

  /** Every file, once the names in those that were added have been followed. */
  Set<Path> all() throws IOException {
    while (!unread.isEmpty()) {
      Path file = unread.remove();
      String extension = MoreFiles.getFileExtension(file);
      if (extension.equals("jar")) {
        Set<Path> libraries = new LinkedHashSet<>();
        Jars.addWithLibraries(file, libraries);
        for (Path library : libraries) {
          add(library);
        }
      } else if (extension.equals("class")) {
        withExtension(file.resolveSibling("").toFile(), extension)
            .forEach(c -> files.add(c.toPath()));
      } else if (SCRIPTS.contains(extension) || Files.isExecutable(file)) {
        follow(file, extension);
      }
    }
    return files;
  }

  /** The folders that were added, which may be empty. */
  Set<Path> folders() {
    return folders;
  }

  private void follow(Path file, String extension) throws IOException {
    if (Files.size(file) > MAX_BYTES_SEARCHED) {
      return;
    }
    byte[] code = Files.readAllBytes(file);
    boolean script = SCRIPTS.contains(extension) || (code.length > 0 && code[0] == '#');
    Path folder = file.resolveSibling("");
    for (String name : FileNames.in(code)) {
      // Compiled code is full of short runs of letters that name nothing.
      if (!script && !name.contains(".")) {
        continue;
      }
      // A slash in front may follow a variable, as in "$(dirname "$0")/bot".
      String relative = CharMatcher.is('/').trimLeadingFrom(name);
      for (Path base : List.of(here, folder)) {
        File named = new File(base.toFile(), relative);
        if (isOwnFile(named)) {
          add(named.toPath());
        } else if (script) {
          addModule(relative, base, extension.equals("sh") ? "class" : extension);
        }
      }
      if (script
          && new File(name).isAbsolute()
          && isOwnFile(new File(name))
          && isNear(name, folder)) {
        notes.accept(
            file.getFileName()
                + " names "
                + name
                + " by its full path, so the copy uses the original");
      }
    }
  }

  private boolean isNear(String name, Path folder) {
    return Path.of(name).startsWith(here) || Path.of(name).startsWith(folder);
  }

  private boolean isOwnFile(File file) throws IOException {
    return file.isFile()
        && !file.isHidden()
        && !isInstalled(file)
        && !draft.isInStore(file.toPath());
  }
}
