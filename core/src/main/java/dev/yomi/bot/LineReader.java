package dev.yomi.bot;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Splits a stream of UTF-8, or of UTF-16 with a byte-order mark, into lines, and times them. */
final class LineReader implements Supplier<@Nullable String> {
  static final int LONGEST_LINE = 1 << 24;

  final LongSupplier clock;

  /** When the last line's first character came. */
  long arrival;

  private final InputStream in;
  private @Nullable Reader reader;
  private int lines;

  LineReader(InputStream in, LongSupplier clock) {
    this.in = new BufferedInputStream(in);
    this.clock = clock;
  }

  /** The next line, with its carriage return if it has one, or null at the end. */
  @Override
  @SuppressWarnings("JdkObsolete") // charsets by name are shorter, and this is in every bundle
  public @Nullable String get() {
    try {
      if (reader == null) {
        in.mark(1);
        // 0xFE and 0xFF start the two UTF-16 marks, and never stand in UTF-8.
        reader = new BufferedReader(new InputStreamReader(in, in.read() < 0xFE ? "UTF8" : "UTF16"));
        in.reset();
      }
      int next = reader.read();
      arrival = clock.getAsLong();
      lines++;
      var line = new StringBuilder();
      for (; next >= 0 && next != '\n'; next = reader.read()) {
        if (line.append((char) next).length() > LONGEST_LINE) {
          throw new InputException("line " + lines + " is too long");
        }
      }
      return next < 0 && line.isEmpty() ? null : line.toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether input has come that has not been read. */
  boolean isWaiting() {
    try {
      return reader == null ? in.available() > 0 : reader.ready();
    } catch (IOException e) {
      return false;
    }
  }
}
