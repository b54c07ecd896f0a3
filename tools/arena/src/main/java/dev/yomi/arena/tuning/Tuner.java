package dev.yomi.arena.tuning;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.Judging;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchPlayer;
import dev.yomi.arena.MatchRunner;
import dev.yomi.arena.internal.run.GameKind;
import dev.yomi.arena.internal.run.RunSettings;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Searches a built-in bot's parameters for the best win rate or mean score, with SPSA, and then
 * compares its result with the starting values on seeds that it never tuned on.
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
  private final Setup setup;

  private Tuner(Setup setup) {
    this.setup = setup;
  }

  /**
   * Starts to describe a run.
   *
   * @param game a game's name, or {@code exec:} and the command of an outside referee
   * @param bot the parameters that it names are held fixed
   */
  public static Builder builder(Catalog catalog, String game, BotSpec bot) {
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
   * @throws ArenaException if the saved state is damaged or belongs to other settings or bots
   */
  public TuningReport run(MatchRunner runner, Consumer<TuningReport> progress) {
    requireNonNull(runner, "runner");
    requireNonNull(progress, "progress");
    try (var run = new TuningRun(setup, runner, progress)) {
      return run.run();
    }
  }

  /** The settings of a run. */
  public static final class Builder {
    private static final Set<String> BUDGETS =
        Set.of(Parameters.MS.name(), Parameters.NODES.name());
    private static final int GAMES_PER_CHECK_GAME = 5;
    private static final int DEFAULT_GAMES = 5000;
    private static final long DEFAULT_FIRST_SEED = 1_000_001;

    private final RunSettings settings;
    private final BotSpec bot;
    private List<BotSpec> others = List.of();
    private Map<String, String> startingValues = Map.of();
    private List<String> only = List.of();
    private @Nullable Objective objective;

    private Builder(Catalog catalog, String game, BotSpec bot) {
      this.settings = new RunSettings(catalog, game, DEFAULT_FIRST_SEED);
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

    /** The default is the score in a one-seat or cooperative game, and otherwise wins. */
    public Builder objective(Objective goal) {
      objective = requireNonNull(goal, "goal");
      return this;
    }

    /** Matches in all, of which a fifth are the final check. The default is 5,000. */
    public Builder games(int count) {
      settings.games = count;
      return this;
    }

    /** The default is 1,000,001, which leaves an arena's usual seeds fresh. The rest count up. */
    public Builder firstSeed(long seed) {
      settings.firstSeed = seed;
      return this;
    }

    /** The league of every match; 4 unless set. */
    public Builder league(int number) {
      settings.league = number;
      return this;
    }

    /** See {@link Match#withGraceMillis}. */
    public Builder graceMillis(int millis) {
      settings.graceMillis = millis;
      return this;
    }

    /** The seats of an outside referee's game; 2 unless set. */
    public Builder seats(int count) {
      settings.seats = count;
      return this;
    }

    /**
     * Writes the values to this file, and keeps the state of the run beside it, under the same name
     * plus {@code .state}, until the run has finished.
     */
    public Builder outputFile(Path file) {
      settings.file = requireNonNull(file, "file");
      return this;
    }

    /**
     * How a game that is not built in is judged. The default is {@link Judging#standard()}.
     *
     * @since 0.2.0
     */
    public Builder judging(Judging judging) {
      settings.judging = requireNonNull(judging, "judging");
      return this;
    }

    /**
     * Checks the settings and every bot.
     *
     * @throws ArenaException naming what is wrong
     */
    public Tuner build() {
      List<Parameter<?>> declared = settings.catalog.factory(settings.game, bot).parameters();
      BotSpec start = bot.withParameters(startingValues).withParameters(bot.parameters());
      Match setting = settings.match(0, others.isEmpty() ? List.of(start) : others);
      GameKind kind = settings.kind();
      int games = requireNonNullElse(settings.games, DEFAULT_GAMES);
      int seatCount = settings.seatCount();
      checkSeats(seatCount);
      int checkSeeds = Math.max(2, games / GAMES_PER_CHECK_GAME / (2 * seatCount));
      int checkGames = 2 * seatCount * checkSeeds;
      if (games < checkGames + 2) {
        throw new ArenaException("games must be at least " + (checkGames + 2) + ", not " + games);
      }
      var setup =
          new Setup(
              settings.copy(),
              setting,
              seatCount,
              kind.lowerIsBetter(setting),
              objective != null ? objective : usualObjective(kind.rules(), seatCount),
              start,
              storedValues(start, declared),
              axes(declared),
              (games - checkGames) / 2,
              checkSeeds);
      MatchPlayer player = MatchPlayer.of(settings.catalog);
      for (int lineUp = 0; lineUp < setting.bots().size(); lineUp++) {
        player.check(setup.match(setup.tuningGames() + 2 * seatCount * lineUp, Map.of()));
      }
      return new Tuner(setup);
    }

    private void checkSeats(int count) {
      if (count == 1 && (!others.isEmpty() || objective == Objective.WINS)) {
        throw new ArenaException(
            settings.game + " has one seat, so there is nobody to play against");
      }
    }

    private Objective usualObjective(Optional<Game> rules, int seatCount) {
      boolean cooperative =
          rules.isPresent()
              && !rules.get().newReferee(settings.firstSeed, settings.league).rounds().isEmpty();
      return seatCount == 1 || cooperative ? Objective.SCORE : Objective.WINS;
    }

    private Map<String, String> storedValues(BotSpec start, List<Parameter<?>> declared) {
      Parameters values = settings.catalog.parameters(settings.game, start);
      List<String> own = declared.stream().map(Parameter::name).toList();
      return values.declared().stream()
          .filter(each -> own.contains(each.name()) || start.parameters().containsKey(each.name()))
          .filter(each -> !BUDGETS.contains(each.name()))
          .collect(
              ImmutableMap.toImmutableMap(Parameter::name, each -> Axis.textOf(values.get(each))));
    }

    private List<Axis> axes(List<Parameter<?>> declared) {
      Set<String> retired =
          settings.catalog.factory(settings.game, bot).retiredParameters().keySet();
      // The catalog notes a retired name when a bot is given it.
      only.stream()
          .filter(retired::contains)
          .forEach(
              name ->
                  settings.catalog.parameters(settings.game, bot.withParameters(Map.of(name, ""))));
      List<String> wanted = only.stream().filter(name -> !retired.contains(name)).toList();
      if (wanted.isEmpty() && !only.isEmpty()) {
        throw new ArenaException("cannot tune " + String.join(", ", only) + ": retired");
      }
      for (Parameter<?> each : declared) {
        if (each.type() == String.class && only.contains(each.name())) {
          throw new ArenaException(
              "cannot tune " + each.name() + ", a choice of words; compare its values in an arena");
        }
      }
      List<Parameter<?>> free =
          declared.stream()
              .filter(each -> !bot.parameters().containsKey(each.name()) && each.min() < each.max())
              .toList();
      if (free.isEmpty()) {
        throw new ArenaException(
            declared.stream().allMatch(each -> each.type() == String.class)
                ? bot.name()
                    + " declares no parameters that are numbers or switches, so there is nothing to tune"
                : "every parameter of " + bot + " is held fixed; give starting values to --start");
      }
      List<String> names = free.stream().map(Parameter::name).toList();
      for (String name : wanted) {
        if (!names.contains(name)) {
          throw new ArenaException(
              "cannot tune \"" + name + "\"; free parameters: " + String.join(", ", names));
        }
      }
      return free.stream()
          .filter(each -> only.isEmpty() || only.contains(each.name()))
          .map(Axis::new)
          .toList();
    }
  }
}
