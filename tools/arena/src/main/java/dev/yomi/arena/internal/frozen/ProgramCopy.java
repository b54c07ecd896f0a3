package dev.yomi.arena.internal.frozen;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.process.CommandWords;
import dev.yomi.arena.internal.process.Programs;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Copies a program's files into a tree that mirrors the file system, and writes a script that runs
 * it in the mirror of the current folder. A relative path then leads to the copy, wherever it is
 * written, and a file that was missed makes the bot fail instead of change.
 */
final class ProgramCopy {
  private static final boolean WINDOWS = File.separatorChar == '\\';
  private static final int FILES_SHOWN = 8;

  // A word may hold paths, as --weights=a.bin, a class path and a shell's script do.
  private static final Pattern PART =
      Pattern.compile(
          "(?<=\")[^\"]+(?=\")|(?<=')[^']+(?=')|[^\\s=,;<>|&()@\"'" + File.pathSeparator + "]+");

  private final Draft draft;
  private final Path here = Path.of("").toAbsolutePath();
  private final ProgramFiles files;

  ProgramCopy(Draft draft, Consumer<String> notes) {
    this.draft = draft;
    this.files = new ProgramFiles(draft, here, notes);
  }

  /** Fills the draft and the description, and returns what was kept. */
  List<String> write(BotSpec bot, List<Path> extras, ObjectNode description) throws IOException {
    List<String> typed = CommandWords.split(CommandWords.commandOf(bot.name()));
    List<String> words = new ArrayList<>(List.of(program(typed.get(0))));
    for (String word : typed.subList(1, typed.size())) {
      words.add(argument(word));
    }
    for (Path extra : extras) {
      files.add(extra);
    }
    Set<Path> all = files.all();
    for (Path file : all) {
      draft.copy(file, mirrorOf(file));
    }
    for (Path folder : files.folders()) {
      Files.createDirectories(mirrorOf(folder));
    }
    words.forEach(draft::hash);
    String fingerprint = draft.fingerprint();
    description.put("script", writeScript(words, fingerprint)).put("fingerprint", fingerprint);

    List<String> kept = new ArrayList<>(List.of("its command"));
    all.stream().limit(FILES_SHOWN).forEach(file -> kept.add(shown(file)));
    if (all.size() > FILES_SHOWN) {
      kept.add(Text.count(all.size() - FILES_SHOWN, "more file"));
    }
    return kept;
  }

  private String shown(Path file) {
    return (file.startsWith(here) ? here.relativize(file) : file).toString();
  }

  private Path mirrorOf(Path absolute) {
    Path mirror = draft.folder().resolve("files");
    for (Path name : absolute) {
      mirror = mirror.resolve(name);
    }
    return mirror;
  }

  private String program(String word) throws IOException {
    Path found = Programs.find(word).orElseThrow();
    if (ProgramFiles.isInstalled(found.toFile())) {
      return Path.of(word).getParent() == null ? word : found.toAbsolutePath().toString();
    }
    files.add(found);
    return relative(found);
  }

  private String argument(String word) throws IOException {
    int value = word.indexOf('=') + 1;
    if (new File(word).exists()) {
      return path(word);
    }
    if (value > 0 && new File(word.substring(value)).exists()) {
      return word.substring(0, value) + path(word.substring(value));
    }
    StringBuilder rewritten = new StringBuilder();
    Matcher part = PART.matcher(word);
    while (part.find()) {
      part.appendReplacement(rewritten, Matcher.quoteReplacement(path(part.group())));
    }
    return part.appendTail(rewritten).toString();
  }

  /** Keeps what a text names, if anything, and returns the text that names the copy. */
  private String path(String text) throws IOException {
    // A class path names the jars of a folder as lib/*.
    String name = CharMatcher.is('*').trimTrailingFrom(text);
    File file = new File(name);
    if (ProgramFiles.isInstalled(file)) {
      return file.getAbsolutePath();
    }
    if (file.isFile() || (file.isDirectory() && file.getAbsoluteFile().getParent() != null)) {
      files.add(file.toPath());
      String star = name.equals(text) ? "" : File.separator + "*";
      return file.isAbsolute() ? relative(file.toPath()) + star : text;
    }
    files.addModule(text, here, "py");
    files.addModule(text, here, "class");
    return text;
  }

  /** The way from the mirror of the current folder to a copy. */
  private String relative(Path file) {
    Path copy = mirrorOf(here.resolve(file).normalize());
    return "." + File.separator + mirrorOf(here).relativize(copy);
  }

  /** The fingerprint is in the script because a run's result file hashes nothing else of it. */
  private String writeScript(List<String> words, String fingerprint) throws IOException {
    Path folder = draft.folder().relativize(Files.createDirectories(mirrorOf(here)));
    String command = words.stream().map(ProgramCopy::quote).collect(joining(" "));
    // Version control drops an empty folder, hence the mkdir.
    String text =
        WINDOWS
            ? "@rem %s\r\n@cd /d \"%%~dp0\" && cd %s && %s\r\n"
            : """
              #!/bin/sh
              # %s
              cd -- "${0%%/*}" && { [ -d %2$s ] || mkdir -p %2$s; } &&
                cd ./%2$s && exec %3$s
              """;
    Path script = draft.folder().resolve(WINDOWS ? "run.cmd" : "run.sh");
    Files.writeString(
        script,
        text.formatted(fingerprint, quote(folder.toString()), command),
        Charset.forName(System.getProperty("native.encoding")));
    if (!script.toFile().setExecutable(true, false)) {
      throw new IOException("cannot make " + script + " executable");
    }
    return script.toFile().getName();
  }

  private static String quote(String word) {
    return WINDOWS
        ? '"' + word.replace("%", "%%").replace("\"", "\"\"") + '"'
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
