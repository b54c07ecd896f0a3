package dev.yomi.arena.internal.referee.cases;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.bots.Fingerprint;
import dev.yomi.arena.internal.bots.JavaFingerprints;
import dev.yomi.arena.internal.bots.ProgramFingerprints;
import dev.yomi.arena.internal.bots.files.Surroundings;
import dev.yomi.arena.internal.referee.GameKind;
import dev.yomi.arena.internal.referee.MatchContext;
import dev.yomi.arena.internal.referee.MatchLog;
import dev.yomi.game.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder of cases, each of which is one match for one bot. */
public final class CaseGame implements GameKind {
  final MatchContext context;
  final GameSpec.Cases spec;
  private @Nullable CaseFolder folder;

  public CaseGame(MatchContext context, GameSpec.Cases spec) {
    this.context = context;
    this.spec = spec;
  }

  /** The cases. Thousands take too long to list again for each match. */
  synchronized CaseFolder folder() {
    if (folder == null || !folder.isCurrent()) {
      folder = CaseFolder.of(spec);
    }
    return folder;
  }

  Optional<Game> referee() {
    return Optional.ofNullable(spec.referee()).map(context.catalog()::game);
  }

  Optional<ToolCommand> scorer() {
    return Optional.ofNullable(spec.scorer()).map(ToolCommand::scorer);
  }

  Optional<ToolCommand> tester() {
    return Optional.ofNullable(spec.tester()).map(ToolCommand::tester);
  }

  private List<ToolCommand> tools() {
    return Stream.concat(scorer().stream(), tester().stream()).toList();
  }

  @Override
  public int usualSeats() {
    return 1;
  }

  @Override
  public boolean lowerIsBetter() {
    return referee().map(Game::lowerIsBetter).orElse(spec.minimize());
  }

  @Override
  public boolean isProgram() {
    return spec.referee() == null;
  }

  @Override
  public void check(Match match) {
    if (spec.minimize() && !lowerIsBetter()) {
      throw new ArenaException(
          "--minimize does not apply to " + spec.referee() + ", where the highest score wins");
    }
    folder();
    if (match.bots().size() != 1) {
      throw new ArenaException(
          "a case has 1 seat, not " + match.bots().size() + "; an arena compares bots on cases");
    }
    if (spec.commands().isEmpty() && spec.referee() == null) {
      throw new ArenaException(
          "cases need a scorer: give --scorer \"vis {in} {out}\", --tester \"tester {bot}\","
              + " or --referee and a built-in game");
    }
    tools().forEach(ToolCommand::check);
  }

  /** A built-in referee's version leaves out the Yomi classes that it calls. */
  @Override
  public String scoringVersion(Match match) {
    if (isProgram()) {
      return new ScorerVersion(tools()).hash;
    }
    Fingerprint game = fingerprint(match);
    return game.hash().replaceFirst("-.*", "") + game.files(Surroundings.NONE).version().orElse("");
  }

  /** Of what scores the cases. Each result names its own case. */
  @Override
  public Fingerprint fingerprint(Match match) {
    return referee()
        .map(JavaFingerprints::ofGame)
        .orElseGet(
            () -> ProgramFingerprints.ofScorer(spec.commands(), new ScorerVersion(tools()).files));
  }

  /** A recording is replayed from a seed, which here is only a file's number. */
  @Override
  public boolean canRecord() {
    return false;
  }

  @Override
  public void play(Match match, MatchLog log) throws InterruptedException {
    new CaseMatch(this, match, log).play();
  }
}
