package dev.yomi.arena.command;

import static java.util.Objects.requireNonNull;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.internal.check.GuardedOutput;
import dev.yomi.arena.internal.io.FrozenBot;
import dev.yomi.arena.internal.io.OutputLock;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.arena.internal.referee.cases.CaseFolder;
import dev.yomi.internal.OutputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/**
 * Keeps a command from overwriting a file that its user still wants. Unless forced, an output may
 * replace only a file of the kind that it writes, and none of the command's inputs. Declare the
 * outputs and inputs, then call {@link #run}.
 */
public final class OutputCheck {
  private final boolean force;
  private final List<Output> outputs = new ArrayList<>();
  private final List<Path> inputs = new ArrayList<>();
  private final List<Path> startingPoints = new ArrayList<>();
  private final List<CaseFolder> caseFolders = new ArrayList<>();

  /** An output, which if {@code improves} is a better version of the starting points. */
  private record Output(String option, Path file, FileKind kind, boolean improves) {}

  /** With {@code force}, an output may replace an input, or a file of another kind. */
  public OutputCheck(boolean force) {
    this.force = force;
  }

  /**
   * Declares an output.
   *
   * @param option how the user named it, for messages
   */
  public void writes(String option, Path file, FileKind kind) {
    // A run that tunes or trains keeps its state in FILE.state.
    boolean hasState =
        !OutputFiles.isStream(requireNonNull(file, "file"))
            && (kind == FileKind.PARAMETERS || kind == FileKind.WEIGHTS);
    outputs.add(new Output(requireNonNull(option, "option"), file, requireNonNull(kind), hasState));
    if (hasState) {
      FileKind state = kind == FileKind.WEIGHTS ? FileKind.TRAINING_STATE : FileKind.TUNING_STATE;
      outputs.add(new Output(option, GuardedOutput.stateOf(file), state, false));
    }
  }

  public void reads(Path file) {
    inputs.add(requireNonNull(file, "file"));
  }

  /** Declares the files of a game: its cases, or its referee's files. */
  public void readsGame(GameSpec game) {
    if (game.hasCases()) {
      CaseFolder folder = CaseFolder.of(game);
      inputs.addAll(folder.files());
      caseFolders.add(folder);
    } else {
      game.commands().forEach(this::readsCommand);
    }
  }

  /** Declares a command's program, and the files among its arguments. */
  public void readsCommand(String command) {
    inputs.addAll(InputFiles.ofCommand(command));
  }

  /**
   * Declares the files that a BOT argument names: its program, parameter files or weights.
   *
   * @param isStartingPoint whether tuned values or trained weights may replace those files
   */
  public void readsBot(String bot, boolean isStartingPoint) {
    List<Path> files = InputFiles.ofBot(bot);
    inputs.addAll(files);
    if (isStartingPoint) {
      startingPoints.addAll(files);
    }
  }

  /**
   * Checks every output, and then runs the command.
   *
   * @return the command's status
   * @throws ArenaException naming an output that is refused; nothing has then been touched
   */
  public int run(IntSupplier command) {
    requireNonNull(command, "command");
    List<Path> toMoveAside = new ArrayList<>();
    for (Output output : outputs) {
      checkDistinct(output);
      checkWritable(output);
      if (output.kind() != FileKind.FOLDER) {
        FileKind found = FileKind.of(output.file());
        checkReplaceable(output, found);
        if (output.kind().isResumed() && !accepts(output.kind(), found)) {
          toMoveAside.add(UserFiles.realPath(output.file()));
        }
      }
    }
    return runWithFilesMovedAside(toMoveAside, command);
  }

  private void checkDistinct(Output output) {
    for (Output other : outputs.subList(0, outputs.indexOf(output))) {
      if (!OutputFiles.isStream(output.file()) && isSameFile(other.file(), output.file())) {
        throw new ArenaException(
            other.option() + " and " + output.option() + " both name " + output.file());
      }
    }
  }

  private static void checkWritable(Output output) {
    Path file = output.file();
    // For a folder or a bundle, the command creates any missing parent folders.
    if (output.kind() != FileKind.FOLDER
        && (output.kind() != FileKind.BUNDLE || Files.exists(file))) {
      UserFiles.checkWritable(file);
      if (Files.exists(file)) {
        return;
      }
    }
    Path nearest = selfAndParents(file).filter(Files::exists).findFirst().orElse(file);
    if (!Files.isDirectory(nearest)) {
      throw new ArenaException("cannot write " + file + ": " + nearest + " is not a folder");
    }
    try {
      // Some file systems grant the permission, and still take no new file.
      Files.delete(Files.createTempFile(nearest, ".yomi-", ".tmp"));
    } catch (IOException e) {
      throw new ArenaException("cannot write " + file + ": no file can be made in " + nearest, e);
    }
  }

  private void checkReplaceable(Output output, FileKind found) {
    Path file = output.file();
    if (OutputFiles.isStream(file)) {
      return;
    }
    if (!output.kind().isResumed()) {
      // Another run may hold a file that is still empty. A command that resumes takes the lock
      // itself.
      OutputLock.checkFree(file);
    }
    boolean isInput = isAmong(inputs, file);
    if (!isInput) {
      caseFolders.forEach(folder -> folder.checkOutside(UserFiles.realPath(file)));
    }
    boolean accepted = accepts(output.kind(), found);
    if (isInput && !(accepted && output.improves() && isAmong(startingPoints, file))) {
      // Forcing a resumable output moves the old file aside before the command can read it.
      refuse(output, "an input of this command", accepted || !output.kind().isResumed());
    }
    if (!accepted) {
      boolean named = found != FileKind.OTHER;
      refuse(output, named ? found.description : "not " + output.kind().description, true);
    }
    Optional<Path> frozen = selfAndParents(file).filter(FrozenBot::isFolderOfOne).findFirst();
    if (frozen.isPresent()) {
      refuse(output, "in the frozen bot " + frozen.get().getFileName(), true);
    }
  }

  /** A damaged file may be resumed: the command then says where the damage is, and leaves it. */
  private static boolean accepts(FileKind written, FileKind found) {
    return found == written
        || found == FileKind.EMPTY
        || (found == FileKind.DAMAGED && written.isResumed());
  }

  private void refuse(Output output, String whatItIs, boolean canBeForced) {
    if (!force || !canBeForced) {
      throw new ArenaException(
          "%s would replace %s, which is %s; name another file%s"
              .formatted(
                  output.option(), output.file(), whatItIs, canBeForced ? ", or add --force" : ""));
    }
  }

  private static Stream<Path> selfAndParents(Path file) {
    return Stream.iterate(UserFiles.realPath(file), path -> path != null, Path::getParent);
  }

  private static boolean isAmong(List<Path> files, Path file) {
    return files.stream().anyMatch(other -> isSameFile(other, file));
  }

  private static boolean isSameFile(Path one, Path other) {
    if (!Files.exists(one) || !Files.exists(other)) {
      return UserFiles.realPath(one).equals(UserFiles.realPath(other));
    }
    return UserFiles.get("read", one, () -> Files.isSameFile(one, other));
  }

  /**
   * Runs the command with these files moved aside, so that it starts them afresh. One that it then
   * does not write, as when it refuses another argument, is put back.
   */
  private static int runWithFilesMovedAside(List<Path> files, IntSupplier command) {
    if (files.isEmpty()) {
      return command.getAsInt();
    }
    Path file = files.get(0);
    Path aside = file.resolveSibling(".yomi-" + UUID.randomUUID() + ".old");
    try {
      OutputLock lock = OutputLock.take(file);
      try (lock) {
        Files.move(file, aside);
      }
      try {
        return runWithFilesMovedAside(files.subList(1, files.size()), command);
      } finally {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
          Files.delete(aside);
        } else {
          Files.move(aside, file);
        }
      }
    } catch (IOException e) {
      throw UserFiles.cannot("replace", file, e);
    }
  }
}
