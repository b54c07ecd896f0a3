package dev.yomi.arena.internal.referee.sdk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.primitives.Ints;
import dev.yomi.arena.internal.io.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The {@code config} folder of a game's repository, which tells its leagues and table sizes. */
record SdkConfig(Path folder) {
  /** Gradle puts classes the deepest, in {@code build/classes/java/main}. */
  private static final int MAX_DEPTH = 4;

  private static final Pattern LEVEL = Pattern.compile("\\blevel(\\d{1,2})\\b");
  private static final Pattern SECTION = Pattern.compile("<!--\\s+BEGIN\\s.*-->");

  /** That of the repository in which the game's jar or folder of classes lies. */
  static Optional<SdkConfig> above(Path classes) {
    return Stream.iterate(classes, Objects::nonNull, Path::getParent)
        .limit(MAX_DEPTH + 1)
        // The search ends at the nearest project, since one around it may be another game.
        .filter(
            root ->
                Stream.of("config", "pom.xml", ".git").map(root::resolve).anyMatch(Files::exists))
        .findFirst()
        .map(root -> root.resolve("config"))
        .filter(Files::isDirectory)
        .map(SdkConfig::new);
  }

  /**
   * The highest league that has a folder {@code levelN}, or a section in the statement's template.
   * Folders alone mislead: Winter Challenge 2024 has one for each lesson, and none for the game.
   */
  OptionalInt highestLeague() {
    try (Stream<Path> files = Files.list(folder)) {
      return files.flatMapToInt(SdkConfig::leaguesOf).filter(league -> league > 0).max();
    } catch (IOException e) {
      throw UserFiles.cannot("read", folder, e);
    }
  }

  private static IntStream leaguesOf(Path file) {
    String name = file.getFileName().toString();
    Stream<String> mentions =
        name.endsWith(".html.tpl")
            ? SECTION.matcher(read(file)).results().map(section -> section.group())
            : Stream.of(name).filter(LEVEL.asMatchPredicate());
    return mentions
        .flatMap(text -> LEVEL.matcher(text).results())
        .mapToInt(level -> Integer.parseInt(level.group(1)));
  }

  /** The smallest table, or 1 if it is not given. */
  int minSeats() {
    return setting("min_players").map(Ints::tryParse).orElse(1);
  }

  /** A value in {@code config.ini}, without any quotes. */
  Optional<String> setting(String name) {
    Path file = folder.resolve("config.ini");
    Pattern line = Pattern.compile("(?im)^[^\\w#\\n]*" + name + "\\h*[=:][\\h\"]*(\\w[\\w -]*\\b)");
    Matcher setting = line.matcher(Files.exists(file) ? read(file) : "");
    return setting.find() ? Optional.of(setting.group(1)) : Optional.empty();
  }

  /** Only ASCII is looked for, so any bytes will do. */
  private static String read(Path file) {
    return UserFiles.get("read", file, () -> Files.readString(file, ISO_8859_1));
  }
}
