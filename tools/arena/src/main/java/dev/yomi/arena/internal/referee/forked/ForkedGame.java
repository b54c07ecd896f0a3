package dev.yomi.arena.internal.referee.forked;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.PlayerResult;
import dev.yomi.arena.internal.bots.BotCommands;
import dev.yomi.arena.internal.bots.Fingerprint;
import dev.yomi.arena.internal.bots.ProgramFingerprints;
import dev.yomi.arena.internal.io.CommandWords;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.process.CappedLog;
import dev.yomi.arena.internal.process.Programs;
import dev.yomi.arena.internal.referee.GameKind;
import dev.yomi.arena.internal.referee.KeptFiles;
import dev.yomi.arena.internal.referee.Leagues;
import dev.yomi.arena.internal.referee.MatchContext;
import dev.yomi.arena.internal.referee.MatchLog;
import dev.yomi.arena.internal.referee.RefereeProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Plays a match through a referee program that starts the bots itself. It is called as
 * cg-brutaltester calls one, {@code COMMAND -p1 BOT -p2 BOT -d seed=N}, and prints a score for each
 * seat.
 */
public record ForkedGame(MatchContext context, GameSpec.Forked spec) implements GameKind {
  private static final String LEAGUE = GameSpec.Forked.LEAGUE;
  private static final String SEED = "{seed}";
  private static final String SEED_ADVICE =
      "add its own option to its command, such as -seed " + SEED;
  private static final String SDK_ADVICE =
      "a jar built on CodinGame's engine can be played as sdk:JAR";
  private static final Pattern JAVA = Pattern.compile("(.*[/\\\\])?java(\\.exe)?");
  private static final Pattern REFUSES_D =
      Pattern.compile("(?i)(unrecogni[sz]ed|unknown|invalid|illegal).*(\\W-d|-- d)\\b");

  /** The referee has said that it does not know the option {@code -d}. */
  private static final class RefusesD extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** The program cannot say how many it takes. */
  @Override
  public int usualSeats() {
    return 2;
  }

  @Override
  public boolean lowerIsBetter() {
    return spec.minimize();
  }

  @Override
  public Match settleLeague(Match match) {
    if (!match.hasLeague() && spec.usesLeague()) {
      throw Leagues.unknown("the referee's command has " + LEAGUE);
    }
    return match;
  }

  @Override
  public void check(Match match) {
    if (match.hasLeague() && !spec.usesLeague()) {
      throw new ArenaException(
          "--league does not reach this referee; leave it out, or add the referee's own option to"
              + (" its command, such as -league " + LEAGUE));
    }
    Programs.check(filledIn(match));
  }

  @Override
  public Fingerprint fingerprint(Match match) {
    return ProgramFingerprints.ofCommand(withLeague(match));
  }

  @Override
  public boolean canRecord() {
    return false;
  }

  @Override
  public void play(Match match, MatchLog log) throws InterruptedException {
    List<Long> scores = scores(match);
    boolean lowerIsBetter = lowerIsBetter();
    for (int seat = 0; seat < scores.size(); seat++) {
      long score = scores.get(seat);
      // Referees give a failed bot -1. If a rival has less, the game's scores are just negative.
      // When the lowest wins, no other mark of failure, such as -999, may pass for a win.
      boolean failed =
          lowerIsBetter
              ? score < 0
              : score == PlayerResult.FAILED_SCORE && score == Collections.min(scores);
      log.scored(seat, score, failed ? MatchLog.failedByScore(score) : null);
    }
  }

  /** Passes the seed as cg-brutaltester does, or if the referee refuses that, as cgarena does. */
  private List<Long> scores(Match match) throws InterruptedException {
    if (spec.command().contains(SEED)) {
      return scores(match, List.of());
    }
    try {
      return scores(match, List.of("-d", "seed=" + match.seed()));
    } catch (RefusesD e) {
      return scores(match, List.of("-seed", Long.toString(match.seed())));
    }
  }

  private List<Long> scores(Match match, List<String> seedOption) throws InterruptedException {
    try (BotCommands bots = new BotCommands(context.catalog())) {
      List<String> command = new ArrayList<>(CommandWords.split(filledIn(match)));
      if (JAVA.matcher(command.get(0)).matches()) {
        // Without the second option, the engine hangs on JDK 17. The first lets Java 8 ignore it.
        command.addAll(1, List.of("-XX:+IgnoreUnrecognizedVMOptions", RefereeProcess.ADD_OPENS));
      }
      Optional<Path> ownLog =
          command.contains("-l") ? Optional.empty() : KeptFiles.of(match, ".json");
      int seat = 0;
      for (BotSpec bot : match.bots()) {
        command.add("-p" + ++seat);
        command.add(bots.of(match.game(), bot));
      }
      command.addAll(seedOption);
      ownLog.ifPresent(file -> command.addAll(List.of("-l", file.toString())));
      return run(match, command, ownLog, seedOption.contains("-d"));
    }
  }

  private String filledIn(Match match) {
    return withLeague(match).replace(SEED, Long.toString(match.seed()));
  }

  private String withLeague(Match match) {
    return spec.command().strip().replace(LEAGUE, Integer.toString(match.league()));
  }

  private List<Long> run(Match match, List<String> command, Optional<Path> ownLog, boolean passesD)
      throws InterruptedException {
    Optional<Path> kept = KeptFiles.of(match, ".txt");
    CappedLog stdout = KeptFiles.newLog(match);
    CappedLog stderr = KeptFiles.newLog(match);
    PrintedScores printed = new PrintedScores(match.bots().size());
    try (RefereeProcess process = new RefereeProcess(context, match, command, stderr)) {
      process.program().endInput();
      process.allow(context.timeouts().outsideMatch());
      for (var line = process.nextLine(); line.isPresent(); line = process.nextLine()) {
        stdout.append(line.get() + "\n");
        printed.read(line.get());
      }
      process.awaitExit();
      if (printed.scores().size() < match.bots().size()) {
        Predicate<String> refusal = REFUSES_D.asPredicate();
        if (passesD && !(stderr.lastMessage(refusal) + stdout.lastMessage(refusal)).isEmpty()) {
          throw new RefusesD();
        }
        throw process.failure(withoutScores(match, process, stdout, ownLog.isPresent()));
      }
      checkPrinted(match, process, printed);
    } finally {
      String errors = stderr.take();
      // Beside the referee's own log, a file of nothing but the scores would be clutter.
      if (printed.hasOtherText() || !errors.isEmpty() || ownLog.filter(Files::exists).isEmpty()) {
        kept.ifPresent(file -> KeptFiles.write(file, stdout.take(), errors));
      }
    }
    return printed.scores();
  }

  private String withoutScores(
      Match match, RefereeProcess process, CappedLog stdout, boolean askedForLog) {
    String output = stdout.lastMessage();
    return process.program().awaitEnding()
        + (" without printing " + Text.count(match.bots().size(), "score"))
        + (output.isEmpty() ? "" : "; stdout: " + Text.shorten(output, 100))
        + (output.matches("(?s).*\\d[.,]\\d.*") ? " (a score is a whole number)" : "")
        + process.stderrSummary()
        + (spec.command().contains(SEED)
            ? ""
            : "; if it takes the seed in another way, " + SEED_ADVICE)
        + (askedForLog ? "; --keep passes it -l FILE" : "");
  }

  /** Refuses a match on the wrong seed, or whose scores cannot be told from other numbers. */
  private void checkPrinted(Match match, RefereeProcess process, PrintedScores printed) {
    String asked = Long.toString(match.seed());
    String used = printed.seed().orElse(asked);
    if (!used.equals(asked)) {
      throw process.failure(
          "ignored the seed and used %s, so games could not be paired or played again; %s; %s"
              .formatted(
                  used,
                  spec.command().contains(SEED) ? "check the option before " + SEED : SEED_ADVICE,
                  SDK_ADVICE));
    }
    if (printed.scores().size() > match.bots().size()) {
      throw process.failure(
          "printed the numbers %s for %s; have it print no bare number but the scores; %s"
              .formatted(printed.scores(), Text.count(match.bots().size(), "seat"), SDK_ADVICE));
    }
  }
}
