package dev.yomi.arena.internal.referee;

import com.google.common.base.Ascii;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.io.Hashes;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.arena.internal.process.CappedLog;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names and writes the logs that {@code --keep} leaves of a match under an outside referee. */
public final class KeptFiles {
  private static final int KEPT_CHARACTERS = 4 << 20;
  private static final int MAX_LABEL = 20;

  private KeptFiles() {}

  /**
   * Such as {@code DIR/seed7-new-old.txt}, if files are kept, or {@code seed7-new-old.2.txt} if the
   * match has been kept before. It makes the folder. Ask before the match writes any of its files.
   */
  public static Optional<Path> of(Match match, String extension) {
    String labels = match.bots().stream().map(KeptFiles::nameOf).collect(Collectors.joining("-"));
    String name = "seed" + match.seed() + "-" + labels;
    return match.spec().keepFolder().map(folder -> unused(made(folder), name, extension));
  }

  private static Path unused(Path folder, String name, String extension) {
    for (int number = 1; ; number++) {
      String stem = number == 1 ? name : name + "." + number;
      if (Stream.of(".txt", ".json", ".jsonl")
          .noneMatch(end -> Files.exists(folder.resolve(stem + end), LinkOption.NOFOLLOW_LINKS))) {
        return folder.resolve(stem + extension);
      }
    }
  }

  /** The label, or if no file may be named so, its plain letters and a hash that tells it apart. */
  private static String nameOf(BotSpec bot) {
    String plain = Ascii.truncate(bot.label().replaceAll("\\W+", "_"), MAX_LABEL, "");
    return plain.equals(bot.label()) ? plain : plain + "_" + Hashes.of(bot.label()).substring(0, 6);
  }

  /** Makes a folder for kept files, unless it is there. */
  public static Path made(Path folder) {
    if (Files.isRegularFile(folder)) {
      throw new ArenaException("--keep needs a folder, but " + folder + " is a file");
    }
    return Files.isDirectory(folder)
        ? folder
        : UserFiles.get("make", folder, () -> Files.createDirectories(folder));
  }

  /** A log for what the referee prints, which holds more if it will be kept. */
  public static CappedLog newLog(Match match) {
    return new CappedLog(match.spec().keepFolder().isPresent() ? KEPT_CHARACTERS : CappedLog.CAP);
  }

  public static void write(Path file, String output, String stderr) {
    UserFiles.write(file, output + "\n" + (stderr.isEmpty() ? "" : "\nstderr:\n" + stderr + "\n"));
  }
}
