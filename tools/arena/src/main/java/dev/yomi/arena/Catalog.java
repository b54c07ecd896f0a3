package dev.yomi.arena;

import static java.util.Objects.requireNonNull;

import dev.yomi.arena.internal.bots.ServiceCatalog;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Game;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;

/**
 * The games and bots on a class path, found with {@link ServiceLoader}. Immutable. Only Yomi
 * implements this interface, and may add methods to it.
 */
public interface Catalog {
  /** What the current thread's class loader offers. */
  static Catalog load() {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    return load(loader != null ? loader : ClassLoader.getSystemClassLoader());
  }

  /**
   * What this class loader offers.
   *
   * @throws ArenaException if a listed class cannot be loaded, or two share a name
   */
  static Catalog load(ClassLoader loader) {
    return ServiceCatalog.load(requireNonNull(loader, "loader"));
  }

  /**
   * Exactly these games and bots, and those of any {@link dev.yomi.game.Rules}. They need no entry
   * in {@code META-INF/services}.
   */
  static Catalog of(List<Game> games, List<BotFactory> bots) {
    return ServiceCatalog.of(Thread.currentThread().getContextClassLoader(), games, bots);
  }

  /**
   * The same games and bots, with a listener for warnings of one line, such as that a bot was given
   * a {@linkplain BotFactory#retiredParameters() retired parameter}. It may hear one note many
   * times, on any thread.
   */
  Catalog withNotes(Consumer<String> listener);

  /** The class loader that the games and bots came from. */
  ClassLoader classLoader();

  /** Every game that has a referee or a bot, in alphabetical order. */
  List<String> gameNames();

  /** The game of this name, if it has a referee. */
  Optional<Game> findGame(String name);

  /**
   * The game of this name.
   *
   * @throws ArenaException if it is unknown or has no referee
   */
  Game game(String name);

  /**
   * A game's bots, in alphabetical order.
   *
   * @throws ArenaException if the game is unknown
   */
  List<BotFactory> bots(String game);

  /**
   * The factory of a built-in bot. Under an outside referee ({@code exec:}) it may be a bot of any
   * game. Where two games have one of that name, it is that of the game which the referee's command
   * mentions, or on cases that of a game which takes cases or has no referee, or else must be
   * written {@code GAME/BOT}.
   *
   * @throws ArenaException if there is none, listing those that there are
   */
  BotFactory factory(String game, BotSpec bot);

  /**
   * The values that a built-in bot plays with.
   *
   * @throws ArenaException naming an unknown parameter or a value out of range
   */
  Parameters parameters(String game, BotSpec bot);
}
