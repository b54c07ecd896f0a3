package dev.yomi.arena.command;

import com.google.common.base.Splitter;
import dev.yomi.arena.internal.io.CommandWords;
import dev.yomi.arena.internal.process.Programs;
import dev.yomi.learn.internal.NamedFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The existing files that the arguments of a command name indirectly. None of them is opened, since
 * a pipe can be read only once.
 */
final class InputFiles {
  private static final Pattern PROGRAM = Pattern.compile("^([^:=]*=)?\\s*" + CommandWords.EXEC);

  // @"FILE", within which a quote is doubled; or @FILE or NAME=FILE, up to the next comma.
  private static final Pattern ENTRY = Pattern.compile("@\"((?:[^\"]++|\"\")*+)\"|[@=]([^,]+)");
  private static final Pattern LABEL = Pattern.compile("^[^:=]*=");

  // Parts of a word such as --book=FILE, or of the script in sh -c '...'.
  private static final Splitter PARTS = Splitter.onPattern("[\\s=<>|;&:@,'\"]+");

  private InputFiles() {}

  /** The files in a BOT's command, or those that its parameters name. */
  static List<Path> ofBot(String bot) {
    return PROGRAM.matcher(bot).find()
        ? ofCommand(bot)
        : ofValues(LABEL.matcher(bot).replaceFirst(""));
  }

  /** The parameter files, and such files as weights, in {@code name=value,@FILE,...}. */
  private static List<Path> ofValues(String values) {
    Stream<MatchResult> entries = ENTRY.matcher(values).results();
    return existing(
        entries.map(
            at -> at.group(1) != null ? at.group(1).replace("\"\"", "\"") : at.group(2).strip()));
  }

  /** The program and the files among its arguments. The command may start with {@code exec:}. */
  static List<Path> ofCommand(String command) {
    List<String> words = CommandWords.split(PROGRAM.matcher(command).replaceFirst(""));
    Stream<String> arguments =
        words.stream()
            .skip(1)
            .flatMap(word -> Stream.concat(Stream.of(word), PARTS.splitToStream(word)));
    return existing(
        Stream.concat(Programs.find(words.get(0)).map(Path::toString).stream(), arguments));
  }

  private static List<Path> existing(Stream<String> names) {
    return names.map(NamedFiles::onDisk).filter(File::isFile).map(File::toPath).toList();
  }
}
