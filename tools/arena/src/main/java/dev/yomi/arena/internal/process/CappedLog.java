package dev.yomi.arena.internal.process;

/** Text that a bot or referee prints. If it grows too long, only its start and end are kept. */
public final class CappedLog {
  /** The most characters kept between two calls of {@link #take}. */
  public static final int CAP = 16 * 1024;

  private static final int HALF = CAP / 2;

  private final StringBuilder kept = new StringBuilder();
  private long dropped;

  /** Adds text, which need not be whole lines. */
  public synchronized void append(String text) {
    kept.append(text);
    int excess = kept.length() - CAP;
    if (excess > 0) {
      kept.delete(HALF, HALF + excess);
      dropped += excess;
    }
  }

  /** Whether any text has been left out. */
  public synchronized boolean hasOverflowed() {
    return dropped > 0;
  }

  /** The last line that says something, passing over the indented frames of a stack trace. */
  public synchronized String lastMessage() {
    return kept.toString()
        .lines()
        .filter(line -> !line.isBlank() && !Character.isWhitespace(line.charAt(0)))
        .reduce("", (earlier, later) -> later);
  }

  /** Returns the text, with a mark where some was left out, and empties the log. */
  public synchronized String take() {
    if (dropped > 0) {
      kept.insert(HALF, "\n[" + dropped + " characters left out]\n");
    }
    String text = kept.toString().replace("\r\n", "\n").stripTrailing();
    kept.setLength(0);
    dropped = 0;
    return text;
  }
}
