package dev.yomi.arena;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import dev.yomi.arena.internal.CommandWords;
import dev.yomi.arena.internal.Text;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Plays a match through a program that is called as cg-brutaltester calls a referee. */
final class OutsideReferee {
  private OutsideReferee() {}

  static MatchResult play(Match match, Catalog catalog, Duration limit)
      throws InterruptedException {
    List<Path> argumentFiles = new ArrayList<>();
    try {
      List<String> command = new ArrayList<>(CommandWords.split(match.refereeCommand()));
      int seat = 0;
      for (BotSpec bot : match.bots()) {
        command.add("-p" + ++seat);
        command.add(
            bot.isExternal()
                ? bot.command()
                : BotMain.command(catalog, match.game(), bot, argumentFiles));
      }
      command.addAll(List.of("-d", "seed=" + match.seed()));
      return run(match, command, limit);
    } finally {
      argumentFiles.forEach(file -> file.toFile().delete());
    }
  }

  private static MatchResult run(Match match, List<String> command, Duration limit)
      throws InterruptedException {
    TurnLog stdout = new TurnLog();
    long deadline = System.nanoTime() + limit.toNanos();
    try (ChildProcess referee = ChildProcess.start(command, new TurnLog())) {
      referee.endInput();
      while (!referee.waitFor(referee.tend())) {
        referee.drainOutput(stdout);
        if (System.nanoTime() - deadline > 0) {
          throw failure(
              match, "did not finish in " + limit.toSeconds() + " s" + referee.lastWords());
        }
      }
      String lastWords = referee.lastWords();
      referee.drainOutput(stdout);
      String output = stdout.take();
      List<PlayerResult> players = players(match, output);
      if (players.size() < match.bots().size()) {
        String expected = " without printing " + match.bots().size() + " scores first";
        String printed = output.isEmpty() ? "" : "; stdout: " + Text.shorten(output, 100);
        throw failure(match, referee.awaitEnding() + expected + printed + lastWords);
      }
      return new MatchResult(match.game(), match.seed(), match.league(), players, List.of());
    }
  }

  /** A result for each whole number at the start of the output, up to one a seat. */
  private static List<PlayerResult> players(Match match, String output) {
    Iterator<String> words =
        Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(output).iterator();
    List<PlayerResult> players = new ArrayList<>();
    for (BotSpec bot : match.bots()) {
      Long score = words.hasNext() ? Longs.tryParse(words.next()) : null;
      if (score == null) {
        break;
      }
      String failure = score < 0 ? "the referee gave it a score of " + score : null;
      players.add(
          new PlayerResult(
              bot.label(), Math.max(score, PlayerResult.FAILED_SCORE), failure, new TurnTimes()));
    }
    return players;
  }

  private static ArenaException failure(Match match, String what) {
    return new ArenaException("on seed " + match.seed() + " the referee " + what);
  }
}
