package dev.yomi.arena.internal.bots.frozen;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import com.google.common.collect.Ordering;
import com.google.common.io.MoreFiles;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.bots.FingerprintHasher;
import dev.yomi.arena.internal.io.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** A frozen bot's folder while it is filled. It gets its name only when it is whole. */
public final class StagingFolder implements AutoCloseable {
  private static final int MAX_FILES = 20_000;
  private static final long MAX_MIB = 1024;

  // No bot's name starts with an underscore.
  private static final String SHARED_JARS = "_jars";

  private final Path store;
  private final Path folder;
  // Of all that is copied, and of what the caller adds.
  final FingerprintHasher hasher = new FingerprintHasher();
  private int files;
  private long bytes;

  public StagingFolder(Path store) throws IOException {
    this.store = Files.createDirectories(store).toRealPath();
    this.folder = Files.createDirectory(this.store.resolve(".staging-" + UUID.randomUUID()));
  }

  public Path folder() {
    return folder;
  }

  /** Copies a folder, without its hidden files, and without the store if that lies in it. */
  void copyFolder(Path source, Path target) throws IOException {
    // Folders count too, so that links which form a cycle end at the limit.
    count(source, 0);
    Files.createDirectories(target);
    for (Path entry : Ordering.natural().sortedCopy(MoreFiles.listFiles(source))) {
      if (entry.toFile().isHidden()) {
        continue;
      }
      if (Files.isRegularFile(entry)) {
        copy(entry, target.resolve(entry.getFileName()));
      } else if (Files.isDirectory(entry) && !entry.toRealPath().startsWith(store)) {
        copyFolder(entry, target.resolve(entry.getFileName()));
      }
    }
  }

  private void count(Path entry, long size) {
    files++;
    bytes += size;
    if (files > MAX_FILES || bytes >> 20 >= MAX_MIB) {
      throw new ArenaException(
          "with %s the copy would pass the limit of %d files or %d MiB"
              .formatted(entry, MAX_FILES, MAX_MIB));
    }
  }

  /** Copies a file, with its permissions, to a place within the folder. */
  void copy(Path file, Path target) throws IOException {
    count(file, Files.size(file));
    Files.createDirectories(target.resolveSibling(""));
    hasher.put(target.getFileName() + hashOf(Files.copy(file, target, COPY_ATTRIBUTES)));
  }

  void copy(byte[] content, Path target) throws IOException {
    FileUtils.writeByteArrayToFile(target.toFile(), content);
    hasher.put(target.getFileName() + hashOf(target));
  }

  /** Keeps a jar once for all the bots of the store, and returns its name as seen from this one. */
  String share(Path jar) throws IOException {
    String name = hashOf(jar) + ".jar";
    Path shared = Files.createDirectories(store.resolve(SHARED_JARS)).resolve(name);
    if (!Files.exists(shared)) {
      Files.move(Files.copy(jar, folder.resolve(name)), shared, ATOMIC_MOVE);
    }
    hasher.put(name);
    return "../" + SHARED_JARS + "/" + name;
  }

  private static String hashOf(Path file) throws IOException {
    return Hashes.shorten(Hashes.of(file));
  }

  /** Deletes the folder, unless it has been given its name. */
  @Override
  public void close() {
    FileUtils.deleteQuietly(folder.toFile());
  }
}
