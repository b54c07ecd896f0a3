package dev.yomi.cli.console;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.yomi.arena.GameSpec;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * In Linux's C locale a JVM can read no argument or file name that is not ASCII, and its locale
 * cannot be changed once it runs. The launchers set it; after {@code java -jar}, this starts the
 * same command again in UTF-8.
 */
public final class Utf8Restart {
  private static final String LOCALE = "C.UTF-8";

  private Utf8Restart() {}

  /** The status of the command if it had to be run again, and otherwise empty. */
  public static OptionalInt runIfNeeded(String... args) {
    if (!"ANSI_X3.4-1968".equals(System.getProperty("native.encoding"))
        || LOCALE.equals(System.getenv("LC_ALL"))
        || Stream.concat(Stream.of(args), Stream.of(System.getProperty("user.dir")))
            .flatMap(Utf8Restart::withCaseNames)
            .allMatch(CharMatcher.ascii()::matchesAllOf)) {
      return OptionalInt.empty();
    }
    try {
      return OptionalInt.of(restart());
    } catch (IOException e) {
      // The command itself will refuse the name that it cannot read.
      return OptionalInt.empty();
    }
  }

  private static Stream<String> withCaseNames(String argument) {
    String[] names =
        GameSpec.parse(argument).caseFolder().map(folder -> new File(folder).list()).orElse(null);
    return Stream.concat(Stream.of(argument), names == null ? Stream.empty() : Stream.of(names));
  }

  private static int restart() throws IOException {
    // This JVM would mangle the arguments again, so their bytes go through a script.
    String words = Files.readString(Path.of("/proc/self/cmdline"), ISO_8859_1);
    String command =
        Splitter.on('\0')
            .splitToStream(words.substring(0, words.length() - 1))
            .map(word -> word.replace("'", "'\\''"))
            .collect(Collectors.joining("' '", "rm -f \"$0\"; exec '", "'\n"));
    Path script = Files.writeString(Files.createTempFile("yomi", ".sh"), command, ISO_8859_1);
    ProcessBuilder builder = new ProcessBuilder("/bin/sh", script.toString()).inheritIO();
    builder.environment().put("LC_ALL", LOCALE);
    Process child = builder.start();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  child.destroy();
                  child.onExit().join();
                }));
    return child.onExit().join().exitValue();
  }
}
