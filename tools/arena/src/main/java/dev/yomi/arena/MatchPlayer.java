package dev.yomi.arena;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.yomi.arena.internal.CommandWords;
import dev.yomi.arena.internal.Programs;
import dev.yomi.arena.internal.ShutdownGuard;
import dev.yomi.arena.internal.Text;
import dev.yomi.game.Event;
import dev.yomi.game.Game;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Plays matches in this JVM. Any number of threads may share one. A bot that fails loses its game,
 * which is a result and not an error.
 */
public final class MatchPlayer {
  private static final Duration NODES_LIMIT = Duration.ofSeconds(60);
  private static final Duration OUTSIDE_LIMIT = Duration.ofMinutes(10);
  private static final int IDLE_THREAD_SECONDS = 2;

  private final Catalog catalog;
  private final Duration nodesLimit;
  private final Executor threads;

  MatchPlayer(Catalog catalog, Duration nodesLimit) {
    this.catalog = catalog;
    this.nodesLimit = nodesLimit;
    // Daemons that expire when idle: there is nothing to close, and a hung bot holds nobody up.
    this.threads =
        new ThreadPoolExecutor(
            0,
            Integer.MAX_VALUE,
            IDLE_THREAD_SECONDS,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("yomi-match-%d").build());
  }

  /** A player of this catalog's games and bots. */
  public static MatchPlayer of(Catalog catalog) {
    return new MatchPlayer(catalog, NODES_LIMIT);
  }

  /**
   * Checks that a match can be played, without starting anything.
   *
   * @throws ArenaException naming an unknown game, bot or parameter, or a program that cannot start
   */
  public void check(Match match) {
    if (match.hasOutsideReferee()) {
      Programs.check(match.refereeCommand());
    } else {
      gameOf(match);
    }
    for (BotSpec bot : match.bots()) {
      if (bot.isExternal()) {
        Programs.check(bot.command());
      } else {
        catalog.parameters(match.game(), bot);
      }
    }
  }

  /**
   * Plays a match to its end.
   *
   * @throws ArenaException if it fails {@link #check}, or its referee throws
   * @throws InterruptedException after stopping the match and its programs
   */
  public MatchResult play(Match match) throws InterruptedException {
    check(match);
    if (match.hasOutsideReferee()) {
      ShutdownGuard guard = ShutdownGuard.open();
      try (guard) {
        return OutsideReferee.play(match, catalog, OUTSIDE_LIMIT);
      }
    }
    return run(match, prepare(match, false));
  }

  /**
   * Plays a match as {@link #play} does, and keeps all that was said.
   *
   * @param narrator is told what happens as it happens, on another thread
   */
  public PlayedMatch record(Match match, Consumer<Event> narrator) throws InterruptedException {
    check(match);
    if (match.hasOutsideReferee()) {
      throw new ArenaException("a match under an outside referee cannot be recorded");
    }
    List<Exchange> exchanges = new ArrayList<>();
    RunningMatch running = prepare(match, true);
    running.observe(exchanges::add, narrator);
    return new PlayedMatch(run(match, running), exchanges);
  }

  private static MatchResult run(Match match, RunningMatch running) throws InterruptedException {
    if (match.bots().stream().noneMatch(BotSpec::isExternal)) {
      return running.play();
    }
    ShutdownGuard guard = ShutdownGuard.open();
    try (guard) {
      return running.play();
    }
  }

  private RunningMatch prepare(Match match, boolean keepLogs) {
    List<Seat> seats = new ArrayList<>();
    for (BotSpec bot : match.bots()) {
      seats.add(
          bot.isExternal()
              ? new ProcessSeat(CommandWords.split(bot.command()), threads)
              : new BuiltInSeat(
                  catalog.factory(match.game(), bot),
                  catalog.parameters(match.game(), bot),
                  keepLogs));
    }
    return new RunningMatch(match, gameOf(match), seats, threads, nodesLimit);
  }

  private Game gameOf(Match match) {
    Game game = catalog.game(match.game());
    if (game.seats() != match.bots().size()) {
      String seats = Text.count(game.seats(), "seat");
      throw new ArenaException(game.name() + " has " + seats + ", not " + match.bots().size());
    }
    return game;
  }
}
