package dev.yomi.arena.internal.referee.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.CharSource;
import com.google.common.io.MoreFiles;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.arena.internal.process.Platform;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** The temporary files of one match on a case. Their paths are safe in a shell's script. */
final class ToolFiles implements AutoCloseable {
  private static final Pattern PLAIN_PATH = Pattern.compile("[\\w./][\\w./-]*");

  private final Path folder;
  private int count;

  /** The folder must have a path that a shell would neither split nor expand. */
  ToolFiles(Path parent) {
    folder =
        UserFiles.get("write in", parent, () -> Files.createTempDirectory(parent, "yomi-case"))
            .toAbsolutePath();
  }

  Path empty(String name) {
    return write(name, CharSource.empty());
  }

  /** Writes a new file. Each has a folder to itself, so that names may be repeated. */
  Path write(String name, CharSource text) {
    Path file = folder.resolve(Integer.toString(++count)).resolve(name);
    try {
      MoreFiles.createParentDirectories(file);
      text.copyTo(MoreFiles.asCharSink(file, UTF_8));
      return file;
    } catch (IOException e) {
      throw UserFiles.cannot("write", file, e);
    }
  }

  /**
   * The case's own path where that will do. A copy stands in for a file that was saved in another
   * form than the bot was sent, and for an odd path within a longer argument, which may be a
   * script.
   */
  String input(CaseFile file, String text, boolean isWholeArgument) {
    String path = file.path().toString();
    try {
      if ((isWholeArgument || PLAIN_PATH.matcher(path).matches())
          && MoreFiles.asByteSource(file.path())
              .contentEquals(ByteSource.wrap(text.getBytes(UTF_8)))) {
        return path.startsWith("-") ? "./" + path : path;
      }
    } catch (IOException e) {
      throw UserFiles.cannot("read", file.path(), e);
    }
    boolean keepsName = isWholeArgument || PLAIN_PATH.matcher(file.name()).matches();
    return write(keepsName ? file.name() : "in.txt", CharSource.wrap(text)).toString();
  }

  /** A copy of an output in which each line ends in a line feed, and the last is not blank. */
  Path withNormalLineEnds(Path output) {
    Path copy = empty("output");
    try {
      long written = 0;
      long endOfText = 0;
      try (InputStream in = Files.newInputStream(output);
          OutputStream out = new BufferedOutputStream(Files.newOutputStream(copy))) {
        byte[] chunk = new byte[1 << 16];
        boolean lineHasText = false;
        byte previous = 0;
        for (int length; (length = in.read(chunk)) >= 0; ) {
          int kept = 0;
          for (int i = 0; i < length; i++) {
            byte next = chunk[i];
            boolean endsLine = next == '\r' || next == '\n';
            lineHasText |= !endsLine && next != ' ' && next != '\t';
            if (previous != '\r' || next != '\n') {
              chunk[kept++] = endsLine ? (byte) '\n' : next;
            }
            if (lineHasText) {
              endOfText = written + kept + (endsLine ? 0 : 1);
            }
            lineHasText &= !endsLine;
            previous = next;
          }
          out.write(chunk, 0, kept);
          written += kept;
        }
        out.write('\n');
      }
      ToolRun.truncate(copy, endOfText);
      return copy;
    } catch (IOException e) {
      throw UserFiles.cannot("write", copy, e);
    }
  }

  /** The words of a bot that gives this answer. */
  List<String> botThatPrints(String answer) {
    String file = write("answer", CharSource.wrap(answer)).toString();
    return Platform.WINDOWS ? List.of("findstr", "^", file) : List.of("cat", file);
  }

  /**
   * A command without quotes that runs a bot.
   *
   * @param log gets the bot's stderr
   * @param starts gets a line when the bot starts, with its process id if that is known
   */
  String launcher(List<String> bot, Path log, Path starts) throws InterruptedException {
    Charset charset = Platform.scriptCharset();
    String words = Platform.quoteForScript(bot);
    Path script = empty(Platform.WINDOWS ? "bot.cmd" : "bot.sh");
    try {
      if (Platform.WINDOWS) {
        String text = "@echo.>>\"%s\"\r\n@%s %%* 2>>\"%s\"\r\n".formatted(starts, words, log);
        Files.writeString(script, text, charset);
        return "cmd /c " + script;
      }
      String text =
          "#!/bin/sh\necho $$ >>'%s'\nexec %s \"$@\" 2>>'%s'\n".formatted(starts, words, log);
      Files.writeString(script, text, charset);
      // Some testers take one word as the bot. Another process writes that file: one that this JVM
      // wrote may still be open in a child that another thread is starting, and then cannot run.
      Path program = script.resolveSibling("bot");
      script.toFile().setExecutable(true);
      new ProcessBuilder("cp", script.toString(), program.toString()).start().waitFor();
      return Files.isExecutable(program) ? program.toString() : "/bin/sh " + script;
    } catch (IOException e) {
      throw UserFiles.cannot("write", script, e);
    }
  }

  @Override
  public void close() {
    // A temporary folder that stays behind is no reason to lose a result.
    FileUtils.deleteQuietly(folder.toFile());
  }
}
