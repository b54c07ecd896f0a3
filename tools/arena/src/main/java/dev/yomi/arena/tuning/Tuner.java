package dev.yomi.arena.tuning;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableSortedMap;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchRunner;
import dev.yomi.arena.internal.bots.BotLookup;
import dev.yomi.arena.internal.check.GuardedOutput;
import dev.yomi.arena.internal.play.RunSettings;
import dev.yomi.arena.internal.referee.GameKind;
import dev.yomi.bot.Parameter;
import dev.yomi.game.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Searches the parameters of a built-in bot or a program for the best win rate or score, with SPSA,
 * and then compares its result with the starting values on seeds that it never tuned on. On cases
 * it cycles through them, and of 24 or more holds every fourth out for the comparison. A late
 * answer counts as a failure.
 *
 * <pre>{@code
 * Catalog catalog = Catalog.load();
 * Tuner tuner = Tuner.builder(catalog, "witchbrew", BotSpec.parse("beam:nodes=3000")).build();
 * TuningReport report = tuner.run(MatchRunner.local(catalog, 4));
 * }</pre>
 *
 * <p>With {@code nodes} budgets the result depends on the settings alone: not on the runner, and
 * not on whether the run was stopped and resumed.
 */
public final class Tuner {
  static final int GAMES_PER_CHECK_GAME = 5;

  private final Setup setup;
  private final boolean force;

  private Tuner(Setup setup, boolean force) {
    this.setup = setup;
    this.force = force;
  }

  /**
   * Starts to describe a run.
   *
   * @param game a game, as {@link Match#of} takes it
   * @param bot the parameters that it names are held fixed
   */
  public static Builder builder(Catalog catalog, String game, BotSpec bot) {
    return builder(catalog, GameSpec.parse(game), bot);
  }

  /** The same, for a game with options. */
  public static Builder builder(Catalog catalog, GameSpec game, BotSpec bot) {
    return new Builder(catalog, game, bot);
  }

  /** Tunes, as {@link #run(MatchRunner, Consumer)} does. */
  public TuningReport run(MatchRunner runner) {
    return run(runner, report -> {});
  }

  /**
   * Tunes, carrying on from the saved state if there is one. If the thread is interrupted, it keeps
   * the interrupt flag set and returns the values so far, without a check.
   *
   * @param progress is told where the run stands at the start and after each match
   * @throws ArenaException if the saved state is damaged or belongs to other settings or bots, if
   *     another run has the output file, or if every seed gives the same games
   */
  public TuningReport run(MatchRunner runner, Consumer<TuningReport> progress) {
    requireNonNull(runner, "runner");
    requireNonNull(progress, "progress");
    Path file = setup.settings().file();
    try (var output = file == null ? null : new OutputFile(new GuardedOutput(file, force), setup);
        var run = new TuningRun(setup, output, runner, progress)) {
      return run.run();
    }
  }

  /** The settings of a run. */
  public static final class Builder {
    private static final int DEFAULT_GAMES = 5000;
    private static final long DEFAULT_FIRST_SEED = 1_000_001;

    private RunSettings settings;
    private final BotSpec bot;
    private List<BotSpec> others = List.of();
    private Map<String, String> startingValues = Map.of();
    private List<String> only = List.of();
    private List<Parameter<?>> inCommand = List.of();
    private @Nullable Objective objective;
    private boolean force;

    private Builder(Catalog catalog, GameSpec game, BotSpec bot) {
      this.settings = RunSettings.of(catalog, game, DEFAULT_FIRST_SEED);
      this.bot = requireNonNull(bot, "bot");
    }

    /** The opponents or partners, who take turns. The default is the bot's starting values. */
    public Builder against(List<BotSpec> bots) {
      others = List.copyOf(bots);
      return this;
    }

    /** Values to start from in place of the defaults. Those that the bot names take precedence. */
    public Builder startingFrom(Map<String, String> values) {
      startingValues = ImmutableSortedMap.copyOf(values);
      return this;
    }

    /** Varies only these parameters. The default is every one that is not held fixed. */
    public Builder only(List<String> names) {
      only = List.copyOf(names);
      return this;
    }

    /** The parameters of a program. Each one's value replaces {@code {NAME}} in its command. */
    public Builder parameters(List<Parameter<?>> parameters) {
      inCommand = List.copyOf(parameters);
      return this;
    }

    /**
     * The default is the relative score on cases, the score in any other one-seat or cooperative
     * game, and otherwise wins.
     */
    public Builder objective(Objective goal) {
      objective = requireNonNull(goal, "goal");
      return this;
    }

    /** Matches in all, of which a fifth are the final check. The default is 5,000. */
    public Builder games(int count) {
      settings = settings.withGames(count);
      return this;
    }

    /** The default is 1,000,001, which leaves an arena's usual seeds fresh. */
    public Builder firstSeed(long seed) {
      settings = settings.withSeeds(settings.seeds().from(seed));
      return this;
    }

    /** The league of every match; the game's highest unless set. */
    public Builder league(int number) {
      settings = settings.withLeague(number);
      return this;
    }

    /** See {@link Match#withGraceMillis}. */
    public Builder graceMillis(int millis) {
      settings = settings.withGraceMillis(millis);
      return this;
    }

    /** The seats of an outside referee's game; 2 unless set. */
    public Builder seats(int count) {
      settings = settings.withSeats(count);
      return this;
    }

    /**
     * Writes the values to this file, and keeps the state of the run beside it, under the same name
     * plus {@code .state}, until the run has finished. Values that are there already are played in
     * the final check, and replaced only if beaten; see {@link TuningReport#file}.
     */
    public Builder outputFile(Path file) {
      settings = settings.withFile(requireNonNull(file, "file"));
      return this;
    }

    /** Whether the tuned values replace those in the output file even if they are no better. */
    public Builder force(boolean replace) {
      force = replace;
      return this;
    }

    /**
     * Checks the settings and every bot.
     *
     * @throws ArenaException naming what is wrong
     */
    public Tuner build() {
      TunedBot tuned = tunedBot();
      RunSettings fixed = settings.withLeagueSettled();
      Match setting =
          fixed.match(0, others.isEmpty() ? List.of(tuned.with(Map.of())) : filled(others, tuned));
      GameKind kind = settings.kind();
      int games = requireNonNullElse(settings.games(), DEFAULT_GAMES);
      int seatCount = settings.seatCount();
      checkObjective(seatCount);
      int checkSeeds = Math.max(2, games / GAMES_PER_CHECK_GAME / (2 * seatCount));
      int checkGames = 2 * seatCount * checkSeeds;
      if (games < checkGames + 2) {
        throw new ArenaException("games must be at least " + (checkGames + 2) + ", not " + games);
      }
      var setup =
          new Setup(
              fixed,
              setting,
              seatCount,
              kind.lowerIsBetter(),
              objective != null ? objective : usualObjective(seatCount),
              tuned,
              (games - checkGames) / 2,
              checkSeeds,
              null);
      setup.checkPlayable(Map.of());
      return new Tuner(setup, force);
    }

    private TunedBot tunedBot() {
      if (bot.isExternal()) {
        return TunedProgram.of(bot, inCommand, startingValues, only);
      }
      if (!inCommand.isEmpty()) {
        throw new ArenaException(
            "--param is for programs; " + bot.name() + " declares its own parameters");
      }
      return TunedBuiltIn.of(
          new BotLookup(settings.catalog(), settings.game()), bot, startingValues, only);
    }

    /** Other bots may name a program's parameters too, and keep their starting values. */
    private static List<BotSpec> filled(List<BotSpec> bots, TunedBot tuned) {
      Map<String, String> values = tuned instanceof TunedProgram ? tuned.values() : Map.of();
      return bots.stream().map(other -> TunedProgram.fill(other, values)).toList();
    }

    private void checkObjective(int count) {
      if (objective == Objective.RELATIVE && !settings.game().hasCases()) {
        throw new ArenaException("there are relative scores only on cases");
      }
      if (count == 1 && (!others.isEmpty() || objective == Objective.WINS)) {
        throw new ArenaException(
            settings.game().name() + " has one seat, so there is nobody to play against");
      }
    }

    private Objective usualObjective(int seatCount) {
      if (settings.game().hasCases()) {
        return Objective.RELATIVE;
      }
      boolean cooperative =
          settings.catalog().findGame(settings.game().name()).filter(this::hasRounds).isPresent();
      return seatCount == 1 || cooperative ? Objective.SCORE : Objective.WINS;
    }

    private boolean hasRounds(Game game) {
      int league = requireNonNullElse(settings.league(), game.leagues());
      return !game.newReferee(settings.seeds().first(), league).rounds().isEmpty();
    }
  }
}
