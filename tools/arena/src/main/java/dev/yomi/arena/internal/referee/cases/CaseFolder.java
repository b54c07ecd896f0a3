package dev.yomi.arena.internal.referee.cases;

import com.google.common.base.Strings;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.internal.io.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The DIR of {@code cases:DIR}, as it was when it was listed. Seed 0 is its first file, as {@code
 * 0000.txt} is on AtCoder, and seeds past the last start again.
 *
 * @param files in name order, with 2 before 10; never empty
 * @param modified when the folder had last changed
 */
public record CaseFolder(Path path, List<Path> files, long modified) {
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final int NUMBER_WIDTH = 30;

  // WSL and Samba show the colon of a Windows stream's name as U+F03A or U+F022.
  private static final Pattern SYSTEM_OR_BACKUP =
      Pattern.compile(
          "(?is)\\..*|~\\$.*|.*~|#.*#|(eh)?thumbs\\.db|desktop\\.ini|icon\r"
              + "|.*\\.(bak|backup|bk|orig|old|rej|save|swp|swo|tmp|lnk)(\\.?\\d+)?"
              + "|.*[:\uF03A\uF022](Zone\\.Identifier|com\\.(apple|dropbox)\\.).*");

  // AtCoder's generator reads the seeds of the cases from seeds.txt.
  private static final Pattern NOTES =
      Pattern.compile("(?i)(readme|licen[cs]e)([._-].*)?|seeds\\.txt|.*\\.md");

  // As the file managers of Windows, macOS and Linux name a copy of STEM.EXTENSION.
  private static final Pattern COPY =
      Pattern.compile(
          "(?i)(.+?)(?: - copy(?: \\(\\d+\\))?| copy(?: \\d+)?| \\((?:another )?copy(?: \\d+)?\\))+"
              + "(\\.\\w+|)");

  /**
   * Lists a game's {@link GameSpec#caseFolder}. A file in its place is the only case.
   *
   * @throws ArenaException if it is missing or holds no case
   */
  public static CaseFolder of(GameSpec game) {
    String name = game.caseFolder().orElseThrow();
    if (name.isEmpty()) {
      throw new ArenaException("a folder must follow cases:");
    }
    Path path = Path.of(name);
    long modified = path.toFile().lastModified();
    if (Files.isRegularFile(path)) {
      return new CaseFolder(path, List.of(path), modified);
    }
    if (!Files.isDirectory(path)) {
      String hint = name.contains("*") ? "; name the folder, without *" : "";
      throw new ArenaException("cannot read cases from " + path + ": no such folder" + hint);
    }
    List<Path> entries = entries(path);
    // The config folder of a game on CodinGame's engine holds more than its tests.
    boolean isConfig =
        Files.exists(path.resolve("config.ini"))
            && entries.stream().anyMatch(CaseFolder::isEngineTest);
    List<Path> files =
        entries.stream()
            .filter(entry -> !isConfig || isEngineTest(entry))
            .filter(entry -> !Files.isDirectory(entry) && !isNoteOrCopy(entry))
            .toList();
    if (files.isEmpty()) {
      String found = entries.isEmpty() ? "" : ", only folders or notes such as " + entries.get(0);
      throw new ArenaException(path + " holds no case files" + found);
    }
    return new CaseFolder(path, files, modified);
  }

  private static boolean isEngineTest(Path file) {
    return nameOf(file).matches("test\\d+\\.json");
  }

  private static List<Path> entries(Path folder) {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(entry -> !isSystemOrBackup(entry))
          .map(CaseFolder::withReadableName)
          .map(entry -> Map.entry(sortKey(nameOf(entry)), entry))
          .sorted(Map.Entry.comparingByKey())
          .map(Map.Entry::getValue)
          .toList();
    } catch (IOException e) {
      throw UserFiles.cannot("list the cases in", folder, e);
    }
  }

  private static Path withReadableName(Path file) {
    if (nameOf(file).contains("\uFFFD") && !file.toFile().exists()) {
      throw new ArenaException(
          "cannot read the name of %s as %s; rename it, or set LC_ALL to a locale of its encoding"
              .formatted(file, System.getProperty("native.encoding")));
    }
    return file;
  }

  /** The names of the notes and copies in the folder, which a user might take for cases. */
  public List<String> skipped() {
    return Files.isDirectory(path)
        ? entries(path).stream().filter(CaseFolder::isNoteOrCopy).map(CaseFolder::nameOf).toList()
        : List.of();
  }

  private static String sortKey(String name) {
    return DIGITS.matcher(name).replaceAll(n -> Strings.padStart(n.group(), NUMBER_WIDTH, '0'))
        + '\0'
        + name;
  }

  static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  /** Whether no file has come or gone since, as far as the folder's date tells. */
  public boolean isCurrent() {
    return path.toFile().lastModified() == modified;
  }

  /** The case that a seed stands for. */
  public CaseFile caseAt(long seed) {
    return new CaseFile(files.get(Math.floorMod(seed, files.size())));
  }

  /** Refuses a file to be written that the next run would take for a case. */
  public void checkOutside(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (Files.isDirectory(path) && folder != null && isAt(folder) && !isSystemOrBackup(file)) {
      throw new ArenaException("cannot write " + file + ": it would lie among the cases");
    }
  }

  /** Whether the cases lie in this folder. */
  boolean isAt(Path folder) {
    Path own = files.get(0).resolveSibling(".");
    return Files.exists(folder)
        && UserFiles.get("read", folder, () -> Files.isSameFile(folder, own));
  }

  /** Whether a system or an editor made the file, which then needs no mention. */
  private static boolean isSystemOrBackup(Path file) {
    return SYSTEM_OR_BACKUP.matcher(nameOf(file)).matches();
  }

  /** Whether it is a note on the cases, or a file manager's copy of a file beside it. */
  private static boolean isNoteOrCopy(Path file) {
    String name = nameOf(file);
    Matcher copy = COPY.matcher(name);
    return NOTES.matcher(name).matches()
        || (copy.matches() && Files.exists(file.resolveSibling(copy.group(1) + copy.group(2))));
  }
}
