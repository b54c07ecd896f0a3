package dev.yomi.arena.internal.cases;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.UserFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The best score seen on each case, by name, and the {@code --best} file that keeps them. */
public final class BestScores {
  private static final int MAX_MEBIBYTES = 64;

  private final @Nullable Path file;
  private final boolean lowerIsBetter;
  private final Map<String, Long> scores = new TreeMap<>();
  private final Map<String, String> fingerprints;
  private boolean unsaved;

  /**
   * Reads the file, if there is one.
   *
   * @param fingerprints of the run's cases, which the file must agree with
   */
  BestScores(@Nullable Path file, boolean lowerIsBetter, Map<String, String> fingerprints) {
    this.file = file;
    this.lowerIsBetter = lowerIsBetter;
    this.fingerprints = new TreeMap<>(fingerprints);
    if (file != null) {
      UserFiles.checkWritable(file);
      merge(file);
    }
  }

  /** A score over the best, or the best over it where lower is better. Both are above 0. */
  public static double relative(long score, long best, boolean lowerIsBetter) {
    return lowerIsBetter ? (double) best / (double) score : (double) score / (double) best;
  }

  /** Takes note of a score above 0. */
  void offer(String name, long score) {
    Long known = scores.get(name);
    if (known == null || (lowerIsBetter ? score < known : score > known)) {
      scores.put(name, score);
      unsaved = true;
    }
  }

  Map<String, Long> scores() {
    return Collections.unmodifiableMap(scores);
  }

  /** Writes the file if a score has improved, with whatever another run has added meanwhile. */
  void save() {
    if (file != null && unsaved) {
      merge(file);
      ObjectNode tree = Json.newDocument().put("lowerIsBetter", lowerIsBetter);
      scores.forEach(tree.putObject("best")::put);
      ObjectNode hashes = tree.putObject("fingerprints");
      scores.keySet().stream()
          .filter(fingerprints::containsKey)
          .forEach(name -> hashes.put(name, fingerprints.get(name)));
      UserFiles.write(file, tree.toPrettyString() + "\n");
      unsaved = false;
    }
  }

  private void merge(Path from) {
    String text = Files.isRegularFile(from) ? UserFiles.read(from, MAX_MEBIBYTES) : "";
    if (text.isBlank()) {
      return;
    }
    Json stored = Json.parse(text, from.toString());
    Json direction = stored.get("lowerIsBetter");
    if (direction.isPresent() && !direction.asScalar().equals(Boolean.toString(lowerIsBetter))) {
      throw stored.error(
          lowerIsBetter
              ? "these are the highest scores, kept without --minimize"
              : "these are the lowest scores, kept with --minimize");
    }
    if (stored.get("fingerprints").isPresent()) {
      for (var entry : stored.get("fingerprints").fields().entrySet()) {
        String hash = entry.getValue().asText();
        if (!fingerprints.computeIfAbsent(entry.getKey(), name -> hash).equals(hash)) {
          throw stored.error(
              "its " + entry.getKey() + " was another case; name another file for these cases");
        }
      }
    }
    boolean wasUnsaved = unsaved;
    for (var entry : stored.get("best").fields().entrySet()) {
      // As everywhere on cases, 0 and less stand for no score.
      if (entry.getValue().isPresent() && entry.getValue().asLong() > 0) {
        offer(entry.getKey(), entry.getValue().asLong());
      }
    }
    unsaved = wasUnsaved;
  }
}
