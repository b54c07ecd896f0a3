package dev.yomi.bot;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The judge's input, read a line and then a word at a time. Every method is told what is expected,
 * so that bad input raises an {@link InputException} that names the line and the cause. Blank
 * lines, a byte-order mark and extra spaces are skipped.
 *
 * <pre>{@code
 * input.nextLine("the chef's position");
 * int x = input.nextInt("x", 0, 10);
 * int y = input.nextInt("y", 0, 6);
 * input.endLine();
 * }</pre>
 */
public final class Input {
  /** The lines read so far in this turn. */
  final List<String> read = new ArrayList<>();

  private final Supplier<@Nullable String> source;
  private @Nullable String ahead;
  private int linesTaken;
  private int lineNumber;
  private String line = "";
  private int at;

  /** Reads from a source that gives null at the end. */
  Input(Supplier<@Nullable String> source) {
    this.source = source;
  }

  /** Reads these lines. */
  public static Input of(List<String> lines) {
    Iterator<String> rest = lines.iterator();
    return new Input(() -> rest.hasNext() ? rest.next() : null);
  }

  /** Reads the lines of this text. */
  public static Input of(String text) {
    return of(text.lines().toList());
  }

  /** Whether another line follows. On a stream, waits for it. */
  public boolean hasNextLine() {
    while (ahead == null) {
      String next = source.get();
      if (next == null) {
        return false;
      }
      linesTaken++;
      next = next.replace('\uFEFF', ' ').replace('\u00A0', ' ').strip();
      ahead = next.isEmpty() ? null : next;
    }
    return true;
  }

  /** Moves to the next line, whose words can then be read, and returns all of it. */
  public String nextLine(String expected) {
    String next = hasNextLine() ? ahead : null;
    if (next == null) {
      throw new InputException(
          "line " + (linesTaken + 1) + ": expected " + expected + ", but the input ended");
    }
    ahead = null;
    lineNumber = linesTaken;
    line = next;
    at = 0;
    read.add(next);
    return next;
  }

  /** Reads the current line's next word. */
  public String nextWord(String expected) {
    int from = skipWord(expected);
    return line.substring(from, at);
  }

  /** Reads the current line's next word as a whole number. */
  public long nextLong(String expected) {
    int from = skipWord(expected);
    try {
      return Long.parseLong(line, from, at, 10);
    } catch (NumberFormatException e) {
      throw error(expected + " (a whole number)");
    }
  }

  /** Reads the current line's next word as an {@code int}. */
  public int nextInt(String expected) {
    return nextInt(expected, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** Reads the current line's next word as a number from {@code min} to {@code max}. */
  public int nextInt(String expected, int min, int max) {
    long value = nextLong(expected);
    if (value < min || value > max) {
      throw error(expected + " from " + min + " to " + max);
    }
    return (int) value;
  }

  /** Whether the current line has another word. */
  public boolean hasNextWord() {
    return at < line.length();
  }

  /** Checks that the current line has no more words. */
  public void endLine() {
    if (hasNextWord()) {
      throw error("the line to end after \"" + shorten(line.substring(0, at)) + "\"");
    }
  }

  /** An exception, for the caller to throw, that says what the current line should have held. */
  public InputException error(String expected) {
    return refusal("expected " + expected + ", but found \"" + shorten(line) + "\"");
  }

  InputException refusal(String cause) {
    return new InputException("line " + lineNumber + ": " + cause);
  }

  /** The next line, which stays unread; empty at the end. */
  String peek() {
    String next = hasNextLine() ? ahead : null;
    return next == null ? "" : next;
  }

  /** Whether {@link #peek()} has its line already. */
  boolean isAhead() {
    return ahead != null;
  }

  private int skipWord(String expected) {
    if (!hasNextWord()) {
      throw error(expected + " next on this line");
    }
    while (at < line.length() - 1 && line.charAt(at) <= ' ') {
      at++;
    }
    int from = at;
    do {
      at++;
    } while (at < line.length() && line.charAt(at) > ' ');
    return from;
  }

  private static String shorten(String text) {
    String start = text.length() > 80 ? text.substring(0, 77) + "..." : text;
    return start.replaceAll("\\p{Cntrl}", "?");
  }
}
