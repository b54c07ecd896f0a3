package dev.yomi.arena;

import static java.util.Objects.requireNonNull;

import dev.yomi.arena.internal.io.Require;
import dev.yomi.learn.internal.NamedFiles;
import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which game is played and how it is judged, as the command line describes it. Each kind has only
 * the options that apply to it. Immutable, and serializable, which is why paths are {@link File}s.
 *
 * <pre>{@code
 * GameSpec cases = GameSpec.Cases.of("in").withScorer("./vis {in} {out}").withLowerIsBetter();
 * Arena arena = Arena.builder(catalog, cases, bots).build();
 * }</pre>
 */
public sealed interface GameSpec extends Serializable {
  /**
   * Parses a game's name, {@code exec:COMMAND}, {@code sdk:CLASSPATH} or {@code cases:DIR}. What it
   * names is checked later, by {@link MatchPlayer#check}.
   */
  static GameSpec parse(String name) {
    String prefix = name.substring(0, name.indexOf(':') + 1);
    String rest = name.substring(prefix.length());
    return switch (prefix) {
      case Forked.PREFIX -> Forked.of(rest);
      case Sdk.PREFIX -> Sdk.of(rest);
      case Cases.PREFIX -> Cases.of(rest);
      default -> new BuiltIn(name);
    };
  }

  /** The text that {@link #parse} reads, without options. Results are stored under it. */
  String name();

  /** The same game, but the lowest score wins. A built-in game refuses this. */
  GameSpec withLowerIsBetter();

  /** The same game, keeping each match's files in this folder. A built-in game refuses this. */
  GameSpec withKeepFolder(Path folder);

  /**
   * This game with an option of the command line that only its kind has, such as {@code --scorer}.
   *
   * @throws ArenaException if this kind of game has no such option
   * @hidden
   */
  default GameSpec withOption(String flag, String value) {
    requireNonNull(value, "value");
    boolean isOfSdk = flag.equals("--tests") || flag.equals("--game-param");
    throw new ArenaException(flag + " is for " + (isOfSdk ? "sdk: games" : "cases:DIR"));
  }

  /**
   * The command-line options that score a match in the same way again, and write no files.
   *
   * @hidden
   */
  default List<String> scoringOptions() {
    return minimize() ? List.of("--minimize") : List.of();
  }

  /** Whether {@link #name} is that of a game in a {@link Catalog}. */
  default boolean isBuiltIn() {
    return false;
  }

  /**
   * Whether the referee is told the league. Only then do reports name it.
   *
   * @hidden
   */
  default boolean usesLeague() {
    return true;
  }

  /** Whether the user asked for the lowest score to win. A built-in game decides that itself. */
  default boolean minimize() {
    return false;
  }

  /**
   * Where outputs or referees' logs are kept, or null. It need not exist yet.
   *
   * @hidden
   */
  default @Nullable File keep() {
    return null;
  }

  /** The same folder, as a path. */
  default Optional<Path> keepFolder() {
    return Optional.ofNullable(keep()).map(File::toPath);
  }

  /**
   * The commands of the programs that judge a match, in which placeholders are still unfilled.
   *
   * @hidden
   */
  default List<String> commands() {
    return List.of();
  }

  /** The folder of input files, if each seed stands for one of them. */
  default Optional<String> caseFolder() {
    return Optional.empty();
  }

  /** Whether there is a {@link #caseFolder}, so that bots are ranked by relative score. */
  default boolean hasCases() {
    return caseFolder().isPresent();
  }

  /** The limit on the time of a whole match, if the user has set one. */
  default OptionalInt timeLimitMillis() {
    return OptionalInt.empty();
  }

  /** The file of the best score on each case, if there is one. */
  default Optional<Path> bestFile() {
    return Optional.empty();
  }

  /** An absolute path, since a worker of a cluster has a working folder of its own. */
  private static File absolute(Path folder) {
    return folder.toAbsolutePath().toFile();
  }

  /** A game in the catalog, whose referee is a Java class. It has no options. */
  record BuiltIn(String name) implements GameSpec {
    /** Takes any name, since only a catalog knows its games. */
    public BuiltIn {
      requireNonNull(name, "name");
    }

    @Override
    public GameSpec withLowerIsBetter() {
      throw new ArenaException(
          "--minimize does not apply to " + name + ", where the highest score wins");
    }

    @Override
    public GameSpec withKeepFolder(Path folder) {
      requireNonNull(folder, "folder");
      throw new ArenaException(
          "--keep is for cases and outside referees; keep a match of %s with play --record"
              .formatted(name));
    }

    @Override
    public boolean isBuiltIn() {
      return true;
    }
  }

  /** {@code exec:COMMAND}: a referee program that starts the bots and prints their scores. */
  record Forked(String command, boolean minimize, @Nullable File keep) implements GameSpec {
    /** Stands for the league in the command. */
    public static final String LEAGUE = "{league}";

    private static final String PREFIX = "exec:";

    /** The command is checked when a match is. */
    public Forked {
      requireNonNull(command, "command");
    }

    /** The highest score wins, and nothing is kept. */
    public static Forked of(String command) {
      return new Forked(command, false, null);
    }

    @Override
    public Forked withLowerIsBetter() {
      return new Forked(command, true, keep);
    }

    /** The same, keeping the referee's log of each match in this folder. */
    @Override
    public Forked withKeepFolder(Path folder) {
      return new Forked(command, minimize, absolute(folder));
    }

    @Override
    public String name() {
      return PREFIX + command;
    }

    @Override
    public boolean usesLeague() {
      return command.contains(LEAGUE);
    }

    @Override
    public List<String> commands() {
      return List.of(command.strip());
    }
  }

  /**
   * {@code sdk:CLASSPATH}: a game built on CodinGame's engine, as it is published. Its repository's
   * folder may stand for the class path.
   *
   * @param parameters each as {@code NAME=VALUE}
   * @param tests the folder of a solo game's test cases
   */
  record Sdk(
      String classPath,
      boolean minimize,
      @Nullable File keep,
      List<String> parameters,
      @Nullable String tests)
      implements GameSpec {
    /** What marks a name as one of these. */
    public static final String PREFIX = "sdk:";

    /** The class path is checked when a match is. */
    public Sdk {
      requireNonNull(classPath, "classPath");
      parameters = List.copyOf(parameters);
    }

    /** The highest score wins, and nothing is kept. */
    public static Sdk of(String classPath) {
      return new Sdk(classPath, false, null, List.of(), null);
    }

    @Override
    public Sdk withLowerIsBetter() {
      return new Sdk(classPath, true, keep, parameters, tests);
    }

    /** The same, keeping the log and the recording of each match in this folder. */
    @Override
    public Sdk withKeepFolder(Path folder) {
      return new Sdk(classPath, minimize, absolute(folder), parameters, tests);
    }

    /** Takes {@code --game-param} and {@code --tests}. */
    @Override
    public GameSpec withOption(String flag, String value) {
      requireNonNull(value, "value");
      if (flag.equals("--tests")) {
        return new Sdk(classPath, minimize, keep, parameters, value);
      } else if (!flag.equals("--game-param")) {
        return GameSpec.super.withOption(flag, value);
      } else if (!value.matches("(?!seed=)[\\w.-]+=.*")) {
        throw new ArenaException(
            "--game-param takes NAME=VALUE, other than the seed, not \"" + value + "\"");
      }
      return new Sdk(
          classPath,
          minimize,
          keep,
          Stream.concat(parameters.stream(), Stream.of(value)).toList(),
          tests);
    }

    @Override
    public List<String> scoringOptions() {
      List<String> words = new ArrayList<>(GameSpec.super.scoringOptions());
      parameters.forEach(parameter -> words.addAll(List.of("--game-param", parameter)));
      caseFolder().ifPresent(folder -> words.addAll(List.of("--tests", folder)));
      return words;
    }

    @Override
    public Optional<String> caseFolder() {
      return Optional.ofNullable(tests).map(NamedFiles::expandHome);
    }

    @Override
    public boolean usesLeague() {
      return tests == null;
    }

    @Override
    public String name() {
      return PREFIX + classPath;
    }
  }

  /**
   * {@code cases:DIR}: a one-player problem with an input file for each match. It is scored by a
   * built-in referee, or else by a scorer, a tester or both.
   *
   * @param limitMillis 0 for none
   */
  record Cases(
      String path,
      @Nullable String scorer,
      @Nullable String tester,
      @Nullable String referee,
      int limitMillis,
      boolean minimize,
      @Nullable File keep,
      @Nullable File best)
      implements GameSpec {
    private static final String PREFIX = "cases:";

    /** Refuses a referee together with a scorer or a tester. */
    public Cases {
      requireNonNull(path, "path");
      if (referee != null && (scorer != null || tester != null)) {
        throw new ArenaException("give --referee, or else --scorer or --tester, but not both");
      }
    }

    /** The cases in a folder, or in one file. They cannot be played until something scores them. */
    public static Cases of(String path) {
      return new Cases(path, null, null, null, 0, false, null, null);
    }

    /**
     * The same, with a program that prints {@code Score = N} after the bot has run. In its command
     * {@code {in}} stands for the case's file, and {@code {out}} for the bot's output.
     */
    public Cases withScorer(String command) {
      requireNonNull(command, "command");
      return new Cases(path, command, tester, referee, limitMillis, minimize, keep, best);
    }

    /**
     * The same, with a program that reads a case on its stdin, runs {@code {bot}} and prints {@code
     * Score = N}. If there is a scorer too, that scores what the tester wrote to stdout.
     */
    public Cases withTester(String command) {
      requireNonNull(command, "command");
      return new Cases(path, scorer, command, referee, limitMillis, minimize, keep, best);
    }

    /** The same, {@linkplain dev.yomi.game.Game#newCaseReferee refereed} by a built-in game. */
    public Cases withReferee(String game) {
      requireNonNull(game, "game");
      return new Cases(path, scorer, tester, game, limitMillis, minimize, keep, best);
    }

    /** The same, with a case's time limit. The default is that of the referee's game, or 60 s. */
    public Cases withTimeLimitMillis(int millis) {
      int limit = Require.positive("the time limit", millis);
      return new Cases(path, scorer, tester, referee, limit, minimize, keep, best);
    }

    @Override
    public Cases withLowerIsBetter() {
      return new Cases(path, scorer, tester, referee, limitMillis, true, keep, best);
    }

    /** The same, keeping each bot's best output for each case under this folder. */
    @Override
    public Cases withKeepFolder(Path folder) {
      return new Cases(
          path, scorer, tester, referee, limitMillis, minimize, absolute(folder), best);
    }

    /** The same, with a file of each case's best score, which arenas and tuners read and update. */
    public Cases withBestFile(Path file) {
      return new Cases(path, scorer, tester, referee, limitMillis, minimize, keep, file.toFile());
    }

    @Override
    public GameSpec withOption(String flag, String value) {
      requireNonNull(value, "value");
      return switch (flag) {
        case "--scorer" -> withScorer(value);
        case "--tester" -> withTester(value);
        case "--referee" -> withReferee(value);
        case "--time-limit" -> withTimeLimitMillis(Integer.parseInt(value));
        case "--best" -> withBestFile(Path.of(value));
        default -> throw new ArenaException(flag + " does not apply to " + name());
      };
    }

    @Override
    public String name() {
      return PREFIX + path;
    }

    @Override
    public boolean usesLeague() {
      return false;
    }

    @Override
    public List<String> scoringOptions() {
      List<String> words = new ArrayList<>();
      Optional.ofNullable(scorer).ifPresent(text -> words.addAll(List.of("--scorer", text)));
      Optional.ofNullable(tester).ifPresent(text -> words.addAll(List.of("--tester", text)));
      Optional.ofNullable(referee).ifPresent(text -> words.addAll(List.of("--referee", text)));
      timeLimitMillis().ifPresent(millis -> words.addAll(List.of("--time-limit", "" + millis)));
      words.addAll(GameSpec.super.scoringOptions());
      return words;
    }

    @Override
    public List<String> commands() {
      return Stream.of(scorer, tester).filter(Objects::nonNull).toList();
    }

    @Override
    public OptionalInt timeLimitMillis() {
      return limitMillis == 0 ? OptionalInt.empty() : OptionalInt.of(limitMillis);
    }

    @Override
    public Optional<Path> bestFile() {
      return Optional.ofNullable(best).map(File::toPath);
    }

    @Override
    public Optional<String> caseFolder() {
      return Optional.of(NamedFiles.expandHome(path.strip()));
    }
  }
}
