package dev.yomi.arena.internal.run;

import dev.yomi.arena.internal.io.Json;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Decides whether a stored run may carry on with today's bots and referee, and what to say. */
public final class VersionCheck {
  private final Set<String> onOtherYomi = new LinkedHashSet<>();
  private final Set<String> unchecked = new LinkedHashSet<>();

  /**
   * Whether a bot or referee may be taken for the one whose fingerprint was stored.
   *
   * @param who such as "the bot beam"
   * @param line where the fingerprint was stored
   * @throws ArenaException if it is one of Yomi's bots, stored by release 0.1.0
   */
  public boolean isSame(String who, Fingerprint now, String stored, Json line) {
    Fingerprint.Verdict verdict = now.compare(stored);
    if (verdict == Fingerprint.Verdict.EARLIER_BOT) {
      throw line.error(
          who
              + " comes with Yomi, and played here as it was in release 0.1.0, which may differ;"
              + " finish this run with 0.1.0, or name another file");
    }
    if (verdict == Fingerprint.Verdict.YOMI_CHANGED) {
      onOtherYomi.add(who);
    } else if (verdict == Fingerprint.Verdict.UNKNOWN) {
      unchecked.add(who);
    }
    return verdict != Fingerprint.Verdict.CHANGED;
  }

  /** What the user should know about those that were taken for the same. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (!unchecked.isEmpty()) {
      notes.add(
          "carrying on from Yomi 0.1.0, whose fingerprints of Java code cannot be checked; start"
              + " another file if the code or parameters have changed for "
              + String.join(", ", unchecked));
    }
    if (!onOtherYomi.isEmpty()) {
      notes.add(
          "carrying on, though Yomi's own code has changed under "
              + String.join(", ", onOtherYomi));
    }
    return List.copyOf(notes);
  }
}
