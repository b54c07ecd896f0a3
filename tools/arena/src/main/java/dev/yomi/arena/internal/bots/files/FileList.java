package dev.yomi.arena.internal.bots.files;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import dev.yomi.arena.internal.io.FrozenBot;
import dev.yomi.arena.internal.io.Hashes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The checksums of the files of a bot or referee, as a run found them when it began. They serve two
 * checks: that a resumed run plays the same version ({@link #differenceFrom}), and that nobody
 * rebuilds it during the run ({@link #changedFile}). Files are compared one by one, so that an
 * error can name the file, and a file that has appeared since does not count.
 *
 * <p>Any change to code makes a new version. A data file may instead be one that the program
 * writes, and is dropped from the list once it is seen to behave so.
 */
public final class FileList {
  /** The entry that holds a hash of a program's command. No file has this name. */
  static final String COMMAND = "";

  private static final String UNLESS_IGNORED =
      "; if that is not its own, list it in " + FolderWalk.IGNORE_FILE;
  private static final int FILES_PER_CHECK = 500;
  // Larger data, and all data past the total, is known by its size and date.
  private static final long MAX_BYTES_OF_DATA = 64 << 20;
  private static final long MAX_BYTES_IN_ALL = 1 << 30;

  private final SortedMap<String, String> checksums = new TreeMap<>();
  private final Set<String> named = new HashSet<>();
  private final List<Watched> code = new ArrayList<>();
  private final List<Watched> data = new ArrayList<>();
  Predicate<Path> isIgnored = path -> false;
  private @Nullable String problem;
  private @Nullable String version;
  private long bytesRead;
  private int nextData;

  /** A file on disk, with the size and date at which it last had its checksum. */
  private static final class Watched {
    final String name;
    final Path file;
    final long size;
    String sizeAndDate;

    Watched(String name, Path file) {
      this.name = name;
      this.file = file;
      this.sizeAndDate = sizeAndDateOf(file);
      this.size = file.toFile().length();
    }
  }

  /** Of a bot or referee that is a program. A frozen one's script holds a hash of its files. */
  public static FileList ofProgram(String command, Surroundings around) {
    FileList list = new FileList();
    Set<Path> namedFiles = new ProgramCommand(command).files();
    if (namedFiles.stream().noneMatch(file -> FrozenBot.isFolderOfOne(file.resolveSibling("")))) {
      ProgramFiles program = ProgramFiles.of(command, List.of(), around);
      list.problem = program.problem(false).orElse(null);
      if (list.problem == null) {
        list.add(program);
      } else {
        // The code that the command names is enough to see the program rebuilt.
        program.command().code().forEach(file -> list.addInput(file.toFile()));
      }
    }
    return list;
  }

  public static FileList of(List<File> files) {
    FileList list = new FileList();
    files.forEach(list::addInput);
    return list;
  }

  private void add(ProgramFiles program) {
    checksums.put(COMMAND, digest(program.command().words()));
    // A script may compile the sources, and so rebuild an executable, in its first match.
    boolean mayBuild = program.files().containsValue(FileRole.SOURCE);
    isIgnored = program.walk::isIgnored;
    for (var entry : program.files().entrySet()) {
      Path file = entry.getKey();
      FileRole role = entry.getValue();
      boolean isBuilt = role == FileRole.BINARY || role == FileRole.BYTECODE;
      String name = file.toString().replace(File.separatorChar, '/');
      boolean isNamed = program.command().files().contains(file);
      addFile(name, file, role.isCode() && (isNamed || !(isBuilt && mayBuild)));
      if (isNamed) {
        named.add(name);
      }
    }
  }

  /** Adds a file, which if it is no code may yet turn out to be one that the run writes. */
  void addFile(String name, Path file, boolean isCode) {
    Watched watched = new Watched(name, file);
    bytesRead += watched.size > MAX_BYTES_OF_DATA ? 0 : watched.size;
    boolean isRead = isCode || (watched.size <= MAX_BYTES_OF_DATA && bytesRead <= MAX_BYTES_IN_ALL);
    checksums.put(name, isRead ? checksum(MoreFiles.asByteSource(file)) : watched.sizeAndDate);
    (isCode ? code : data).add(watched);
  }

  /** Adds a file that a parameter names. Each match reads it anew. */
  void addInput(File file) {
    addFile(file.getPath(), file.toPath(), true);
    named.add(file.getPath());
  }

  /** Adds what cannot change during a run. */
  void addFixed(String name, String checksum) {
    checksums.put(name, checksum);
  }

  /** Empties the list, because the files cannot be told for this reason. */
  void abandon(String why) {
    problem = why;
    checksums.clear();
    code.clear();
    data.clear();
  }

  /** The CRC-32 in hexadecimal, which for an empty file is 0. */
  private static String checksum(ByteSource content) {
    try {
      return Long.toHexString(content.hash(Hashing.crc32()).padToLong());
    } catch (IOException e) {
      return "unreadable";
    }
  }

  private static String sizeAndDateOf(Path file) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return attributes.size() + "@" + attributes.lastModifiedTime();
    } catch (IOException e) {
      return "missing";
    }
  }

  private static String digest(Object content) {
    return Hashes.shorten(Hashes.of(content.toString()));
  }

  /** Why Yomi cannot tell which files these are, and what the user can do. */
  public Optional<String> problem() {
    return Optional.ofNullable(problem);
  }

  /** The checksums by name. An empty file is left out: the shell makes one for {@code > FILE}. */
  public Map<String, String> checksums() {
    return problem != null
        ? Map.of()
        : Maps.filterValues(checksums, checksum -> !checksum.equals("0"));
  }

  /** Whether this is a program's list, which covers all that its fingerprint does. */
  public boolean isProgram() {
    return checksums.containsKey(COMMAND);
  }

  /** A hash of the whole list, unless it is empty. */
  public Optional<String> version() {
    if (version == null) {
      version = checksums().isEmpty() ? "" : digest(checksums());
    }
    return Optional.of(version).filter(hash -> !hash.isEmpty());
  }

  /**
   * How a stored list differs from this one, starting with the name of a file.
   *
   * @param isOutput whether earlier runs were seen to write a file
   */
  public Optional<String> differenceFrom(Map<String, String> stored, Predicate<String> isOutput) {
    for (var entry : stored.entrySet()) {
      String name = entry.getKey();
      String now = checksums.get(name);
      if (entry.getValue().equals(now) || isOutput.test(name)) {
        continue;
      }
      if (name.equals(COMMAND)) {
        return Optional.of("its command differs");
      }
      // A file that is there, but not in the list, has been found to belong to something else.
      if (now != null || !(new File(name).exists() || isIgnored.test(Path.of(name)))) {
        return Optional.of(describe(name, now == null ? " is gone" : " differs"));
      }
    }
    return Optional.empty();
  }

  /**
   * Looks for files that have changed since the list was made, and returns the first that makes
   * this another version. Data that has only grown is taken for an output of the run.
   *
   * @param starting whether the programs are playing their first matches. All data that is touched
   *     then is taken for their output
   * @param line is given the name of each output that is not known yet
   */
  public Optional<String> changedFile(boolean starting, StoredFileLists known, ObjectNode line) {
    for (Watched file : code) {
      if (wasModified(file) && !hasSameChecksum(file, Long.MAX_VALUE)) {
        return Optional.of(describe(file.name, " differs"));
      }
    }
    int checks = starting ? data.size() : Math.min(data.size(), FILES_PER_CHECK);
    for (; checks > 0 && !data.isEmpty(); checks--) {
      nextData = (nextData + 1) % data.size();
      Watched file = data.get(nextData);
      if (wasModified(file) && (starting || !hasSameChecksum(file, Long.MAX_VALUE))) {
        if (!starting && !known.isOutput(file.name) && !hasSameChecksum(file, file.size)) {
          return Optional.of(describe(file.name, " differs"));
        }
        data.remove(nextData--);
        checksums.remove(file.name);
        version = null;
        known.writeOutput(file.name, line);
      }
    }
    return Optional.empty();
  }

  private String describe(String name, String change) {
    return name + change + (named.contains(name) ? "" : UNLESS_IGNORED);
  }

  private static boolean wasModified(Watched file) {
    String before = file.sizeAndDate;
    file.sizeAndDate = sizeAndDateOf(file.file);
    return !file.sizeAndDate.equals(before);
  }

  /** Whether the first bytes of a file, up to this length, have its listed checksum. */
  private boolean hasSameChecksum(Watched file, long length) {
    return checksum(MoreFiles.asByteSource(file.file).slice(0, length))
        .equals(checksums.get(file.name));
  }
}
