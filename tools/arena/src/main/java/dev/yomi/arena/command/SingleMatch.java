package dev.yomi.arena.command;

import static java.util.Objects.requireNonNull;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.Match;
import dev.yomi.arena.MatchPlayer;
import dev.yomi.arena.MatchResult;
import dev.yomi.arena.PlayedMatch;
import dev.yomi.arena.Recording;
import dev.yomi.arena.internal.bots.Human;
import dev.yomi.arena.internal.io.Require;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.play.GameKinds;
import dev.yomi.arena.internal.referee.GameKind;
import dev.yomi.arena.internal.store.CaseRun;
import dev.yomi.bot.BotFactory;
import dev.yomi.game.Event;
import dev.yomi.game.Rules;
import java.io.PrintStream;
import java.io.Reader;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One match as {@code yomi play} plays it. Unlike a bare {@link MatchPlayer}, it takes a game of
 * any kind, and on a case it also updates the best scores and the kept outputs.
 */
public final class SingleMatch {
  private final MatchPlayer player;
  private final GameKind kind;
  private final Match match;
  private final @Nullable CaseRun cases;
  private Consumer<Recording> recordingListener = recording -> {};

  private SingleMatch(Catalog catalog, Match asked, MatchPlayer player) {
    this.player = player;
    kind = GameKinds.of(catalog, asked.spec());
    match = kind.settleLeague(asked);
    player.check(match);
    cases = CaseRun.of(catalog, match, null);
  }

  /**
   * Checks a match, without starting it.
   *
   * @throws ArenaException naming what is wrong
   */
  public static SingleMatch of(Catalog catalog, Match match) {
    return new SingleMatch(catalog, match, MatchPlayer.of(catalog));
  }

  /**
   * The same at a terminal, where a {@linkplain MatchPlayer#withHuman human} may play, and a game
   * of {@link Rules} has no random opening unless its league is given.
   */
  public static SingleMatch of(Catalog catalog, Match match, Reader in, PrintStream out) {
    MatchPlayer player = MatchPlayer.of(catalog).withHuman(in, out);
    boolean fromTheStart =
        !match.hasLeague() && catalog.findGame(match.game()).orElse(null) instanceof Rules;
    return new SingleMatch(catalog, fromTheStart ? match.withLeague(1) : match, player);
  }

  /** A game with what its own files imply, such as a solo referee's test cases. */
  public static GameSpec withImpliedOptions(Catalog catalog, GameSpec game) {
    return GameKinds.of(requireNonNull(catalog, "catalog"), game).withImpliedOptions(game);
  }

  /**
   * A bot for each seat. The named bots are repeated until the table is full; if none is named, the
   * game's own are, by priority. A lone {@code human} plays against the first of those.
   *
   * @param seats if empty, the number of bots named or, for fewer than two, the game's usual number
   */
  public static List<BotSpec> fillSeats(
      Catalog catalog, GameSpec game, List<BotSpec> named, OptionalInt seats) {
    GameKind kind = GameKinds.of(catalog, game);
    int fewestTakenAsNamed = game.isBuiltIn() ? 2 : Math.min(2, kind.fewestSeats());
    if (seats.isEmpty() && named.size() >= fewestTakenAsNamed) {
      return named;
    }
    int count = Require.positive("seats", seats.orElseGet(kind::usualSeats));
    if (named.size() > count) {
      throw new ArenaException(named.size() + " bots are named for " + Text.count(count, "seat"));
    }
    if (named.size() == 1 && count > 1 && Human.isNamedBy(named.get(0), catalog, game)) {
      BotSpec opponent = defaultBots(catalog, game.name()).get(0);
      return IntStream.range(0, count)
          .mapToObj(seat -> seat == 0 ? named.get(0) : opponent)
          .toList();
    }
    List<BotSpec> cycle = named.isEmpty() ? defaultBots(catalog, game.name()) : named;
    return IntStream.range(0, count).mapToObj(seat -> cycle.get(seat % cycle.size())).toList();
  }

  private static List<BotSpec> defaultBots(Catalog catalog, String game) {
    List<BotFactory> all = catalog.findGame(game).isPresent() ? catalog.bots(game) : List.of();
    if (all.isEmpty()) {
      throw new ArenaException(game + " has no built-in bots; name a program as exec:COMMAND");
    }
    return all.stream()
        .sorted(Comparator.comparingInt(BotFactory::priority).reversed())
        .map(bot -> BotSpec.parse(bot.name()))
        .toList();
  }

  /** The match, in the league that will be played. */
  public Match match() {
    return match;
  }

  /**
   * Asks for the recording, which the listener is given when the match ends.
   *
   * @throws ArenaException if this game's matches cannot be recorded
   */
  public void onRecording(Consumer<Recording> listener) {
    recordingListener = requireNonNull(listener, "listener");
    if (!kind.canRecord()) {
      throw new ArenaException(
          cases != null
              ? "a case cannot be recorded; --keep DIR keeps the output"
              : "a match under an outside referee cannot be recorded, except through sdk:; --keep DIR keeps its log");
    }
  }

  /**
   * Plays the match.
   *
   * @param events is told what happens as it happens, if the referee shows that
   */
  public MatchResult play(Consumer<Event> events) throws InterruptedException {
    requireNonNull(events, "events");
    MatchResult result;
    if (kind.canRecord()) {
      PlayedMatch played = player.record(match, events);
      recordingListener.accept(played.recording());
      result = played.result();
    } else {
      result = player.play(match);
    }
    return cases == null ? result : cases.addOnly(match, result);
  }
}
