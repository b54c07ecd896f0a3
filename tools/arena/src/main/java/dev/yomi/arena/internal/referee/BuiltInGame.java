package dev.yomi.arena.internal.referee;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Suppliers;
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
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A game in the catalog, whose referee runs in this JVM. */
public final class BuiltInGame implements GameKind {
  private static final int TRIAL_ANSWERS = 200;

  private final MatchContext context;
  private final Game game;
  private final Supplier<Boolean> hasMoreLeagues = Suppliers.memoize(this::nextLeagueDiffers);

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
    if (match.hasLeague()) {
      return match;
    }
    if (hasMoreLeagues.get()) {
      throw Leagues.unknown(
          "%s has a league above %d, so its Game should override leagues()"
              .formatted(game.name(), game.leagues()));
    }
    // Printed commands then name the league only of a game that has its own number of them.
    return game.leagues() == match.league() ? match : match.withLeague(game.leagues());
  }

  /** Whether the next league, which should play as the highest, plays a trial match differently. */
  private boolean nextLeagueDiffers() {
    CompletableFuture<Boolean> differs =
        CompletableFuture.supplyAsync(
            () -> {
              List<Object> highest = trialMatch(game.leagues());
              return !highest.equals(trialMatch(game.leagues() + 1))
                  && highest.equals(trialMatch(game.leagues()));
            },
            context.threads());
    // A referee that throws or hangs is reported by its first match.
    return differs.exceptionally(e -> false).completeOnTimeout(false, 5, SECONDS).join();
  }

  /** The inputs and scores of a match in which every answer is "0", as far as it goes. */
  private List<Object> trialMatch(int league) {
    Referee referee = game.newReferee(1, league);
    List<Object> seen = new ArrayList<>();
    try {
      while (!referee.isOver() && seen.size() < TRIAL_ANSWERS) {
        seen.add(List.copyOf(referee.input()));
        referee.answer("0");
      }
      IntStream.range(0, game.seats()).mapToObj(referee::score).forEach(seen::add);
    } catch (RuntimeException e) {
      seen.add(e.getClass());
    }
    return seen;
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
