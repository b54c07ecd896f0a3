package dev.yomi.arena.internal.bots.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yomi.arena.internal.io.UserFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the existing paths that are written out in a script. A script can also compute paths, so
 * the result is no list of what it reads: it can only prove that the script reaches outside its
 * folder.
 */
final class ScriptPaths {
  private static final int MAX_BYTES = 4 << 20;
  private static final Pattern COMMENT_OR_OUTPUT =
      Pattern.compile("(?m)^[ \\t]*(#|//).*|(?<![=-])>[ \\t]*(\"[^\"\\n]*\"|[^\\s;|&)]+)");
  private static final Pattern HOME = Pattern.compile("(~|\\$HOME|\\$\\{HOME})\"?(?=/)");
  private static final Pattern BARE = Pattern.compile("([\\p{L}\\p{N}_./+-]{1,255})");
  private static final Pattern QUOTED = Pattern.compile("[\"']([^\"'\\n\\x00]{1,255})(?=[\"'])");
  // Two dots alone may as well be a range, or a piece of a board.
  private static final Pattern PARENT =
      Pattern.compile(
          "(?i)(path|dir|\\bcd).*[\"' ]\\.\\.(?![\\w./])"
              + "|__file__.*\\.(parent\\.parent|parents\\[[1-9])|(dirname\\(.*){2}__file__");

  /** A path, and whether the script writes it as an absolute one. */
  record Mention(Path path, boolean isAbsolute) {}

  private ScriptPaths() {}

  /** A script's text, without its comments and the files that it redirects its output to. */
  static String codeOf(Path script) {
    String text = new String(UserFiles.startOf(script, MAX_BYTES), UTF_8);
    return COMMENT_OR_OUTPUT.matcher(text).replaceAll(" ");
  }

  /** The paths in the code of a script that lies in this folder. */
  static Set<Mention> in(String code, Path folder) {
    String text =
        HOME.matcher(code).replaceAll(Matcher.quoteReplacement(System.getProperty("user.home")));
    Set<Mention> paths = new LinkedHashSet<>();
    Stream.concat(BARE.matcher(text).results(), QUOTED.matcher(text).results())
        // What precedes "/.." is a variable that holds the script's folder.
        .map(found -> found.group(1).replaceFirst("^\\w*/(?=\\.\\.)", "./"))
        .filter(name -> name.matches(".*(\\w[./\\\\]|[/\\\\][\\w.]).*"))
        .forEach(name -> add(name, folder, paths));
    if (text.lines().anyMatch(line -> line.length() < 1000 && PARENT.matcher(line).find())) {
      paths.add(new Mention(folder.resolve("..").normalize(), false));
    }
    return paths;
  }

  private static void add(String name, Path folder, Set<Mention> paths) {
    if (new File(name).isAbsolute()) {
      if (new File(name).exists() && Path.of(name).normalize().getNameCount() > 1) {
        paths.add(new Mention(Path.of(name).normalize(), true));
      }
      return;
    }
    // A script that has not changed folder means the current one.
    Stream.of(new File(folder.resolve(".").toFile(), name), new File(name))
        .filter(File::exists)
        .findFirst()
        .ifPresent(file -> paths.add(new Mention(file.toPath().normalize(), false)));
  }
}
