package dev.yomi.arena.internal.referee;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.internal.bots.Fingerprint;
import dev.yomi.arena.internal.bots.Human;
import dev.yomi.arena.internal.bots.HumanSeat;
import dev.yomi.arena.internal.bots.JavaFingerprints;
import dev.yomi.arena.internal.bots.Seat;
import dev.yomi.arena.internal.io.TableSizes;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import dev.yomi.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A game in the catalog, whose referee runs in this JVM. */
public final class BuiltInGame implements GameKind {

  private final MatchContext context;
  private final Game game;

  public BuiltInGame(MatchContext context, Game game) {
    this.context = context;
    this.game = game;
    if (game instanceof Rules<?, ?>) {
      try {
        game.newReferee(0, 1);
      } catch (IllegalArgumentException e) {
        throw new ArenaException(game.name() + ": " + e.getMessage(), e);
      }
    }
  }

  @Override
  public boolean isProgram() {
    return false;
  }

  @Override
  public int usualSeats() {
    return game.seats();
  }

  @Override
  public boolean lowerIsBetter() {
    return game.lowerIsBetter();
  }

  @Override
  public Match settleLeague(Match match) {
    // Printed commands then name the league only of a game that has its own number of them.
    return match.hasLeague() || game.leagues() == match.league()
        ? match
        : match.withLeague(game.leagues());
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
    return JavaFingerprints.ofGame(game);
  }

  @Override
  public void play(Match match, MatchLog log) throws InterruptedException {
    int count = match.bots().size();
    Supplier<Referee> referees = () -> game.newReferee(match.seed(), match.league(), count);
    List<Seat> seats = new ArrayList<>();
    for (BotSpec bot : match.bots()) {
      Optional<Human> human = context.human(bot, match.spec());
      seats.add(
          human.isPresent()
              ? new HumanSeat(human.get(), seats.size(), referees)
              : context.seat(match.game(), bot, log.isRecording(), game.timeLimits().isTotal()));
    }
    new RunningMatch(match, game.timeLimits(), seats, log, context).play(referees);
  }
}
