package dev.yomi.arena.internal.bots.files;

import static dev.yomi.arena.internal.bots.files.FolderWalk.realPath;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds the files that make up a program, for its version and for freezing it: those that its
 * command names, and those in the folder that holds it. If the command starts a compiled program,
 * only that folder's data counts, and not its sources. Paths are relative if the command's are.
 */
public final class ProgramFiles {
  private static final Path HERE = Path.of("");
  private static final Pattern BUILD_FOLDER =
      Pattern.compile("(?i)target|release|debug|build|bin|out|dist|classes|libs|cmake-build-.*");

  private final ProgramCommand command;
  final FolderWalk walk;
  private final Map<Path, FileRole> files = new TreeMap<>();
  private final Set<Path> folders = new LinkedHashSet<>();
  private final Set<Path> othersCode;
  private final Predicate<FileRole> wanted;

  private ProgramFiles(String text, Surroundings around) {
    command = new ProgramCommand(text);
    walk = new FolderWalk(around.leftOut());
    othersCode = Sets.difference(around.programs(), command.code());
    command.files().forEach(file -> addNamed(file, command.roleOf(file)));
    boolean compiled =
        !command.uses(Installed.INTERPRETER)
            && !command.uses(Installed.BUILD_TOOL)
            && !files.containsValue(FileRole.SCRIPT)
            && !files.containsValue(FileRole.SOURCE)
            && !(command.uses(Installed.SHELL) && !command.folders.isEmpty());
    wanted = role -> compiled ? role == FileRole.DATA : role != FileRole.UNRELATED;
  }

  /**
   * Of a bot or a referee.
   *
   * @param extras more files and folders that it needs
   */
  public static ProgramFiles of(String command, List<Path> extras, Surroundings around) {
    ProgramFiles program = new ProgramFiles(command, around);
    program.addFolders();
    for (Path extra : extras) {
      if (Files.isDirectory(extra)) {
        program.addFolder(extra.normalize(), role -> true);
      } else {
        program.files.put(extra.normalize(), FileRole.of(extra));
      }
    }
    if (new EscapeCheck(program).reachesIntoCurrentFolder()) {
      program.addFolder(HERE, program.wanted);
    }
    return program;
  }

  private void addNamed(Path file, FileRole role) {
    if (role != FileRole.UNRELATED
        && files.put(file, role) == null
        && file.toString().endsWith(".jar")) {
      addLibraries(file);
    }
  }

  private void addLibraries(Path jar) {
    Set<Path> libraries = new LinkedHashSet<>();
    try {
      ClassFiles.addWithLibraries(jar, libraries);
    } catch (IOException e) {
      // The program will say what is wrong with its jar.
    }
    for (Path library : libraries) {
      Path path = jar.isAbsolute() ? library : HERE.toAbsolutePath().relativize(library);
      if (Files.isDirectory(path)) {
        addFolder(path, FileRole::belongsOnClassPath);
      } else {
        files.put(path, FileRole.BYTECODE);
      }
    }
  }

  /** Whether a path may be the program's: it is not the system's, ignored, or a log or the like. */
  boolean mayOwn(Path path) {
    return !Installed.contains(path)
        && !walk.isIgnored(path)
        && !walk.isLeftOut(path)
        && !(Files.isRegularFile(path) && FileRole.of(path) == FileRole.UNRELATED);
  }

  private void addFolders() {
    Set<Path> named = new LinkedHashSet<>(command.folders);
    if (command.findsCodeHere()) {
      named.add(HERE);
    }
    Set<Path> homes = new LinkedHashSet<>();
    for (Path folder : named) {
      if (!walk.isLeftOut(folder) || command.uses(Installed.VIRTUAL_MACHINE)) {
        addFolder(folder, wanted.or(role -> role == FileRole.BYTECODE));
        homes.add(projectOf(folder));
      }
    }
    for (Path file : command.files()) {
      if (command.roleOf(file).isCode()) {
        homes.addAll(homesOf(file));
      }
    }
    homes.stream().filter(home -> !named.contains(home)).forEach(home -> addFolder(home, wanted));
  }

  /** The folder of a program, and if it is a link, the one that it leads to as well. */
  private Set<Path> homesOf(Path program) {
    Set<Path> homes = new LinkedHashSet<>();
    boolean isLink = Files.isSymbolicLink(program);
    if (isLink) {
      Path real = realPath(program);
      Path target = program.isAbsolute() ? real : realPath(HERE).relativize(real);
      addNamed(target, command.roleOf(program));
      homes.add(target.resolveSibling(""));
    }
    boolean onPath = command.ownProgram(String.valueOf(program.getFileName())).isPresent();
    if (!(onPath && isLink)) {
      homes.add(program.resolveSibling(""));
    }
    List.copyOf(homes).forEach(home -> homes.add(projectOf(home)));
    homes.removeIf(home -> home.startsWith("/usr/local/bin") || Installed.contains(home));
    return homes;
  }

  /** A program in {@code target/release} reads its data from the project above. */
  private static Path projectOf(Path folder) {
    Path here = HERE.toAbsolutePath();
    Path project = folder;
    while (BUILD_FOLDER.matcher(String.valueOf(project.getFileName())).matches()
        && project.resolveSibling("").toAbsolutePath().normalize().startsWith(here)) {
      project = project.resolveSibling("");
    }
    return FolderWalk.isShared(project) ? folder : project;
  }

  private void addFolder(Path folder, Predicate<FileRole> roles) {
    folders.add(folder);
    Map<Path, FileRole> found = walk.filesUnder(folder, roles);
    found.keySet().removeIf(file -> othersCode.contains(file.toAbsolutePath()));
    found.forEach(files::putIfAbsent);
  }

  /** Every file, in the order of their paths. */
  public Map<Path, FileRole> files() {
    return files;
  }

  public Set<Path> folders() {
    return folders;
  }

  public ProgramCommand command() {
    return command;
  }

  /**
   * Why these may not be all of the program's files, and what the user can do.
   *
   * @param forCopy whether an absolute path in a script is a problem even if it leads to one of
   *     these files
   */
  public Optional<String> problem(boolean forCopy) {
    return walk.problem().or(() -> new EscapeCheck(this).find(forCopy));
  }
}
