package dev.yomi.arena.internal.check;

import dev.yomi.arena.internal.io.Hashes;
import dev.yomi.arena.internal.io.OutputLock;
import dev.yomi.arena.internal.io.UserFiles;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOConsumer;

/**
 * The output file of a tuning or training run. One run holds it at a time, and an earlier result in
 * it is replaced only by one that was shown better.
 *
 * <p>Where there was no earlier result, the file holds drafts until the run ends. The hash of the
 * latest is kept in {@code .yomi-NAME.draft}, by which a resumed run tells its own draft from a
 * finished result, an edited draft, or a file that was copied there.
 */
public final class GuardedOutput implements AutoCloseable {
  private final Path file;
  private final Path draftHash;
  private final boolean force;
  private final OutputLock lock;

  /**
   * Locks the file, or refuses if another run has it.
   *
   * @param force whether the run's result replaces whatever is there
   */
  public GuardedOutput(Path file, boolean force) {
    this.file = file;
    this.force = force;
    draftHash = file.resolveSibling(".yomi-" + file.getFileName() + ".draft");
    lock = OutputLock.take(file);
    // Without its state the run cannot resume, so its last draft counts as a finished result.
    if (stateOf(file).toFile().length() == 0) {
      forgetDraft();
    }
  }

  /** Where an unfinished run is saved. */
  public static Path stateOf(Path file) {
    return Path.of(file + ".state");
  }

  public Path file() {
    return file;
  }

  /** Whether the file holds an earlier result, which the run's own must beat to replace it. */
  public boolean isProtected() {
    return !force && holdsEarlierResult();
  }

  /** Whether the file is missing or holds only a draft, and {@code --force} was not given. */
  public boolean isFree() {
    return !force && takesDrafts();
  }

  private boolean takesDrafts() {
    return !Files.exists(file) || (Files.isRegularFile(file) && !holdsEarlierResult());
  }

  private boolean holdsEarlierResult() {
    if (!Files.isRegularFile(file) || UserFiles.get("read", file, () -> Files.size(file)) == 0) {
      return false;
    }
    return !Files.exists(draftHash) || !UserFiles.readSmall(draftHash).equals(hash());
  }

  /** Writes an unfinished result unless the file holds an earlier one. Returns whether it did. */
  public boolean writeDraft(IOConsumer<Path> writer) {
    // Even if forced: the earlier result may be what the run starts from when it is resumed.
    if (!takesDrafts()) {
      return false;
    }
    UserFiles.run("write", file, () -> writer.accept(file));
    claimAsDraft();
    return true;
  }

  /** Deletes the file if it holds only a draft, for a run whose result is of no use. */
  public void deleteDraft() {
    if (Files.exists(draftHash) && takesDrafts()) {
      UserFiles.run("delete", file, () -> Files.deleteIfExists(file));
      forgetDraft();
    }
  }

  /** Notes that what the file holds is this run's own draft. */
  public void claimAsDraft() {
    UserFiles.write(draftHash, hash());
  }

  private String hash() {
    return UserFiles.get("read", file, () -> Hashes.of(file));
  }

  /**
   * Stores the run's result, and returns where. If it may not replace the file, it goes to the
   * first free name of {@code NAME.new.EXT}, {@code NAME.new2.EXT} and so on.
   *
   * @param holdsSameResult whether a file has the same result already
   * @param beatsStored whether it was shown better than what the file holds
   */
  public Path finish(
      IOConsumer<Path> writer, Predicate<Path> holdsSameResult, boolean beatsStored) {
    Path target = file;
    if (isProtected() && !beatsStored) {
      for (int number = 1; Files.exists(target, LinkOption.NOFOLLOW_LINKS); number++) {
        if (Files.isRegularFile(target) && holdsSameResult.test(target)) {
          forgetDraft();
          return target;
        }
        target = sibling(number);
      }
    }
    Path chosen = target;
    UserFiles.run("write", chosen, () -> writer.accept(chosen));
    forgetDraft();
    return chosen;
  }

  private Path sibling(int number) {
    String name = file.getFileName().toString();
    String stem = FilenameUtils.removeExtension(name);
    return file.resolveSibling(
        stem + ".new" + (number == 1 ? "" : number) + name.substring(stem.length()));
  }

  private void forgetDraft() {
    UserFiles.run("delete", draftHash, () -> Files.deleteIfExists(draftHash));
  }

  @Override
  public void close() {
    lock.close();
  }
}
