package dev.yomi.search.internal;

import java.util.ArrayDeque;

/**
 * A log of every decision that depended on a budget's clock, so that a replay can repeat them
 * without one. Its text is the budget's <i>trace</i>: entries joined by dots, or "-" for none.
 *
 * <ul>
 *   <li>{@code t120}: time ran out after 120 granted requests.
 *   <li>{@code e900}: an estimate of 900 children or milliseconds left.
 *   <li>{@code p12x3}: progress or the time used rose by 3 steps, 12 readings after the last rise.
 *   <li>{@code k500}: 500 nodes and simulations of an earlier tree were reused. A replay only
 *       compares this.
 *   <li>{@code n700}: at most 700 requests were granted in all. A replay that asks for more has
 *       taken another course, and runs out.
 * </ul>
 */
public final class ClockJournal {
  private final ArrayDeque<String> entries = new ArrayDeque<>();
  private final boolean replay;
  private long readingsSinceRise;
  private long lastRequest = Long.MAX_VALUE;

  public ClockJournal() {
    replay = false;
  }

  public ClockJournal(String trace) {
    replay = true;
    if (!trace.equals("-")) {
      for (String entry : trace.split("\\.", -1)) {
        Require.that(
            entry.matches("[tekn][0-9]{1,18}|p[0-9]{1,18}x[0-9]{1,9}"),
            "not the trace of a budget: " + trace);
        if (entry.charAt(0) == 'n') {
          lastRequest = number(entry);
        } else if (entry.charAt(0) != 'k') {
          entries.add(entry);
        }
      }
    }
  }

  public boolean isReplay() {
    return replay;
  }

  public void recordRunningOut(long requests) {
    entries.add("t" + requests);
  }

  public boolean ranOutAt(long requests) {
    String next = entries.peek();
    if (next == null || next.charAt(0) != 't' || number(next) > requests) {
      return requests > lastRequest;
    }
    entries.remove();
    return true;
  }

  /** Records an estimate, or in a replay returns the recorded one instead. */
  public long estimate(long amount) {
    if (Bundled.IN_BUNDLE || !replay) {
      entries.add("e" + Math.min(amount, Integer.MAX_VALUE));
      return number(entries.getLast());
    }
    String next = entries.peek();
    return next != null && next.charAt(0) == 'e' ? number(entries.remove()) : 0;
  }

  /** Records by how many steps a reading of progress rose, or in a replay returns that instead. */
  public int rise(int steps) {
    readingsSinceRise++;
    if (!Bundled.IN_BUNDLE && replay) {
      return recordedRise();
    }
    if (steps > 0) {
      entries.add("p" + readingsSinceRise + "x" + steps);
      readingsSinceRise = 0;
    }
    return steps;
  }

  private int recordedRise() {
    String due = "p" + readingsSinceRise + "x";
    if (entries.isEmpty() || !entries.element().startsWith(due)) {
      return 0;
    }
    readingsSinceRise = 0;
    return Integer.parseInt(entries.remove().substring(due.length()));
  }

  /** Records how much a search took from the tree of an earlier one. */
  public void recordInherited(long amount) {
    if (amount > 0) {
      entries.add("k" + amount);
    }
  }

  /** All that the searches of a trace took from earlier trees. */
  public static long inherited(String trace) {
    long sum = 0;
    for (String entry : trace.split("\\.", -1)) {
      sum += entry.startsWith("k") ? number(entry) : 0;
    }
    return sum;
  }

  private static long number(String entry) {
    return Long.parseLong(entry, 1, entry.length(), 10);
  }

  /** The trace of a timed budget that has granted this many requests. */
  public String endingAt(long requests) {
    return (entries.isEmpty() ? "n" : this + ".n") + requests;
  }

  @Override
  public String toString() {
    return entries.isEmpty() ? "-" : String.join(".", entries);
  }
}
