package dev.yomi.arena;

/** What a bot writes for people during a turn: the start and the end of it, if it is too long. */
final class TurnLog {
  /** The most characters kept of one turn. */
  static final int CAP = 16 * 1024;

  private static final int HALF = CAP / 2;

  private final StringBuilder kept = new StringBuilder();
  private long dropped;

  synchronized void append(String text) {
    kept.append(text);
    int excess = kept.length() - CAP;
    if (excess > 0) {
      kept.delete(HALF, HALF + excess);
      dropped += excess;
    }
  }

  synchronized boolean hasOverflowed() {
    return dropped > 0;
  }

  /** The last line that says something, passing over the indented frames of a stack trace. */
  synchronized String lastWords() {
    return kept.toString()
        .lines()
        .filter(line -> !line.isBlank() && !Character.isWhitespace(line.charAt(0)))
        .reduce("", (earlier, later) -> later);
  }

  synchronized String take() {
    if (dropped > 0) {
      kept.insert(HALF, "\n[" + dropped + " characters left out]\n");
    }
    String text = kept.toString().replace("\r\n", "\n").stripTrailing();
    kept.setLength(0);
    dropped = 0;
    return text;
  }
}
