package dev.yomi.search;

import java.util.ArrayDeque;

/**
 * Everything that the clock decided for a budget, in order, so that it can be decided again without
 * a clock. {@code t120} says that time ran out after 120 granted requests, and {@code e900} that
 * 900 more children were expected to fit. Entries are joined by dots, and "-" is the empty journal.
 */
final class Journal {
  private final ArrayDeque<String> entries = new ArrayDeque<>();
  private final boolean replay;

  Journal() {
    replay = false;
  }

  Journal(String trace) {
    replay = true;
    if (!trace.equals("-")) {
      for (String entry : trace.split("\\.", -1)) {
        Require.that(entry.matches("[te][0-9]{1,18}"), "not the trace of a budget: " + trace);
        entries.add(entry);
      }
    }
  }

  boolean isReplay() {
    return replay;
  }

  void recordRunningOut(long requests) {
    entries.add("t" + requests);
  }

  boolean ranOutAt(long requests) {
    String next = entries.peek();
    if (next == null || next.charAt(0) != 't' || number(next) > requests) {
      return false;
    }
    entries.remove();
    return true;
  }

  /** Records an estimate, or in a replay returns the recorded one instead. */
  long estimate(long children) {
    if (Bundled.IN_BUNDLE || !replay) {
      entries.add("e" + Math.min(children, Integer.MAX_VALUE));
      return number(entries.getLast());
    }
    String next = entries.peek();
    return next != null && next.charAt(0) == 'e' ? number(entries.remove()) : 0;
  }

  private static long number(String entry) {
    return Long.parseLong(entry, 1, entry.length(), 10);
  }

  @Override
  public String toString() {
    return entries.isEmpty() ? "-" : String.join(".", entries);
  }
}
