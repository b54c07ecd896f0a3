package dev.yomi.arena.internal.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.io.UserFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The outputs of one bot, as {@code --keep DIR} keeps them in {@code DIR/LABEL/CASE}. */
public final class KeptOutputs {
  private static final int LONGEST_NAME = 80;
  private static final int HEX_DIGITS = 6;
  private static final CharMatcher UNFIT =
      CharMatcher.anyOf(File.separatorChar == '\\' ? "/\\:*?\"<>|" : "/")
          .or(CharMatcher.javaIsoControl());

  private final Path folder;

  /** Makes the bot's folder, and refuses one in which outputs would replace the cases. */
  public KeptOutputs(Path root, String label, CaseFolder cases) {
    folder = root.resolve(folderName(label));
    if (cases.isAt(folder)) {
      throw new ArenaException("cannot keep outputs in " + folder + ": the cases are there");
    }
    try {
      Files.createDirectories(folder);
    } catch (FileAlreadyExistsException e) {
      throw new ArenaException("cannot keep outputs in " + e.getFile() + ": it is a file", e);
    } catch (IOException e) {
      throw UserFiles.cannot("keep outputs in", folder, e);
    }
  }

  /** The label itself if it can name a folder. A hash tells apart those that had to be changed. */
  private static String folderName(String label) {
    String name = Ascii.truncate(UNFIT.replaceFrom(label, '_'), LONGEST_NAME, "");
    return name.equals(label) && !CharMatcher.is('.').matchesAllOf(name)
        ? name
        : name
            + "-"
            + Hashing.sha256().hashString(label, UTF_8).toString().substring(0, HEX_DIGITS);
  }

  /** Replaces what an earlier run kept for this case. */
  public void keep(CaseFile file, String output) {
    UserFiles.write(folder.resolve(file.name()), output);
  }
}
