package dev.yomi.arena.internal.run;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Judging;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.process.Programs;
import dev.yomi.game.Game;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A folder of cases, each of which is one match for one bot. */
record CaseGame(GameKinds kinds) implements GameKind {
  /** Which game referees the cases, if any does, is for each match to say. */
  @Override
  public Optional<Game> rules() {
    return Optional.empty();
  }

  @Override
  public int usualSeats() {
    return 1;
  }

  @Override
  public boolean lowerIsBetter(Match match) {
    return referee(match).map(Game::lowerIsBetter).orElse(match.judging().lowerIsBetter());
  }

  private Optional<Game> referee(Match match) {
    return match.judging().referee().map(kinds.catalog()::game);
  }

  @Override
  public void check(Match match) {
    kinds.cases(match.game());
    Judging judging = match.judging();
    if (match.bots().size() != 1) {
      throw new ArenaException(
          "a case has 1 seat, not " + match.bots().size() + "; an arena compares bots on cases");
    }
    boolean hasProgram = judging.scorer().isPresent() || judging.tester().isPresent();
    if (!hasProgram && judging.referee().isEmpty()) {
      throw new ArenaException(
          "cases need a scorer: give --scorer 'vis {in} {out}', --tester 'tester {bot}',"
              + " or --referee and a built-in game");
    }
    if (hasProgram && judging.referee().isPresent()) {
      throw new ArenaException("give --referee, or else --scorer or --tester, but not both");
    }
    judging.scorer().ifPresent(command -> checkProgram("--scorer", command));
    judging.tester().ifPresent(command -> checkProgram("--tester", command));
  }

  private static void checkProgram(String option, String command) {
    if (command.isBlank()) {
      throw new ArenaException(option + " needs a command");
    }
    try {
      Programs.check(command);
    } catch (ArenaException e) {
      throw new ArenaException(option + ": " + e.getMessage(), e);
    }
  }

  /** Of what scores the cases. Each result names its own case. */
  @Override
  public Fingerprint fingerprint(Match match) {
    String commands =
        Stream.concat(match.judging().scorer().stream(), match.judging().tester().stream())
            .collect(Collectors.joining(" "));
    return referee(match).map(Fingerprint::ofGame).orElseGet(() -> Fingerprint.ofCommand(commands));
  }

  /** A recording is played again from its seed. */
  @Override
  public boolean canRecord() {
    return false;
  }

  @Override
  public void play(Match match, MatchLog log) throws InterruptedException {
    new CaseMatch(kinds, match, log).play();
  }
}
