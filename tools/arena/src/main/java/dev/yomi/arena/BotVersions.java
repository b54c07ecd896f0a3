package dev.yomi.arena;

import com.google.common.base.Ascii;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.yomi.arena.internal.io.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Tells apart the bots in result files. People call every newcomer {@code new}, so a bot is a label
 * together with the fingerprint of its own code and parameters.
 */
final class BotVersions {
  private static final int MAX_BOTS = 500;
  private static final int DIGITS_SHOWN = 6;

  private final Map<Version, Integer> numbers = new LinkedHashMap<>();
  // Release 0.1.0 hashed Java bots otherwise. Only a run that was resumed links the two hashes.
  private final Map<Version, Version> resumedAs = new HashMap<>();
  private final Map<String, Version> lastInFile = new HashMap<>();

  /** The hash has two parts for a Java bot since 0.2.0, of which the one for Yomi is dropped. */
  private record Version(String label, String hash, boolean hadTwoParts) {}

  /** Every bot's label, and the bot of each number that {@link #numberOf} gave. */
  record Roster(List<String> labels, List<Integer> bots) {
    int botOf(int number) {
      return bots.get(number);
    }
  }

  void startFile() {
    lastInFile.clear();
  }

  /** A number for the bot in one seat of a result. */
  int numberOf(Json player) {
    Json fingerprint = player.get("fingerprint");
    String hash = fingerprint.isPresent() ? fingerprint.asText() : "";
    int dash = hash.indexOf('-');
    var version =
        new Version(
            player.get("bot").asText(), dash < 0 ? hash : hash.substring(0, dash), dash >= 0);
    Version last = lastInFile.put(version.label(), version);
    if (last != null && !last.hadTwoParts() && version.hadTwoParts()) {
      resumedAs.put(last, version);
    }
    if (numbers.size() == MAX_BOTS && !numbers.containsKey(version)) {
      throw player.error("a report ranks at most " + MAX_BOTS + " bots");
    }
    numbers.putIfAbsent(version, numbers.size());
    return numbers.get(version);
  }

  /** Settles who is who, and says which labels had to be told apart. */
  Roster roster(Consumer<String> notes) {
    List<Version> byNumber =
        numbers.keySet().stream().map(version -> resumedAs.getOrDefault(version, version)).toList();
    List<Version> distinct = byNumber.stream().distinct().toList();
    SetMultimap<String, Version> byLabel = LinkedHashMultimap.create();
    distinct.forEach(version -> byLabel.put(version.label(), version));
    List<String> labels = new ArrayList<>();
    for (Version version : distinct) {
      boolean plain = byLabel.get(version.label()).size() == 1 || version.hash().isEmpty();
      String label =
          version.label() + (plain ? "" : "@" + Ascii.truncate(version.hash(), DIGITS_SHOWN, ""));
      labels.add(labels.contains(label) ? label + "#" + (labels.size() + 1) : label);
    }
    byLabel
        .asMap()
        .forEach(
            (label, versions) -> {
              if (versions.size() > 1) {
                List<String> names =
                    versions.stream().map(distinct::indexOf).map(labels::get).toList();
                notes.accept(
                    "%s stands for %d versions, which are rated apart; in the files' order: %s"
                        .formatted(label, names.size(), String.join(", ", names)));
              }
            });
    return new Roster(labels, byNumber.stream().map(distinct::indexOf).toList());
  }
}
