package dev.yomi.arena.internal.referee.cases;

import static dev.yomi.arena.internal.referee.KeptFiles.made;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.io.CharSource;
import com.google.common.io.MoreFiles;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.io.Hashes;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.io.OutputLock;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.arena.internal.process.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The outputs of one bot, as {@code --keep DIR} keeps them in {@code DIR/LABEL}.
 *
 * <pre>
 * CASE, stderr/CASE                 the best run on the case so far
 * latest/CASE, latest/stderr/CASE   the latest run, if that was worse, late or failed
 * earlier/CASE                      a replaced answer that was edited, or another scorer's
 * .scores/CASE                      whose output CASE is, and what it scored
 * </pre>
 *
 * <p>If any other file is in the way, such as an answer to another case of that name, the case goes
 * to {@code DIR/LABEL-2} instead, and so on.
 */
final class KeptOutputs {
  private static final int LONGEST_NAME = 80;
  private static final int HEX_DIGITS = 6;
  private static final CharMatcher ILLEGAL_IN_NAME =
      CharMatcher.anyOf(Platform.WINDOWS ? "/\\:*?\"<>|" : "/").or(CharMatcher.javaIsoControl());
  private static final String STDERR = "stderr";
  private static final String LATEST = "latest";
  private static final String EARLIER = "earlier";
  private static final String SCORES = ".scores";

  /** Any score in time beats any late one, which beats a failure. */
  private enum Ending {
    FAILED,
    LATE,
    IN_TIME
  }

  /** Scores a file that was there before, as a failure if that cannot be done. */
  interface Scorer {
    Verdict score(CharSource output) throws InterruptedException;
  }

  private final Path folder;
  private final String label;
  private final CaseFolder cases;
  private final String scorerVersion;
  private final boolean lowerIsBetter;

  /** Makes the bot's folder, and refuses one in which outputs would lie among the cases. */
  KeptOutputs(Path root, CaseGame game, CaseFolder cases, Match match) {
    this.label = match.bots().get(0).label();
    this.folder = root.resolve(folderName(label));
    this.cases = cases;
    this.scorerVersion = game.scoringVersion(match);
    this.lowerIsBetter = game.lowerIsBetter();
    if (holdsCases(folder)) {
      throw new ArenaException("cannot keep outputs in " + folder + ": the cases are there");
    }
    made(folder);
  }

  private boolean holdsCases(Path place) {
    return Stream.of("", STDERR, LATEST, LATEST + "/" + STDERR, EARLIER)
        .anyMatch(part -> cases.isAt(place.resolve(part)));
  }

  /** The label itself if it can name a folder. A hash tells apart those that had to be changed. */
  private static String folderName(String label) {
    String name = Ascii.truncate(ILLEGAL_IN_NAME.replaceFrom(label, '_'), LONGEST_NAME, "");
    return name.equals(label) && !CharMatcher.is('.').matchesAllOf(name)
        ? name
        : name + "-" + Hashes.of(label).substring(0, HEX_DIGITS);
  }

  /** The folder in which outputs go unless another file is in the way. */
  Path folder() {
    return folder;
  }

  /** Keeps an attempt, and returns the folder that it went into. */
  Path keep(CaseFile file, Attempt attempt, boolean late, Scorer scorer)
      throws InterruptedException {
    Ending ending =
        attempt.verdict().failure() != null ? Ending.FAILED : late ? Ending.LATE : Ending.IN_TIME;
    boolean isReserved =
        Set.of(STDERR, LATEST, EARLIER, SCORES).contains(file.name().toLowerCase(Locale.ROOT));
    String name = file.name() + (isReserved ? ".out" : "");
    for (int number = 1; ; number++) {
      Path place = numbered(folder, number);
      if (holdsCases(place)) {
        continue;
      }
      // The lock's own name must stay short, however long the case's is.
      OutputLock lock = OutputLock.await(made(place.resolve(SCORES)).resolve("" + name.hashCode()));
      try (lock) {
        Slot slot = new Slot(place, name, file);
        if (slot.inspectExisting(scorer)) {
          slot.keep(attempt, ending);
          return place;
        }
      } catch (IOException e) {
        throw UserFiles.cannot("keep outputs in", place, e);
      }
    }
  }

  /** The files of one case in one folder. */
  private final class Slot {
    private final Path place;
    private final String name;
    private final Path output;
    private final Path scoreFile;
    private final String owner;
    private final String problem;
    private Ending existingEnding = Ending.FAILED;
    private long existingScore;
    private boolean backUpExisting;

    Slot(Path place, String name, CaseFile file) {
      this.place = place;
      this.name = name;
      output = place.resolve(name);
      scoreFile = place.resolve(SCORES).resolve(name);
      owner = label + "/" + file.name();
      problem = " " + file.fingerprint() + (lowerIsBetter ? " min" : " max");
    }

    /** Finds out what the output that is there scored, and returns whether it may be replaced. */
    boolean inspectExisting(Scorer scorer) throws IOException, InterruptedException {
      Json stored = Files.exists(scoreFile) ? Json.read(scoreFile) : null;
      boolean othersInTheWay =
          stored == null
              ? Stream.of(STDERR, LATEST, LATEST + "/" + STDERR)
                  .anyMatch(part -> Files.exists(place.resolve(part).resolve(name)))
              : !stored.get("owner").asText().equals(owner);
      if (othersInTheWay || !Files.isRegularFile(output, NOFOLLOW_LINKS)) {
        return !othersInTheWay && !Files.exists(output, NOFOLLOW_LINKS);
      }
      if (stored != null && stored.get("output").asText().equals(Hashes.of(output))) {
        Ending ending = Ending.values()[stored.get("ending").asInt(0, Ending.IN_TIME.ordinal())];
        String judgedBefore = stored.get("judged").asText();
        if (ending == Ending.FAILED || judgedBefore.equals(scorerVersion + problem)) {
          existingEnding = ending;
          existingScore = stored.get("score").asLong();
          return true;
        }
        if (!judgedBefore.endsWith(problem)) {
          return false;
        }
      }
      if (Files.size(output) == 0) {
        return true;
      }
      // An output that was edited, or is from another scorer, counts if this scorer accepts it.
      try {
        Verdict verdict = scorer.score(MoreFiles.asCharSource(output, UTF_8));
        existingEnding = Ending.IN_TIME;
        existingScore = verdict.score();
        backUpExisting = true;
        return verdict.failure() == null;
      } catch (ArenaException e) {
        return false;
      }
    }

    void keep(Attempt attempt, Ending ending) throws IOException {
      long score = attempt.verdict().score();
      boolean isWorse =
          ending == existingEnding
              ? ending != Ending.FAILED
                  && (lowerIsBetter ? score > existingScore : score < existingScore)
              : ending.compareTo(existingEnding) < 0;
      Path latest = place.resolve(LATEST);
      if (isWorse) {
        write(latest, attempt);
        if (!Files.exists(scoreFile)) {
          writeScore("", existingEnding, existingScore);
        }
        return;
      }
      if (backUpExisting) {
        int number = 1;
        Path earlier = made(place.resolve(EARLIER)).resolve(name);
        while (Files.exists(numbered(earlier, number), NOFOLLOW_LINKS)) {
          number++;
        }
        Files.move(output, numbered(earlier, number));
      }
      write(place, attempt);
      writeScore(Hashes.of(output), ending, score);
      Files.deleteIfExists(latest.resolve(name));
      Files.deleteIfExists(latest.resolve(STDERR).resolve(name));
    }

    private void write(Path into, Attempt attempt) throws IOException {
      UserFiles.stream(made(into).resolve(name), attempt.output()::copyTo);
      Path stderr = into.resolve(STDERR);
      if (attempt.stderr().isEmpty()) {
        Files.deleteIfExists(stderr.resolve(name));
      } else {
        UserFiles.write(made(stderr).resolve(name), attempt.stderr() + "\n");
      }
    }

    private void writeScore(String outputHash, Ending ending, long score) {
      ObjectNode tree = Json.newDocument().put("owner", owner).put("output", outputHash);
      tree.put("judged", scorerVersion + problem)
          .put("ending", ending.ordinal())
          .put("score", score);
      Json.write(scoreFile, tree);
    }
  }

  private static Path numbered(Path path, int number) {
    return number == 1 ? path : path.resolveSibling(path.getFileName() + "-" + number);
  }
}
