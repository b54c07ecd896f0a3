package dev.yomi.arena.internal.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.io.ClassPaths;
import dev.yomi.arena.internal.process.CappedLog;
import dev.yomi.game.Game;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A game built on CodinGame's engine, as it is published. Only the engine's core runs, in a JVM of
 * its own and as it does on the site. Yomi takes the place of the engine's runner, which is the
 * part that starts bots and serves a web page.
 */
record SdkGame(GameKinds kinds, String classPath) implements GameKind {
  static final String PREFIX = "sdk:";

  private static final String MAIN = "com.codingame.gameengine.core.RefereeMain";
  private static final String REFEREE = "com.codingame.game.Referee";

  SdkGame {
    // Nothing splits a class path at spaces, but users who know exec: will quote it.
    classPath = CharMatcher.anyOf("\"'").trimFrom(classPath);
  }

  @Override
  public Optional<Game> rules() {
    return Optional.empty();
  }

  /** The number is in a file of the game's repository, and not among its classes. */
  @Override
  public int usualSeats() {
    return 2;
  }

  @Override
  public boolean lowerIsBetter(Match match) {
    return match.judging().lowerIsBetter();
  }

  @Override
  public void check(Match match) {
    if (classPath.isEmpty()) {
      throw new ArenaException("a jar or a class path must follow " + PREFIX);
    }
    try (URLClassLoader loader = new URLClassLoader(ClassPaths.urls(entries()), null)) {
      require(loader, REFEREE, "name the game's compiled classes, such as target/classes");
      require(
          loader,
          MAIN,
          "add the engine's jars, which mvn dependency:copy-dependencies puts in target/dependency/*");
      if (isSolo(loader)) {
        throw new ArenaException(
            match.game() + " is a solo puzzle, with test cases and no seeds; sdk: cannot play it");
      }
    } catch (IOException e) {
      throw new ArenaException("cannot read " + match.game() + ": " + e.getMessage(), e);
    }
  }

  /** Whether the game's player class names the engine's solo player, without loading either. */
  private static boolean isSolo(URLClassLoader loader) throws IOException {
    URL player = loader.findResource("com/codingame/game/Player.class");
    if (player == null) {
      return false;
    }
    URLConnection connection = player.openConnection();
    // A cached jar would stay open, and go stale when the game is rebuilt.
    connection.setUseCaches(false);
    try (InputStream in = connection.getInputStream()) {
      return new String(in.readAllBytes(), ISO_8859_1).contains("core/AbstractSoloPlayer");
    }
  }

  private void require(URLClassLoader loader, String className, String advice) {
    if (loader.findResource(className.replace('.', '/') + ".class") == null) {
      throw new ArenaException(PREFIX + classPath + " holds no " + className + "; " + advice);
    }
  }

  private List<File> entries() {
    return ClassPaths.entries(PREFIX, List.of(classPath));
  }

  @Override
  public Fingerprint fingerprint(Match match) {
    return Fingerprint.ofFiles(entries());
  }

  @Override
  public boolean canRecord() {
    return true;
  }

  @Override
  public Optional<Path> keptRecording(Match match) {
    return KeptFiles.of(match, ".jsonl");
  }

  @Override
  public void play(Match match, MatchLog log) throws InterruptedException {
    Optional<Path> kept = KeptFiles.of(match, ".txt");
    CappedLog summaries = KeptFiles.newLog(match);
    CappedLog stderr = KeptFiles.newLog(match);
    try (RefereeProcess process = new RefereeProcess(kinds, match, command(match), stderr)) {
      SdkRemarks remarks = new SdkRemarks(match.bots().size(), log, summaries);
      new SdkMatch(kinds, match, process, remarks, log).play();
    } finally {
      kept.ifPresent(file -> KeptFiles.write(file, summaries.take(), stderr.take()));
    }
  }

  private List<String> command(Match match) {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        // The engine's Guice defines classes by reflection.
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        // One match is too short to repay the optimising compiler, which would compete with bots.
        "-XX:TieredStopAtLevel=1",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-Duser.language=en",
        "-Duser.country=US",
        "-Dgame.mode=multi",
        "-Dleague.level=" + match.league(),
        "-cp",
        entries().stream().map(File::getPath).collect(Collectors.joining(File.pathSeparator)),
        MAIN);
  }
}
