package dev.yomi.arena.internal.run;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Match;
import dev.yomi.game.Game;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A game in the catalog, whose referee runs in this JVM. */
record BuiltInGame(GameKinds kinds, Game game) implements GameKind {
  @Override
  public Optional<Game> rules() {
    return Optional.of(game);
  }

  @Override
  public int usualSeats() {
    return game.seats();
  }

  @Override
  public boolean lowerIsBetter(Match match) {
    return game.lowerIsBetter();
  }

  @Override
  public void check(Match match) {
    if (!TableSizes.allows(game, match.bots().size())) {
      String seats = TableSizes.describe(game);
      throw new ArenaException(game.name() + " has " + seats + ", not " + match.bots().size());
    }
  }

  @Override
  public Fingerprint fingerprint(Match match) {
    return Fingerprint.ofGame(game);
  }

  @Override
  public boolean canRecord() {
    return true;
  }

  @Override
  public void play(Match match, MatchLog log) throws InterruptedException {
    List<Seat> seats =
        match.bots().stream().map(bot -> kinds.seat(match.game(), bot, log.isRecording())).toList();
    Duration untimed = kinds.patience().untimedAnswer();
    new RunningMatch(match, game.timeLimits(), seats, log, kinds.threads(), untimed)
        .play(() -> game.newReferee(match.seed(), match.league(), seats.size()));
  }
}
