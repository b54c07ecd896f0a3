package dev.yomi.arena;

import static java.util.Objects.requireNonNull;

import dev.yomi.arena.internal.bots.BotFiles;
import dev.yomi.arena.internal.bots.Human;
import dev.yomi.arena.internal.play.GameKinds;
import dev.yomi.arena.internal.process.Programs;
import dev.yomi.arena.internal.process.ShutdownGuard;
import dev.yomi.arena.internal.referee.GameKind;
import dev.yomi.arena.internal.referee.Leagues;
import dev.yomi.arena.internal.referee.MatchContext;
import dev.yomi.arena.internal.referee.Timeouts;
import dev.yomi.game.Event;
import java.io.PrintStream;
import java.io.Reader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Plays matches in this JVM. Any number of threads may share one. A bot that fails loses its game,
 * which is a result and not an error.
 *
 * <p>A built-in bot that hangs is interrupted, and keeps a core busy if it ignores that. A program
 * is killed with the processes that it started; on macOS and Windows, only with those whose parent
 * still lives. If this JVM is killed outright, programs only see the end of their input.
 */
public final class MatchPlayer {

  private final MatchContext context;
  private final Map<GameSpec, GameKind> kinds = new ConcurrentHashMap<>();

  MatchPlayer(Catalog catalog, Timeouts timeouts) {
    this(new MatchContext(requireNonNull(catalog, "catalog"), timeouts, null));
  }

  private MatchPlayer(MatchContext context) {
    this.context = context;
  }

  /** A player of this catalog's games and bots. */
  public static MatchPlayer of(Catalog catalog) {
    return new MatchPlayer(catalog, Timeouts.USUAL);
  }

  /**
   * A player that also seats the bot {@code human} in built-in games. That person is shown each
   * position, has no time limit, and leaves the game when the input ends.
   */
  public MatchPlayer withHuman(Reader in, PrintStream out) {
    var human = new Human(requireNonNull(in, "in"), requireNonNull(out, "out"));
    return new MatchPlayer(new MatchContext(context.catalog(), context.timeouts(), human));
  }

  /**
   * Checks that a match can be played, without starting anything.
   *
   * @throws ArenaException naming an unknown game, bot or parameter, or a program that cannot start
   */
  public void check(Match match) {
    checked(match);
  }

  private GameKind kindOf(Match match) {
    return kinds.computeIfAbsent(match.spec(), game -> GameKinds.of(context, game));
  }

  /** The match, with its league settled. */
  private Match checked(Match asked) {
    GameKind kind = kindOf(asked);
    Match match = Leagues.settle(kind, asked);

    kind.check(match);
    for (BotSpec bot : match.bots()) {
      if (bot.isExternal()) {
        Programs.check(bot.command());
      } else if (context.human(bot, match.spec()).isEmpty() || !bot.parameters().isEmpty()) {
        BotFiles.check(context.catalog(), match.game(), bot);
      }
    }
    return match;
  }

  /**
   * Plays a match to its end.
   *
   * @throws ArenaException if it fails {@link #check}, or its referee throws
   * @throws InterruptedException after stopping the match and its programs
   */
  public MatchResult play(Match match) throws InterruptedException {
    Match settled = checked(match);
    boolean kept = kindOf(match).keptRecording(match).isPresent();
    return run(settled, new MatchRecorder(settled, kept ? event -> {} : null)).result();
  }

  /**
   * Plays a match as {@link #play} does, and records every question and answer.
   *
   * @param narrator is told what happens as it happens, on another thread
   */
  public PlayedMatch record(Match match, Consumer<Event> narrator) throws InterruptedException {
    requireNonNull(narrator, "narrator");
    Match settled = checked(match);
    if (!kindOf(match).canRecord()) {
      throw new ArenaException(
          "a match under an outside referee cannot be recorded, except through sdk:");
    }
    return run(settled, new MatchRecorder(settled, narrator)).played();
  }

  private MatchRecorder run(Match match, MatchRecorder recorder) throws InterruptedException {
    boolean startsPrograms =
        !match.spec().isBuiltIn() || match.bots().stream().anyMatch(BotSpec::isExternal);
    ShutdownGuard guard = startsPrograms ? ShutdownGuard.open() : null;
    try (guard) {
      GameKind kind = kindOf(match);
      var kept = kind.keptRecording(match);
      kind.play(match, recorder);
      kept.ifPresent(file -> recorder.played().recording().write(file));
    }
    return recorder;
  }
}
