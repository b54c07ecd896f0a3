package dev.yomi.cli.project;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.command.Terminal;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * The compiled form of a project that {@code yomi new} wrote, made without Maven.
 *
 * <p>Each version of the sources is built whole into {@code target/yomi/HASH}, which never changes
 * afterwards. So a deleted source leaves no class behind, and an edit cannot affect a running
 * command. In the file {@code lock} beside the builds, a process locks byte 0 while it looks and
 * builds, and shares a lock on byte HASH while it runs. Builds that nobody holds are deleted after
 * a new one.
 */
public final class ProjectBuild implements AutoCloseable {
  private static final String SOURCES = "src/main/java";
  private static final String RESOURCES = "src/main/resources";

  private final Path project;
  private final Path builds;
  private final FileChannel locks;

  private ProjectBuild(Path project, Path builds, FileChannel locks) {
    this.project = project;
    this.builds = builds;
    this.locks = locks;
  }

  public static ProjectBuild open(Path folder) {
    Path project = folder.toAbsolutePath().normalize();
    Path builds = project.resolve("target/yomi");
    try {
      Files.createDirectories(builds);
      return new ProjectBuild(
          project, builds, FileChannel.open(builds.resolve("lock"), CREATE, READ, WRITE));
    } catch (IOException e) {
      throw Terminal.cannot("write", builds, e);
    }
  }

  /**
   * Builds the sources as they are now, unless that has been done. Call it once.
   *
   * @param err takes the compiler's errors
   * @return the class path, which stays as it is until {@link #close}
   */
  public List<String> classPath(PrintStream err) {
    try {
      FileLock building = locks.lock(0, 1, false);
      try (building) {
        long hash = hash();
        while (!Files.isDirectory(folderOf(hash))) {
          hash = build(hash, err);
        }
        locks.lock(hash, 1, true);
        return Stream.concat(Stream.of(folderOf(hash)), jars().stream().map(project::resolve))
            .map(Path::toString)
            .toList();
      }
    } catch (IOException e) {
      throw Terminal.cannot("build", project, e);
    }
  }

  /** Builds, and returns the new hash. If the sources changed meanwhile, the build is not used. */
  private long build(long hash, PrintStream err) throws IOException {
    deleteUnusedBuilds();
    Path draft = Files.createTempDirectory(builds, "draft");
    for (Path resource : filesIn(RESOURCES)) {
      Path copy = draft.resolve(Path.of(RESOURCES).relativize(resource));
      Files.createDirectories(copy.getParent());
      Files.copy(project.resolve(resource), copy);
    }
    if (sources().isEmpty()) {
      throw new ArenaException("there is no Java file in " + project.resolve(SOURCES));
    }
    new Javac(project, builds).compile(sources(), jars(), project.relativize(draft), err);
    RulesListing.addTo(draft, jars().stream().map(project::resolve).toList());
    long after = hash();
    if (after == hash) {
      Files.move(draft, folderOf(hash), StandardCopyOption.ATOMIC_MOVE);
    }
    return after;
  }

  private void deleteUnusedBuilds() throws IOException {
    try (Stream<Path> entries = Files.list(builds)) {
      for (Path build : entries.filter(Files::isDirectory).toList()) {
        Long hash = Longs.tryParse(build.getFileName().toString(), 16);
        if (hash == null || isUnused(hash)) {
          // Renamed first, so that what an interruption leaves is not taken for a build.
          PathUtils.deleteDirectory(Files.move(build, Path.of(build + "-old")));
        }
      }
    }
  }

  private boolean isUnused(long hash) throws IOException {
    try (FileLock lock = locks.tryLock(hash, 1, false)) {
      return lock != null;
    }
  }

  private Path folderOf(long hash) {
    return builds.resolve(Long.toHexString(hash));
  }

  /** A positive hash of the sources' contents. Dates would miss a file restored from a backup. */
  private long hash() throws IOException {
    Hasher hasher = Hashing.murmur3_128().newHasher().putInt(Runtime.version().feature());
    for (Path file : Stream.concat(sources().stream(), filesIn(RESOURCES).stream()).toList()) {
      byte[] bytes = Files.readAllBytes(project.resolve(file));
      hasher.putUnencodedChars(file.toString()).putInt(bytes.length).putBytes(bytes);
    }
    for (Path jar : jars()) {
      hasher.putUnencodedChars(jar.toString());
      hasher.putLong(Files.size(project.resolve(jar)));
      hasher.putLong(Files.getLastModifiedTime(project.resolve(jar)).toMillis());
    }
    return (hasher.hash().asLong() >>> 2) + 1;
  }

  private List<Path> sources() throws IOException {
    return filesIn(SOURCES).stream().filter(file -> file.toString().endsWith(".java")).toList();
  }

  private List<Path> jars() throws IOException {
    return filesIn("lib").stream().filter(file -> file.toString().endsWith(".jar")).toList();
  }

  /** Relative to the project's folder, without the hidden files that editors leave. */
  private List<Path> filesIn(String folder) throws IOException {
    if (!Files.isDirectory(project.resolve(folder))) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(project.resolve(folder), FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> !file.getFileName().toString().startsWith("."))
          .map(project::relativize)
          .sorted()
          .toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  @Override
  public void close() {
    try {
      locks.close();
    } catch (IOException e) {
      throw Terminal.cannot("unlock", builds, e);
    }
  }
}
