package dev.yomi.arena;

import static java.util.Objects.requireNonNull;

import dev.yomi.arena.internal.bots.Notes;
import dev.yomi.arena.internal.io.Require;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.play.RunSettings;
import dev.yomi.arena.internal.play.Schedule;
import dev.yomi.arena.internal.play.Seeds;
import dev.yomi.arena.internal.referee.cases.CaseFolder;
import dev.yomi.arena.internal.stats.SequentialTest;
import dev.yomi.arena.internal.store.CaseRun;
import dev.yomi.arena.internal.store.Ranking;
import dev.yomi.arena.internal.store.ResultFile;
import dev.yomi.arena.internal.store.Tally;
import dev.yomi.arena.internal.store.VersionCheck;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Many matches between bots, with seats rotated over shared seeds, and the statistics of them.
 *
 * <pre>{@code
 * Catalog catalog = Catalog.load();
 * List<BotSpec> bots = List.of(BotSpec.parse("beam:nodes=3000"), BotSpec.parse("bfs"));
 * ArenaReport report =
 *     Arena.builder(catalog, "witchbrew", bots).games(200).build().run(MatchRunner.local(catalog, 4));
 * }</pre>
 */
public final class Arena {
  private static final int DEFAULT_GAMES = 100;
  private static final long PROGRESS_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
  // A long run's report is slow to compute, so between two it plays this many times as long.
  private static final int PLAY_PER_REPORT = 20;

  private final RunSettings settings;
  private final Schedule schedule;
  private final int games;
  private final @Nullable Supplier<SequentialTest> sprt;

  private Arena(
      RunSettings settings, Schedule schedule, int games, @Nullable Supplier<SequentialTest> sprt) {
    this.settings = settings;
    this.schedule = schedule;
    this.games = games;
    this.sprt = sprt;
  }

  /**
   * Starts to describe a run. A bot that is named twice is told apart as {@code NAME#2}.
   *
   * @param game a game's name, {@code exec:COMMAND}, {@code sdk:CLASSPATH} or {@code cases:DIR}
   */
  public static Builder builder(Catalog catalog, String game, List<BotSpec> bots) {
    return builder(catalog, GameSpec.parse(game), bots);
  }

  /** The same, for a game with options. */
  public static Builder builder(Catalog catalog, GameSpec game, List<BotSpec> bots) {
    return new Builder(catalog, game, bots);
  }

  /** Plays the matches, as {@link #run(MatchRunner, Consumer)} does. */
  public ArenaReport run(MatchRunner runner) {
    return run(runner, report -> {});
  }

  /**
   * Plays the matches that the result file does not hold yet. It ends early once the seeds bring
   * only {@linkplain Ladder#repeatedGames() repeats}. If the thread is interrupted, it stops them,
   * keeps the interrupt flag set and returns what it has.
   *
   * @param progress is given the figures at the start, and then a few times a second
   * @throws ArenaException if the result file is damaged or belongs to other bots
   */
  public ArenaReport run(MatchRunner runner, Consumer<ArenaReport> progress) {
    requireNonNull(runner, "runner");
    requireNonNull(progress, "progress");
    boolean lowerIsBetter = settings.kind().lowerIsBetter();
    CaseRun cases = CaseRun.of(settings.catalog(), schedule.setting(), settings.file());
    MatchRunner watched = cases == null ? runner : cases.watching(runner);
    Tally tally = new Tally(schedule, lowerIsBetter, sprt == null ? null : sprt.get(), cases);
    Set<Integer> done = new HashSet<>();
    BiConsumer<MatchResult, Seeds> resume =
        (result, seeds) -> {
          int index = schedule.indexOf(result, seeds, games);
          if (index >= 0 && done.add(index)) {
            tally.add(index, result);
          }
        };
    boolean interrupted = false;
    try (ResultFile file =
        settings.file() == null
            ? null
            : new ResultFile(
                settings.file(),
                settings.catalog(),
                schedule.setting(),
                cases,
                settings.seeds(),
                resume)) {
      Runnable report = () -> progress.accept(report(tally, done.size(), false));
      if (cases != null) {
        cases.save();
      }
      noteNotKept(done.size());
      report.run();
      if (!tally.isConclusive()) {
        Remaining remaining = new Remaining(done, file == null ? settings.seeds() : file.seeds());
        interrupted = !play(watched, remaining, file, tally, report);
      }
    } catch (InterruptedException e) {
      interrupted = true;
      Thread.currentThread().interrupt();
    }
    tally.finish();
    return report(tally, done.size(), interrupted);
  }

  private ArenaReport report(Tally tally, int resumed, boolean interrupted) {
    Ranking ranking = tally.ranking();
    OptionalInt planned = games == Integer.MAX_VALUE ? OptionalInt.empty() : OptionalInt.of(games);
    return new ArenaReport(
        tally.games(),
        planned,
        resumed,
        interrupted,
        new Ladder(ranking),
        tally.pairings(),
        tally.seedScores(),
        tally.worstLosses(),
        tally.failures(),
        tally.sprt(ranking));
  }

  /** Returns false if a program changed, which ends the run before its games are counted. */
  private boolean play(
      MatchRunner runner,
      Remaining remaining,
      @Nullable ResultFile file,
      Tally tally,
      Runnable report)
      throws InterruptedException {
    Match setting = schedule.setting();
    VersionCheck unsaved =
        file == null
            ? VersionCheck.ofUnsavedRun(settings.catalog(), setting, setting.bots())
            : null;
    AtomicBoolean unchanged = new AtomicBoolean(true);
    long[] nextReport = {System.nanoTime() + PROGRESS_NANOS};
    runner.run(
        remaining,
        (position, result) -> {
          Optional<String> change =
              unsaved == null ? Optional.empty() : unsaved.changeAfter(result);
          if (change.isPresent()) {
            Notes.send(settings.catalog(), change.get() + "; the report has the games before that");
            unchanged.set(false);
            return false;
          }
          if (file != null) {
            file.append(result);
          }
          tally.add(remaining.scheduleIndex(position), result);
          long now = System.nanoTime();
          if (now - nextReport[0] > 0) {
            report.run();
            long took = System.nanoTime() - now;
            nextReport[0] = now + Math.max(PROGRESS_NANOS, PLAY_PER_REPORT * took);
          }
          return !tally.isConclusive();
        });
    return unchanged.get();
  }

  private void noteNotKept(int resumed) {
    // A folder that is there already is taken to hold what those games left.
    if (resumed > 0 && settings.game().keepFolder().filter(Files::notExists).isPresent()) {
      Notes.send(
          settings.catalog(),
          "--keep adds nothing for the %s already in %s; to play all again, name another file"
              .formatted(Text.count(resumed, "game"), settings.file()));
    }
  }

  /** The matches still to play, made on demand. */
  private final class Remaining extends AbstractList<Match> {
    // For each finished match in order, how many unplayed ones come before it.
    private final double[] unplayedBefore;
    private final Seeds seeds;

    Remaining(Set<Integer> done, Seeds seeds) {
      this.seeds = seeds;
      int[] finished = done.stream().mapToInt(Integer::intValue).sorted().toArray();
      unplayedBefore =
          IntStream.range(0, finished.length).mapToDouble(i -> finished[i] - i).toArray();
    }

    /** The place in the whole schedule of the unplayed match at this position. */
    int scheduleIndex(int position) {
      // The key is never found, so the search tells how many finished matches come before it.
      int finishedBefore = -Arrays.binarySearch(unplayedBefore, position + 0.5) - 1;
      return position + finishedBefore;
    }

    @Override
    public Match get(int position) {
      return schedule.match(scheduleIndex(Objects.checkIndex(position, size())), seeds);
    }

    @Override
    public int size() {
      return games - unplayedBefore.length;
    }
  }

  /** The settings of a run. */
  public static final class Builder {
    private RunSettings settings;
    private final List<BotSpec> bots;
    private @Nullable Supplier<SequentialTest> sprt;
    private boolean gauntlet;

    private Builder(Catalog catalog, GameSpec game, List<BotSpec> bots) {
      this.settings = RunSettings.of(catalog, game, 1);
      this.bots = List.copyOf(bots);
    }

    /**
     * Matches in all. The default is 100, rounded up to whole rounds; under an SPRT, no limit. On
     * cases, each bot plays each once.
     */
    public Builder games(int count) {
      settings = settings.withGames(Require.positive("games", count));
      return this;
    }

    /** The seed from which all the run's seeds follow. The default is 1, or 0 on cases. */
    public Builder firstSeed(long seed) {
      settings = settings.withSeeds(settings.seeds().from(seed));
      return this;
    }

    /** The league. The default is the game's highest. */
    public Builder league(int number) {
      settings = settings.withLeague(number);
      return this;
    }

    /** How long past the judge's limit an answer is still accepted. The default is 1,000 ms. */
    public Builder graceMillis(int millis) {
      settings = settings.withGraceMillis(millis);
      return this;
    }

    /** Plays only the tables at which the first bot sits. With one seat, every bot still plays. */
    public Builder gauntlet() {
      gauntlet = true;
      return this;
    }

    /** The table size. The default is the game's usual one, or 2 under a forked referee. */
    public Builder seats(int count) {
      settings = settings.withSeats(Require.positive("seats", count));
      return this;
    }

    /** Stops as soon as a test decides between two Elo leads of the first bot over the second. */
    public Builder sprt(double elo0, double elo1) {
      SequentialTest.checkBounds(elo0, elo1);
      sprt = () -> new SequentialTest(elo0, elo1);
      return this;
    }

    /** Appends each finished match to this file, and resumes from those that it holds. */
    public Builder resultFile(Path file) {
      settings = settings.withFile(requireNonNull(file, "file"));
      return this;
    }

    /**
     * Checks the settings and every bot.
     *
     * @throws ArenaException naming what is wrong
     */
    public Arena build() {
      if (bots.isEmpty()) {
        throw new ArenaException("an arena needs at least one bot");
      }
      if (sprt != null && bots.size() != 2) {
        throw new ArenaException(
            "an SPRT compares two bots, not " + bots.size() + "; to rank more, leave it out");
      }
      RunSettings fixed = settings.withLeagueSettled();
      Schedule schedule = new Schedule(fixed, distinctlyLabelled(), gauntlet);
      int perRound = schedule.matchesPerRound();
      MatchPlayer player = MatchPlayer.of(fixed.catalog());
      for (int index = 0; index < perRound; index++) {
        player.check(schedule.match(index, fixed.seeds()));
      }
      int usualGames =
          sprt != null ? Integer.MAX_VALUE : (DEFAULT_GAMES + perRound - 1) / perRound * perRound;
      if (fixed.game().hasCases()) {
        usualGames = CaseFolder.of(fixed.game()).files().size() * perRound;
      }
      return new Arena(
          fixed, schedule, Objects.requireNonNullElse(fixed.games(), usualGames), sprt);
    }

    private List<BotSpec> distinctlyLabelled() {
      Set<String> taken = new HashSet<>();
      List<BotSpec> labelled = new ArrayList<>();
      for (BotSpec bot : bots) {
        String label = bot.label();
        for (int copy = 2; !taken.add(label); copy++) {
          label = bot.label() + "#" + copy;
        }
        labelled.add(bot.withLabel(label));
      }
      return labelled;
    }
  }
}
