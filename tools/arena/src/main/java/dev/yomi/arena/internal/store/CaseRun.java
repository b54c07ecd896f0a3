package dev.yomi.arena.internal.store;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.MatchRunner;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.internal.bots.Notes;
import dev.yomi.arena.internal.io.Hashes;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.arena.internal.play.GameKinds;
import dev.yomi.arena.internal.referee.GameKind;
import dev.yomi.arena.internal.referee.cases.BestScores;
import dev.yomi.arena.internal.referee.cases.CaseFile;
import dev.yomi.arena.internal.referee.cases.CaseFolder;
import dev.yomi.arena.internal.referee.cases.Verdict;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The state of a run on cases, which stays in the JVM that started it even if the matches are
 * played on a cluster: which cases there are, the best score on each, and whether the scorer works.
 */
public final class CaseRun {
  private static final int LEAST_TRIES = 3;

  private final CaseFolder folder;
  private final Map<String, String> fingerprints = new LinkedHashMap<>();
  private final BestScores best;
  private final int tries;
  private boolean scorerWorks;

  /**
   * Reads every case and the best scores; null if the game has no cases.
   *
   * @param setting the game and every bot of the run
   * @param results the file that the run writes, if any
   */
  public static @Nullable CaseRun of(Catalog catalog, Match setting, @Nullable Path results) {
    return setting.spec().hasCases() ? new CaseRun(catalog, setting, results) : null;
  }

  private CaseRun(Catalog catalog, Match setting, @Nullable Path results) {
    folder = CaseFolder.of(setting.spec());
    List<String> skipped = folder.skipped();
    if (!skipped.isEmpty()) {
      String names = Text.shorten(String.join(", ", skipped), 200);
      Notes.send(catalog, "notes and copies are not played as cases: " + names);
    }
    Optional<Path> bestFile = setting.spec().bestFile();
    bestFile.ifPresent(folder::checkOutside);
    if (results != null) {
      folder.checkOutside(results);
      if (bestFile.map(UserFiles::realPath).equals(Optional.of(UserFiles.realPath(results)))) {
        throw new ArenaException("--out and --best both name " + results);
      }
    }
    folder.files().stream()
        .map(CaseFile::new)
        .forEach(file -> fingerprints.put(file.name(), file.fingerprint()));
    GameKind kind = GameKinds.of(catalog, setting.spec());
    Supplier<String> version = () -> kind.scoringVersion(setting);
    // A referee's classes are loaded once, but a program may be rebuilt during the run.
    Supplier<String> scorer = kind.isProgram() ? version : Suppliers.memoize(version::get);
    best = new BestScores(bestFile.orElse(null), kind.lowerIsBetter(), fingerprints, scorer);
    tries = Math.max(LEAST_TRIES, setting.bots().size() + 1);
  }

  public int size() {
    return fingerprints.size();
  }

  /** The name of the case that a seed stands for. */
  public String nameAt(long seed) {
    return folder.caseAt(seed).name();
  }

  public String fingerprintAt(long seed) {
    return requireNonNull(fingerprints.get(nameAt(seed)));
  }

  /** A fingerprint of all the cases, in their order. */
  public String fingerprint() {
    return Hashes.of(fingerprints.values().toString());
  }

  /** The best score so far on each case that has one, by name. */
  public Map<String, Long> bestScores() {
    return Map.copyOf(best.scores());
  }

  /** The best score so far on a seed's case, which must have one. */
  public long bestAt(long seed) {
    return requireNonNull(best.scores().get(nameAt(seed)));
  }

  /** Counts the score of an answer that came in time towards the best scores. */
  public void scored(long seed, long score) {
    scorerWorks = true;
    best.offer(nameAt(seed), score);
  }

  /** Counts a result's score towards the best scores, unless the bot failed or was late. */
  public void add(MatchResult result) {
    PlayerResult player = result.players().get(0);
    scorerWorks |= player.failure().isEmpty();
    if (RelativeScores.isAccepted(player)) {
      scored(result.seed(), player.score());
    }
  }

  /** Brings the file of best scores up to date. */
  public void save() {
    best.save();
  }

  /**
   * A runner that plays on another and keeps the best scores. A case without a score is the bot's
   * failure only once the scorer has shown that it can print one. Until then such results are held
   * back, and if the first few are all of that kind, the run stops.
   */
  public MatchRunner watching(MatchRunner runner) {
    return (matches, listener) -> {
      Watch watch = new Watch(listener);
      runner.run(matches, watch);
      if (!scorerWorks && !watch.held.isEmpty()) {
        throw watch.refusal();
      }
    };
  }

  /** Treats a single match as a whole run, which checks the scorer and saves the best scores. */
  public MatchResult addOnly(Match match, MatchResult result) throws InterruptedException {
    watching((matches, listener) -> listener.finished(0, result))
        .run(List.of(match), (index, same) -> true);
    return result;
  }

  private final class Watch implements MatchRunner.Listener {
    final TreeMap<Integer, MatchResult> held = new TreeMap<>();
    private final BitSet finished = new BitSet();
    private final MatchRunner.Listener listener;

    Watch(MatchRunner.Listener listener) {
      this.listener = listener;
    }

    @Override
    public boolean finished(int index, MatchResult result) {
      String played = result.caseName().orElse("no case");
      if (!played.equals(nameAt(result.seed()))) {
        throw new ArenaException(
            "the files of %s changed during the run, or differ where it is played: seed %d was %s, not %s"
                .formatted(folder.path(), result.seed(), played, nameAt(result.seed())));
      }
      add(result);
      finished.set(index);
      scorerWorks |= failureOf(result).startsWith(Verdict.SCORED);
      if (!scorerWorks && failureOf(result).startsWith(Verdict.NO_SCORE)) {
        held.put(index, result);
      } else if (!listener.finished(index, result) || (scorerWorks && !release())) {
        held.clear();
        save();
        return false;
      }
      save();
      // Counted in the order of the matches, since a broken bot's come back first.
      if (held.headMap(finished.nextClearBit(0)).size() >= tries) {
        throw refusal();
      }
      return true;
    }

    private boolean release() {
      while (!held.isEmpty()) {
        var next = held.pollFirstEntry();
        if (!listener.finished(next.getKey(), next.getValue())) {
          return false;
        }
      }
      return true;
    }

    ArenaException refusal() {
      MatchResult first = held.firstEntry().getValue();
      return new ArenaException(
          "no score was printed in %s: on %s, %s %s"
              .formatted(
                  Text.count(held.size(), "run"),
                  nameAt(first.seed()),
                  first.players().get(0).bot(),
                  failureOf(first)));
    }
  }

  private static String failureOf(MatchResult result) {
    return result.players().get(0).failure().orElse("");
  }
}
