package dev.yomi.arena.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yomi.arena.ArenaException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The folder of one frozen bot, and the description in it. */
public record FrozenBot(Path folder, Json description) {
  /** What marks a bot as frozen. A name in the usual store follows, or the path of a folder. */
  public static final String PREFIX = "frozen:";

  /** The usual store, in the current folder. */
  public static final String STORE = "frozen-bots";

  public static final String DESCRIPTION = "bot.json";

  /**
   * Opens {@code frozen:NAME} or {@code frozen:STORE/NAME}.
   *
   * @throws ArenaException if there is none, listing those that there are
   */
  public static FrozenBot named(String bot) {
    String name = bot.substring(PREFIX.length()).strip();
    Path folder = Path.of(name).getParent() == null ? Path.of(STORE, name) : Path.of(name);
    Path file = folder.resolve(DESCRIPTION);
    if (!Files.exists(file)) {
      Path store = folder.toAbsolutePath().resolveSibling("");
      List<String> known = namesIn(store);
      String others = known.isEmpty() ? "" : "; known: " + String.join(", ", known);
      throw new ArenaException(
          "no bot is frozen as \"%s\" in %s%s".formatted(folder.getFileName(), store, others));
    }
    return new FrozenBot(folder, Json.read(file));
  }

  /** A file of tuned values may have the description's name too, but lacks its date. */
  public static boolean isFolderOfOne(Path folder) {
    Path file = folder.resolve(DESCRIPTION);
    return Files.isRegularFile(file)
        && new String(UserFiles.startOf(file, 1 << 16), UTF_8).contains("\"frozenAt\"");
  }

  private static List<String> namesIn(Path store) {
    return Stream.ofNullable(store.toFile().listFiles())
        .flatMap(Stream::of)
        .filter(folder -> !folder.isHidden() && new File(folder, DESCRIPTION).exists())
        .map(File::getName)
        .sorted()
        .toList();
  }

  /** For a program, the {@code exec:} name that starts the copy. */
  public Optional<String> program() {
    Json script = description.get("script");
    if (!script.isPresent()) {
      return Optional.empty();
    }
    String path = file(script).toString();
    String quote = path.matches("[^\\s\"']*") ? "" : path.contains("\"") ? "'" : "\"";
    String shell = path.endsWith(".cmd") ? "cmd /c " : "";
    return Optional.of(CommandWords.EXEC + shell + quote + path + quote);
  }

  /** For a built-in bot, the values of those parameters that every bot takes. */
  public Map<String, String> runtimeParameters() {
    return description.get("runtime").scalarFields();
  }

  /** A file that the description names. */
  public Path file(Json name) {
    Path file = folder.resolve(name.asText()).normalize();
    if (!Files.exists(file)) {
      throw description.error("a part of this frozen bot is missing: " + file);
    }
    return file;
  }
}
