package dev.yomi.arena.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yomi.arena.ArenaException;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Streams the lines of a file that a user supplied: plain or gzipped, UTF-8 or UTF-16, with any
 * line ends. Blank lines are skipped, and sizes are bounded.
 */
public final class TextLines implements AutoCloseable {
  /** The most characters in a line. A long recorded match has half a million. */
  public static final int MAX_LINE = 32 << 20;

  /** The most characters in a file, after decompression. */
  public static final long MAX_FILE = 8L << 30;

  // How a file in UTF-16 starts: with a byte-order mark, or with the brace of a JSON object.
  private static final ByteOrderMark[] UTF_16 = {
    ByteOrderMark.UTF_16LE,
    ByteOrderMark.UTF_16BE,
    new ByteOrderMark("UTF-16LE", '{', 0),
    new ByteOrderMark("UTF-16BE", 0, '{')
  };

  private static final int MAX_BLANK_LINES = 1 << 20;

  private final Path file;
  private final Reader reader;
  private final boolean gzipped;
  private final Charset charset;
  private final char[] buffer = new char[1 << 14];
  private int at;
  private int filled;
  private long characters;
  private long line;
  private boolean afterReturn;
  private boolean terminated;

  private TextLines(Path file, BufferedInputStream raw) throws IOException {
    this.file = file;
    this.gzipped = firstTwoBytes(raw) == 0x1f8b;
    InputStream in = gzipped ? new BufferedInputStream(new GZIPInputStream(raw, 1 << 14)) : raw;
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(UTF_16)
            .setInclude(true)
            .get();
    this.charset = Charsets.toCharset(marked.getBOMCharsetName(), UTF_8);
    this.reader = new InputStreamReader(marked, charset);
  }

  /** Opens a file, whose form is told from its first bytes and not from its name. */
  public static TextLines open(Path file) {
    try {
      if (Files.size(file) > MAX_FILE) {
        throw tooLarge(file);
      }
      // Unlike a channel's stream, this one reads pipes, and an interrupt does not close it.
      InputStream in = new FileInputStream(file.toFile());
      try {
        return new TextLines(file, new BufferedInputStream(in));
      } catch (IOException e) {
        in.close();
        throw e;
      }
    } catch (IOException e) {
      throw UserFiles.cannot("read", file, e);
    }
  }

  Charset charset() {
    return charset;
  }

  boolean isGzipped() {
    return gzipped;
  }

  private static int firstTwoBytes(InputStream in) throws IOException {
    in.mark(2);
    int start = in.read() << 8 | in.read();
    in.reset();
    return start;
  }

  /** The next line that is not blank, or null at the end. */
  public @Nullable String next() {
    for (int blanks = 0; blanks < MAX_BLANK_LINES; blanks++) {
      String text = readLine();
      if (text == null) {
        return null;
      }
      // Files joined end to end carry a byte-order mark at the start of each part.
      text = text.startsWith("\uFEFF") ? text.substring(1) : text;
      if (!text.isBlank()) {
        return text;
      }
    }
    throw new ArenaException(place() + ": more than " + MAX_BLANK_LINES + " blank lines in a row");
  }

  /** The number of the line last read, from 1. */
  public long lineNumber() {
    return line;
  }

  /** The file and the line last read, to put in front of a message. */
  public String place() {
    return file + ", line " + line;
  }

  /** Whether the line last read had a line end. */
  public boolean wasTerminated() {
    return terminated;
  }

  private @Nullable String readLine() {
    StringBuilder text = new StringBuilder();
    line++;
    terminated = false;
    while (at < filled || fill()) {
      if (afterReturn && buffer[at] == '\n') {
        at++;
      }
      afterReturn = false;
      int from = at;
      while (at < filled && buffer[at] != '\n' && buffer[at] != '\r') {
        at++;
      }
      if (text.length() + at - from > MAX_LINE) {
        throw new ArenaException(
            place() + ": longer than the limit of " + MAX_LINE + " characters");
      }
      text.append(buffer, from, at - from);
      if (at < filled) {
        afterReturn = buffer[at++] == '\r';
        terminated = true;
        return text.toString();
      }
    }
    return text.isEmpty() ? null : text.toString();
  }

  private boolean fill() {
    try {
      filled = Math.max(0, reader.read(buffer));
    } catch (IOException e) {
      throw new ArenaException(place() + ": the file is damaged: " + e.getMessage(), e);
    }
    at = 0;
    characters += filled;
    if (characters > MAX_FILE) {
      throw tooLarge(file);
    }
    return filled > 0;
  }

  private static ArenaException tooLarge(Path file) {
    return new ArenaException(file + ": larger than the limit of " + (MAX_FILE >> 30) + " GiB");
  }

  @Override
  public void close() {
    try {
      reader.close();
    } catch (IOException e) {
      throw UserFiles.cannot("close", file, e);
    }
  }
}
