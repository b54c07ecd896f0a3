package dev.yomi.bot;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Splits a stream of UTF-8, or of UTF-16 with a byte-order mark, into lines, and times them. */
final class LineReader implements Supplier<@Nullable String> {
  static final int LONGEST_LINE = 1 << 24;

  private final PushbackInputStream in;
  private final LongSupplier clock;
  private final char[] buffer = new char[8192];
  private final StringBuilder line = new StringBuilder();
  private @Nullable Reader reader;
  private int at;
  private int end;
  private int previous;
  private int lines;
  private long arrival;

  LineReader(InputStream in, LongSupplier clock) {
    this.in = new PushbackInputStream(in);
    this.clock = clock;
  }

  /** The next line, or null at the end. It never waits for more than that line. */
  @Override
  public @Nullable String get() {
    line.setLength(0);
    lines++;
    while (at < end || fill()) {
      char next = buffer[at++];
      boolean endsCrLf = previous == '\r' && next == '\n';
      previous = next;
      if (next != '\r' && next != '\n') {
        if (line.length() == 0) {
          arrival = clock.getAsLong();
        } else if (line.length() == LONGEST_LINE) {
          throw new InputException("line " + lines + ": over " + LONGEST_LINE + " characters");
        }
        line.append(next);
      } else if (!endsCrLf) {
        return line.toString();
      }
    }
    return line.length() == 0 ? null : line.toString();
  }

  /** When the last line's first character came. */
  long arrival() {
    return arrival;
  }

  /** Whether input has come that has not been read. */
  boolean isWaiting() {
    try {
      boolean onlyLineFeed = at == end - 1 && buffer[at] == '\n';
      return (at < end && !onlyLineFeed) || (reader == null ? in.available() > 0 : reader.ready());
    } catch (IOException e) {
      return false;
    }
  }

  private boolean fill() {
    try {
      if (reader == null) {
        int first = in.read();
        if (first < 0) {
          return false;
        }
        in.unread(first);
        // 0xFE and 0xFF start the two UTF-16 marks, and never stand in UTF-8.
        reader =
            new InputStreamReader(
                in, first >= 0xFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
      }
      at = 0;
      end = reader.read(buffer);
      return end > 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
