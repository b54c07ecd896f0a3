package dev.yomi.arena.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.UserText;
import dev.yomi.internal.OutputFiles;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedReader;
import org.jspecify.annotations.Nullable;

/**
 * Detects a file's {@link FileKind} from the names of its tensors or JSON fields, or from marks in
 * its text. When in doubt it picks a kind that Yomi does not write, so the file is not overwritten.
 */
final class FileSniffer {
  // Larger than any bundle that a judge accepts.
  private static final int MAX_TEXT = 1 << 20;
  private static final int MAX_JSON = 64 << 20;

  private static final Set<String> NETWORK =
      Set.of("hidden.weight", "hidden.bias", "output.weight", "output.bias");

  private static final Pattern PAGE =
      Pattern.compile(
          "(?s)\\s*<!DOCTYPE html>.{0,400}Content-Security-Policy.{0,400}"
              + "<title>Yomi (replay|ladder|training)</title>");

  // The bundler's last line, with a checksum of the lines above it.
  private static final Pattern CHECKSUM = Pattern.compile("//\\s?yomi (\\p{XDigit}{8})\\b");

  // Bundles of 0.1.0 and 0.2.0 have no checksum, but hold Yomi's Budget or a generated main method.
  private static final Pattern UNMARKED_BUNDLE =
      Pattern.compile(
          "(?s)class Budget ?\\{.*class Ledger ?\\{"
              + "|main\\(String\\[] ?args\\) ?throws Throwable ?\\{\\s*[\\w.$]+\\.main\\(args\\);\\s*}");
  // A source file has these lines, and a bundle never does.
  private static final Pattern SOURCE_ONLY =
      Pattern.compile("(?m)^(package [\\w.]+;|import (static )?dev\\.yomi\\.)");

  private FileSniffer() {}

  static FileKind kindOf(Path file) {
    if (Files.isDirectory(file)) {
      return FileKind.FOLDER;
    }
    if (!Files.exists(file) || OutputFiles.isStream(file)) {
      return FileKind.EMPTY;
    }
    try (InputStream in = new FileInputStream(file.toFile())) {
      // Safetensors: the length of a JSON header in 8 bytes, lowest first, and then the header.
      byte[] length = in.readNBytes(Long.BYTES);
      if (length.length == Long.BYTES
          && length[6] == 0
          && length[7] == 0
          && "{ \t\r\n".indexOf(in.read()) >= 0) {
        return ofTensors(file);
      }
      FileKind kind = ofJson(file);
      return kind == FileKind.OTHER ? ofText(file) : kind;
    } catch (IOException | ArenaException e) {
      return FileKind.DAMAGED;
    }
  }

  private static FileKind ofTensors(Path file) throws IOException {
    Set<String> names = new HashSet<>();
    try (InputStream in = new FileInputStream(file.toFile())) {
      in.skipNBytes(Long.BYTES);
      try (JsonParser header = parserOf(new InputStreamReader(in, UTF_8))) {
        header.nextToken();
        readFieldNames(header, names);
      }
    }
    names.remove("__metadata__");
    if (names.containsAll(Set.of("playing", "average")) || names.contains("errorSums")) {
      return FileKind.TRAINING_STATE;
    }
    if (names.containsAll(Set.of("values", "offsets", "features"))) {
      return FileKind.SAMPLES;
    }
    return names.equals(NETWORK) || names.equals(Set.of("table.weight"))
        ? FileKind.WEIGHTS
        : FileKind.OTHER;
  }

  private static FileKind ofJson(Path file) throws IOException {
    try (JsonParser parser = parserOf(UserText.open(file))) {
      if (nextToken(parser) != JsonToken.START_OBJECT) {
        return FileKind.OTHER;
      }
      Set<String> fields = new HashSet<>();
      try {
        readFieldNames(parser, fields);
      } catch (IOException e) {
        // A referee that was killed leaves half a log, which the next match must be able to
        // replace.
        if (fields.contains("errors")) {
          return FileKind.LEAGUE_LOG;
        }
        return fields.contains("exchanges") ? FileKind.OTHER : FileKind.DAMAGED;
      }
      FileKind kind = withFields(fields);
      if (kind.isResumed() || nextToken(parser) == null) {
        return kind;
      }
      return kind == FileKind.RECORDING ? FileKind.SEVERAL_RECORDINGS : FileKind.OTHER;
    }
  }

  private static FileKind withFields(Set<String> fields) {
    if (fields.contains("exchanges")) {
      return FileKind.RECORDING;
    }
    if (fields.containsAll(Set.of("scores", "players"))) {
      return FileKind.RESULTS;
    }
    if (fields.containsAll(Set.of("scores", "errors"))) {
      return FileKind.LEAGUE_LOG;
    }
    if (fields.contains("frozenAt")) {
      return FileKind.FROZEN_BOT;
    }
    if (fields.containsAll(Set.of("format", "settings"))) {
      return FileKind.TUNING_STATE;
    }
    if (fields.contains("parameters")) {
      return FileKind.PARAMETERS;
    }
    return fields.contains("best") ? FileKind.BEST_SCORES : FileKind.OTHER;
  }

  private static JsonParser parserOf(Reader text) throws IOException {
    return Json.MAPPER.createParser(new BoundedReader(text, MAX_JSON));
  }

  /** The next token: null at the end, and {@code NOT_AVAILABLE} if the text is not JSON. */
  private static @Nullable JsonToken nextToken(JsonParser parser) {
    try {
      return parser.nextToken();
    } catch (IOException notJson) {
      return JsonToken.NOT_AVAILABLE;
    }
  }

  /** Reads to the end of the object that has just started, and keeps none of its values. */
  private static void readFieldNames(JsonParser parser, Set<String> names) throws IOException {
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      names.add(parser.currentName());
      parser.nextToken();
      parser.skipChildren();
    }
  }

  private static FileKind ofText(Path file) throws IOException {
    StringWriter start = new StringWriter();
    try (UserText in = UserText.open(file)) {
      IOUtils.copyLarge(in, start, 0, MAX_TEXT);
    }
    String text = start.toString();
    Matcher page = PAGE.matcher(text);
    if (page.lookingAt()) {
      return FileKind.valueOf(Ascii.toUpperCase(page.group(1)) + "_PAGE");
    }
    if (text.length() == MAX_TEXT) {
      return FileKind.OTHER;
    }
    return text.isBlank() ? FileKind.EMPTY : ofSource(text);
  }

  private static FileKind ofSource(String text) {
    Matcher mark = CHECKSUM.matcher(text);
    if (mark.find()) {
      // The bundler's checksum, which ignores line ends and indentation.
      String code = mark.replaceFirst("").lines().map(String::strip).collect(Collectors.joining());
      boolean intact = text.contains("yomi %08x".formatted(code.hashCode()));
      return intact ? FileKind.BUNDLE : FileKind.EDITED_BUNDLE;
    }
    return UNMARKED_BUNDLE.matcher(text).find() && !SOURCE_ONLY.matcher(text).find()
        ? FileKind.BUNDLE
        : FileKind.OTHER;
  }
}
