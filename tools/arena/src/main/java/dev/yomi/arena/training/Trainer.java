package dev.yomi.arena.training;

import static java.util.Objects.requireNonNull;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.internal.check.Conclusion;
import dev.yomi.arena.internal.check.GuardedOutput;
import dev.yomi.arena.internal.io.UserFiles;
import dev.yomi.learn.Learner;
import dev.yomi.learn.SelfPlay;
import dev.yomi.learn.Training;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Trains the network of a built-in {@link Learner} by self-play, and then plays the new weights
 * against the old ones under the game's referee. The run is saved to {@code OUTPUT.state} as it
 * goes, and resumes from there.
 *
 * <pre>{@code
 * TrainingReport report =
 *     Trainer.of(catalog, game, bot, Path.of("weights.bin")).games(10_000).run(listener);
 * }</pre>
 */
public final class Trainer {
  private static final Duration DEFAULT_TIME = Duration.ofMinutes(5);
  private static final Duration NO_TIME_LIMIT = Duration.ofNanos(Long.MAX_VALUE);
  private static final long NO_GAME_LIMIT = Long.MAX_VALUE;
  private static final int MAX_CHECK_GAMES = 1_000_000;

  // A shorter run than both of these is only a trial of the set-up, and is not expected to gain.
  private static final int TRIAL_GAMES = 4 * Training.ROUND;
  private static final Duration TRIAL_TIME = Duration.ofSeconds(10);

  private final Catalog catalog;
  private final String game;
  private final BotSpec bot;
  private final Path out;
  private @Nullable Duration time;
  private long games = NO_GAME_LIMIT;
  private long seed = 1;
  private int threads = Runtime.getRuntime().availableProcessors();
  private @Nullable BotSpec baseline;
  private int checkGames = 200;
  private @Nullable Path samples;
  private @Nullable Path page;
  private boolean force;
  private UnaryOperator<String> quote = UnaryOperator.identity();

  /** Hears how a run is going, on the thread that runs it. */
  public interface Listener {
    /** A line for the log, such as the error and the strength so far. */
    void log(String line);

    /**
     * Called about once a second.
     *
     * @param done games or seconds, whichever is nearer to its limit
     * @param total that limit
     * @param strength the latest win rate or mean score; empty before the first estimate
     */
    default void progress(long done, long total, String strength) {}
  }

  private Trainer(Catalog catalog, String game, BotSpec bot, Path out) {
    this.catalog = requireNonNull(catalog, "catalog");
    this.game = requireNonNull(game, "game");
    this.bot = requireNonNull(bot, "bot");
    this.out = requireNonNull(out, "out");
  }

  /**
   * Starts to describe a run. The bot's parameters apply to the checks, at {@code ms=1} by default.
   *
   * @param out takes the weights. Earlier weights in it are replaced only by ones shown better
   */
  public static Trainer of(Catalog catalog, String game, BotSpec bot, Path out) {
    return new Trainer(catalog, game, bot, out);
  }

  /** Training time, earlier runs included. The default is 5, or no limit if games are set. */
  public Trainer minutes(double minutes) {
    require(minutes > 0 && Double.isFinite(minutes), "--minutes must be above 0");
    time = Duration.ofNanos((long) (minutes * 60e9));
    return this;
  }

  /** Games of self-play, earlier runs included. */
  public Trainer games(long count) {
    require(count > 0, "--games must be at least 1");
    games = count;
    return this;
  }

  /** Decides the first weights and every game. The default is 1. */
  public Trainer seed(long newSeed) {
    seed = newSeed;
    return this;
  }

  /** The default is one for each core. */
  public Trainer threads(int count) {
    require(count > 0, "--threads must be at least 1");
    threads = count;
    return this;
  }

  /** The opponent or partner in checks. The default is the game's other bot of top priority. */
  public Trainer against(BotSpec other) {
    baseline = requireNonNull(other, "other");
    return this;
  }

  /** Matches of the final check. The default is 200; with 0, no match is played. */
  public Trainer checkGames(int count) {
    require(count >= 0 && count <= MAX_CHECK_GAMES, "--check must be 0 to " + MAX_CHECK_GAMES);
    checkGames = count;
    return this;
  }

  /** Also writes the latest positions and their values to this file. */
  public Trainer samplesFile(Path file) {
    samples = requireNonNull(file, "file");
    return this;
  }

  /** Also draws the run as a web page in this file. */
  public Trainer pageFile(Path file) {
    page = requireNonNull(file, "file");
    return this;
  }

  /** Whether the new weights replace those in the output even if they are no better. */
  public Trainer force(boolean replace) {
    force = replace;
    return this;
  }

  /** How the report makes a bot's description one word for the user's shell. By default, as is. */
  public Trainer quoting(UnaryOperator<String> shellQuote) {
    quote = requireNonNull(shellQuote, "shellQuote");
    return this;
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new ArenaException(message);
    }
  }

  /**
   * Trains, checks and stores the weights. If the thread is interrupted, it saves the run and
   * returns an unfinished report.
   *
   * @throws ArenaException if the bot cannot be trained, or the saved state does not fit this run
   * @throws IOException if a temporary copy of the weights cannot be written
   */
  public TrainingReport run(Listener listener) throws IOException {
    requireNonNull(listener, "listener");
    if (!(catalog.factory(game, bot) instanceof Learner learner)) {
      throw new ArenaException(
          bot.name() + " has no network to train: its factory must implement Learner");
    }
    SelfPlay selfPlay = learner.selfPlay();
    require(
        samples == null || !selfPlay.isTable(),
        "--samples: an n-tuple network is trained without keeping any");
    Training training;
    try {
      training = selfPlay.start(seed);
    } catch (IllegalArgumentException e) {
      throw new ArenaException(bot.name() + " cannot be trained: " + e.getMessage(), e);
    }
    Duration limit = time != null ? time : games == NO_GAME_LIMIT ? DEFAULT_TIME : NO_TIME_LIMIT;
    try (var output = new GuardedOutput(out, force);
        var check = new StrengthCheck(catalog, learner, bot, baseline, threads)) {
      check.prepare(selfPlay.hasOpponents(), training.network());
      var run = new TrainingRun(training, games, output, listener);
      run.resume();
      run.train(limit, threads, checkGames > 0 && check.canPlay() ? check : null);
      writeSamples(training);
      TrainingReport report = conclude(training, run, check, output, listener);
      if (page != null && !Thread.currentThread().isInterrupted()) {
        TrainingPage.write(game + " " + bot.name(), run.curves(), report.toText(), page);
      }
      return report;
    }
  }

  private TrainingReport conclude(
      Training training,
      TrainingRun run,
      StrengthCheck check,
      GuardedOutput output,
      Listener listener)
      throws IOException {
    // The last good weights of a run that diverged may be dead too.
    if (training.divergence().isPresent() && training.findSilence().isEmpty()) {
      return TrainingReport.diverged(training, check, out, run.hasWritten());
    }
    Optional<String> failure =
        Thread.currentThread().isInterrupted() ? Optional.empty() : findFailure(training);
    if (failure.isPresent()) {
      output.deleteDraft();
      return TrainingReport.failed(training, check, out, failure.get());
    }
    training.meanMoves().ifPresent(check::fitTo);
    if (checkGames > 0 && check.canPlay() && !Thread.currentThread().isInterrupted()) {
      listener.log("The final check plays " + checkGames + " matches with each version");
    }
    return checkAndStore(training, check, output);
  }

  private Optional<String> findFailure(Training training) {
    boolean isTrial = training.games() < TRIAL_GAMES && training.time().compareTo(TRIAL_TIME) < 0;
    boolean plays = checkGames > 0 && !isTrial;
    return training
        .findSilence()
        .map(cause -> cause + "; try a lower learning rate")
        .or(
            () ->
                (plays ? training.findWeakness() : Optional.<String>empty())
                    .map(
                        cause ->
                            cause
                                + "; train for longer, or give it better features, from the side of the player to move"));
  }

  private void writeSamples(Training training) {
    Path file = samples;
    if (file != null && !Thread.currentThread().isInterrupted()) {
      UserFiles.run("write", file, () -> training.writeSamples(file));
    }
  }

  private TrainingReport checkAndStore(Training training, StrengthCheck check, GuardedOutput output)
      throws IOException {
    Conclusion conclusion = null;
    Path file = null;
    try {
      if (!Thread.currentThread().isInterrupted()) {
        check.setResult(training.network());
        if (checkGames > 0 && check.canPlay()) {
          conclusion = check.compare(checkGames, output.isProtected() ? out : null);
        }
        boolean beatsStored =
            conclusion != null && conclusion.beatsStored() && check.isCompared(out);
        file = output.finish(training.network()::write, check::isResult, beatsStored);
      }
    } catch (InterruptedException e) {
      // The run is saved, and the report says that it was stopped.
    }
    return TrainingReport.of(training, check, out, file, conclusion, quote);
  }
}
