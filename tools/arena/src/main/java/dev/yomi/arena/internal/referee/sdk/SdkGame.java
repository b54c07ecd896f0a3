package dev.yomi.arena.internal.referee.sdk;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.bots.Fingerprint;
import dev.yomi.arena.internal.bots.ProgramFingerprints;
import dev.yomi.arena.internal.io.Json;
import dev.yomi.arena.internal.process.CappedLog;
import dev.yomi.arena.internal.process.Platform;
import dev.yomi.arena.internal.referee.GameKind;
import dev.yomi.arena.internal.referee.KeptFiles;
import dev.yomi.arena.internal.referee.Leagues;
import dev.yomi.arena.internal.referee.MatchContext;
import dev.yomi.arena.internal.referee.MatchLog;
import dev.yomi.arena.internal.referee.RefereeProcess;
import dev.yomi.arena.internal.referee.cases.CaseFile;
import dev.yomi.arena.internal.referee.cases.CaseFolder;
import java.io.File;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A game built on CodinGame's engine, as it is published. Only the engine's core runs, in a JVM of
 * its own and as it does on the site. Yomi takes the place of the engine's runner, which is the
 * part that starts bots and serves a web page.
 */
public record SdkGame(MatchContext context, GameSpec.Sdk spec) implements GameKind {
  private SdkClasses classes() {
    return new SdkClasses(spec.classPath());
  }

  private Optional<SdkConfig> config() {
    return classes().config();
  }

  @Override
  public int usualSeats() {
    return classes().isSolo() ? 1 : Math.max(2, fewestSeats());
  }

  @Override
  public int fewestSeats() {
    return classes().isSolo() ? 1 : config().map(SdkConfig::minSeats).orElse(1);
  }

  /** A solo game's {@code config} folder has its tests, and says which way its scores go. */
  @Override
  public GameSpec withImpliedOptions(GameSpec game) {
    Optional<SdkConfig> config = config().filter(found -> classes().isSolo());
    if (config.isEmpty()) {
      return game;
    }
    GameSpec tested =
        game.hasCases() ? game : game.withOption("--tests", config.get().folder().toString());
    return config.get().setting("sorting_order").filter("asc"::equalsIgnoreCase).isPresent()
        ? tested.withLowerIsBetter()
        : tested;
  }

  @Override
  public boolean lowerIsBetter() {
    return spec.minimize();
  }

  @Override
  public Match settleLeague(Match match) {
    checkGame();
    if (spec.hasCases()) {
      if (match.hasLeague()) {
        throw new ArenaException("a solo game has no leagues, so leave out --league");
      }
      return match;
    }
    OptionalInt highest = config().map(SdkConfig::highestLeague).orElse(OptionalInt.empty());
    if (!match.hasLeague()) {
      String reason =
          "cannot tell the game's highest league: there is no config/levelN above its classes";
      return match.withLeague(highest.orElseThrow(() -> Leagues.unknown(reason)));
    }
    // Some referees compare the league with ==, and above the highest play by a mix of rules.
    if (match.league() > highest.orElse(Integer.MAX_VALUE)) {
      Path level = config().orElseThrow().folder().resolve("level" + match.league());
      throw new ArenaException(
          "the highest league is %d, so leave out --league %d; if the game has it, make a folder %s"
              .formatted(highest.getAsInt(), match.league(), level));
    }
    return match;
  }

  @Override
  public void check(Match match) {
    checkGame();
    if (spec.hasCases() && match.bots().size() != 1) {
      throw new ArenaException(
          "a solo game has 1 seat, not "
              + match.bots().size()
              + "; an arena compares bots on its tests");
    } else if (match.bots().size() < fewestSeats()) {
      throw new ArenaException(
          "the game's config.ini asks for at least %d seats, not %d"
              .formatted(fewestSeats(), match.bots().size()));
    }
  }

  private void checkGame() {
    classes().check();
    if (classes().isSolo() != spec.hasCases()) {
      throw new ArenaException(
          spec.hasCases()
              ? "--tests is for solo games, and this one has seeds"
              : spec.name() + " is a solo game: give the folder of its test cases with --tests");
    } else if (spec.hasCases() && !spec.parameters().isEmpty()) {
      throw new ArenaException("a solo game reads its test case, and no --game-param");
    }
    for (String parameter : spec.parameters()) {
      String name = parameter.substring(0, parameter.indexOf('='));
      if (!classes().gameMentions(name)) {
        context.noteOnce(
            parameter,
            "no class of the game names the parameter " + name + ", so it may ignore it");
      }
    }
  }

  @Override
  public Fingerprint fingerprint(Match match) {
    return ProgramFingerprints.ofFiles(classes().entries(), spec.parameters());
  }

  @Override
  public Optional<Path> keptRecording(Match match) {
    return KeptFiles.of(match, ".jsonl");
  }

  @Override
  public void play(Match match, MatchLog log) throws InterruptedException {
    List<String> setUp = spec.hasCases() ? testCase(match, log) : parameters(match);
    Optional<Path> kept = KeptFiles.of(match, ".txt");
    CappedLog summaries = KeptFiles.newLog(match);
    CappedLog stderr = KeptFiles.newLog(match);
    try (RefereeProcess process = new RefereeProcess(context, match, command(match), stderr)) {
      SdkRemarks remarks = new SdkRemarks(match.bots().size(), log, summaries);
      var engine = new SdkEngine(process, match, remarks, context.timeouts().outsideMatch());
      engine.start(setUp);
      var played = new SdkMatch(context, match, process, engine, log, leewayMillis());
      played.play();
      if (spec.hasCases()) {
        played.scoreSolo(config().flatMap(config -> config.setting("criteria")));
      } else {
        played.scoreSeats();
      }
    } finally {
      kept.ifPresent(file -> KeptFiles.write(file, summaries.take(), stderr.take()));
    }
  }

  /** The engine reads each as a line of a properties file, where a backslash escapes. */
  private List<String> parameters(Match match) {
    return Stream.concat(Stream.of("seed=" + match.seed()), spec.parameters().stream())
        .map(line -> line.replace("\\", "\\\\"))
        .toList();
  }

  /** The lines of the match's test: a JSON file's {@code testIn}, or all of any other file. */
  private List<String> testCase(Match match, MatchLog log) {
    CaseFile file = CaseFolder.of(spec).caseAt(match.seed());
    String text = file.text();
    log.playsCase(file.name(), CaseFile.fingerprintOf(text));
    boolean isJson = file.name().toLowerCase(Locale.ROOT).endsWith(".json");
    return (isJson ? Json.parse(text, file.path().toString()).get("testIn").asText() : text)
        .lines()
        .toList();
  }

  /** From version 4.7 the engine adds 50 ms to a turn's limit, and forgives their use twice. */
  private long leewayMillis() {
    return classes().mentions(SdkClasses.CORE + "GameManager", "SOFT_TIMELIMIT_EXTRA")
            || classes().mentions(SdkClasses.CORE + "AbstractPlayer", "getTimelimitsExceeded")
        ? 50
        : 0;
  }

  private static String ownClassPath() {
    URL location = SdkMain.class.getProtectionDomain().getCodeSource().getLocation();
    return Path.of(URI.create(location.toString().replace(" ", "%20"))).toString();
  }

  private List<String> command(Match match) {
    return List.of(
        Platform.JAVA.toString(),
        RefereeProcess.ADD_OPENS,
        // One match is too short to repay the optimising compiler, which would compete with bots.
        "-XX:TieredStopAtLevel=1",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-Duser.language=en",
        "-Duser.country=US",
        "-Dgame.mode=" + (spec.hasCases() ? "solo" : "multi"),
        "-Dleague.level=" + match.league(),
        "-cp",
        // Yomi comes last, so that its libraries hide none of the game's.
        Stream.concat(classes().entries().stream().map(File::getPath), Stream.of(ownClassPath()))
            .collect(Collectors.joining(File.pathSeparator)),
        SdkMain.class.getName());
  }
}
