package dev.yomi.arena.internal.io;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.yomi.arena.ArenaException;
import java.io.FilterReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Streams the JSON objects in a file, whether each has one line or an editor has spread it over
 * many. An object may be as large as the heap can hold; a larger one is refused before it fills it.
 */
public final class JsonReader implements AutoCloseable {
  private static final ObjectReader TREES =
      Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  // About what a parsed tree takes, and what reading one long string takes while it is copied.
  private static final int BYTES_PER_TOKEN = 96;
  private static final int BYTES_PER_CHARACTER = 2;
  private static final int BYTES_PER_CHARACTER_BEING_READ = 6;

  /** The most characters in one string, or in one stretch of blanks and comments. */
  private static final int MAX_STRETCH = 256 << 20;

  private final UserText text;
  private final long allowedBytes;
  private final JsonParser parser;
  private long usedBytes;
  private long stretch;
  private int line;

  JsonReader(UserText text, long allowedBytes) {
    this.text = text;
    this.allowedBytes = allowedBytes;
    try {
      parser = new CountingParser(TREES.createParser(new CountingReader()));
    } catch (IOException e) {
      text.close();
      throw UserFiles.cannot("read", text.file(), e);
    }
  }

  /** Opens a file in any form that {@link UserText} reads. */
  public static JsonReader open(Path file) {
    return of(UserText.open(file));
  }

  static JsonReader of(UserText text) {
    // The other half is for what the caller makes of the object.
    return new JsonReader(text, Runtime.getRuntime().maxMemory() / 2);
  }

  /** The next object, with its format version checked, or empty after the last. */
  public Optional<Json> next() {
    usedBytes = 0;
    int previous = line;
    line = 0;
    try {
      if (parser.nextToken() == null) {
        line = previous;
        return Optional.empty();
      }
      return Optional.of(Json.document(TREES.readTree(parser), place()));
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation() != null ? e.getLocation() : parser.currentLocation();
      String otherLine = at.getLineNr() > line && line > 0 ? "line " + at.getLineNr() + ", " : "";
      throw Json.invalid(place(), " at " + otherLine + "column " + at.getColumnNr(), e);
    } catch (IOException e) {
      throw new ArenaException(place() + ": the file is damaged: " + e.getMessage(), e);
    }
  }

  /** The file, and the line on which the object last read starts, to put in front of a message. */
  public String place() {
    return text.file() + ", line " + (line > 0 ? line : parser.currentLocation().getLineNr());
  }

  private void checkMemory() {
    if (stretch > MAX_STRETCH) {
      String limit = (MAX_STRETCH >> 20) + " Mi characters";
      throw new ArenaException(place() + ": a string or gap is longer than the limit of " + limit);
    }
    if (usedBytes + stretch * BYTES_PER_CHARACTER_BEING_READ > allowedBytes) {
      throw new ArenaException(place() + ": too large for " + Text.heapLimit());
    }
  }

  /** Counts the characters since the last token, which the parser may be collecting. */
  private final class CountingReader extends FilterReader {
    CountingReader() {
      super(text);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      checkMemory();
      int count = super.read(buffer, offset, length);
      stretch += Math.max(0, count);
      return count;
    }
  }

  /** Adds up what the tokens of an object will take as a tree. */
  private final class CountingParser extends JsonParserDelegate {
    CountingParser(JsonParser source) {
      super(source);
    }

    @Override
    public @Nullable JsonToken nextToken() throws IOException {
      JsonToken token = super.nextToken();
      if (token != null) {
        line = line > 0 ? line : currentTokenLocation().getLineNr();
        usedBytes += BYTES_PER_TOKEN + (long) BYTES_PER_CHARACTER * getTextLength();
        stretch = 0;
      }
      return token;
    }
  }

  @Override
  public void close() {
    text.close();
  }
}
