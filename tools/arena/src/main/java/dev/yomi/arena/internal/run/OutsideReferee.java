package dev.yomi.arena.internal.run;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.process.CappedLog;
import dev.yomi.arena.internal.process.ChildProcess;
import dev.yomi.arena.internal.process.CommandWords;
import dev.yomi.arena.internal.process.Programs;
import dev.yomi.game.Game;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays a match through a program that is called as cg-brutaltester calls a referee. */
record OutsideReferee(GameKinds kinds, String referee) implements GameKind {
  @Override
  public Optional<Game> rules() {
    return Optional.empty();
  }

  /** The program cannot say how many it takes. */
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
    Programs.check(referee);
  }

  @Override
  public Fingerprint fingerprint(Match match) {
    return Fingerprint.ofCommand(referee);
  }

  @Override
  public boolean canRecord() {
    return false;
  }

  @Override
  public void play(Match match, MatchLog log) throws InterruptedException {
    try (BotCommands bots = new BotCommands(kinds.catalog())) {
      List<String> command = new ArrayList<>(CommandWords.split(referee));
      int seat = 0;
      for (BotSpec bot : match.bots()) {
        command.add("-p" + ++seat);
        command.add(bots.of(match.game(), bot));
      }
      command.addAll(List.of("-d", "seed=" + match.seed()));
      run(match, command, log);
    }
  }

  private void run(Match match, List<String> command, MatchLog log) throws InterruptedException {
    CappedLog stdout = new CappedLog();
    Duration limit = kinds.patience().outsideMatch();
    long deadline = System.nanoTime() + limit.toNanos();
    try (ChildProcess program = ChildProcess.start(command, new CappedLog())) {
      program.endInput();
      while (!program.waitFor(program.drainStderr())) {
        program.drainOutput(stdout);
        if (System.nanoTime() - deadline > 0) {
          throw failure(
              match, "did not finish in " + limit.toSeconds() + " s" + program.stderrSummary());
        }
      }
      String stderrSummary = program.stderrSummary();
      program.drainOutput(stdout);
      String output = stdout.take();
      List<Long> scores = leadingNumbers(output, match.bots().size());
      if (scores.size() < match.bots().size()) {
        String expected = " without printing " + match.bots().size() + " scores first";
        String printed = output.isEmpty() ? "" : "; stdout: " + Text.shorten(output, 100);
        throw failure(match, program.awaitEnding() + expected + printed + stderrSummary);
      }
      for (int seat = 0; seat < scores.size(); seat++) {
        long score = scores.get(seat);
        log.scored(seat, score, score < 0 ? "the referee gave it a score of " + score : null);
      }
    }
  }

  /** The whole numbers at the start of the output, up to this many. */
  private static List<Long> leadingNumbers(String output, int most) {
    return Splitter.on(CharMatcher.whitespace())
        .omitEmptyStrings()
        .splitToStream(output)
        .limit(most)
        .takeWhile(word -> Longs.tryParse(word) != null)
        .map(Long::valueOf)
        .toList();
  }

  private static ArenaException failure(Match match, String what) {
    return new ArenaException("on seed " + match.seed() + " the referee " + what);
  }
}
