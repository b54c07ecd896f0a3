package dev.yomi.arena.internal.bots;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Game;
import dev.yomi.game.Rules;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The one implementation of {@link Catalog}.
 *
 * @param games by name
 * @param bots by game, and then by name
 * @param notes the listener given to {@link #withNotes}
 */
public record ServiceCatalog(
    ClassLoader classLoader,
    SortedMap<String, Game> games,
    SortedMap<String, Map<String, BotFactory>> bots,
    Consumer<String> notes)
    implements Catalog {
  public static Catalog load(ClassLoader loader) {
    try {
      return of(
          loader,
          ServiceLoader.load(Game.class, loader),
          ServiceLoader.load(BotFactory.class, loader));
    } catch (ServiceConfigurationError | LinkageError e) {
      String cause = e.getCause() == null ? "" : ": " + e.getCause();
      throw new ArenaException("cannot load a game or bot: " + e.getMessage() + cause, e);
    }
  }

  /** Indexes these games and bots, and refuses two of one name. */
  public static Catalog of(
      ClassLoader loader, Iterable<Game> allGames, Iterable<BotFactory> allBots) {
    var catalog = new ServiceCatalog(loader, new TreeMap<>(), new TreeMap<>(), note -> {});
    for (Game game : allGames) {
      register(catalog.games, game.name(), game, "games");
    }
    for (BotFactory bot : allBots) {
      var ofGame = catalog.bots.computeIfAbsent(bot.game(), game -> new TreeMap<>());
      register(ofGame, bot.name(), bot, bot.game() + " bots");
    }
    for (Game game : catalog.games.values()) {
      if (game instanceof Rules<?, ?> rules) {
        var ofGame = catalog.bots.computeIfAbsent(game.name(), name -> new TreeMap<>());
        botsOf(rules).forEach(bot -> ofGame.putIfAbsent(bot.name(), bot));
      }
    }
    return catalog;
  }

  private static List<? extends BotFactory> botsOf(Rules<?, ?> rules) {
    try {
      return rules.bots();
    } catch (IllegalArgumentException e) {
      throw new ArenaException(rules.name() + ": " + e.getMessage(), e);
    }
  }

  private static <T> void register(Map<String, T> known, String name, T service, String kind) {
    T other = known.put(name, service);
    if (other != null) {
      String classes = other.getClass().getName() + " and " + service.getClass().getName();
      throw new ArenaException("two " + kind + " are named " + name + ": " + classes);
    }
  }

  @Override
  public Catalog withNotes(Consumer<String> listener) {
    return new ServiceCatalog(classLoader, games, bots, requireNonNull(listener, "listener"));
  }

  @Override
  public List<String> gameNames() {
    return List.copyOf(new TreeSet<>(Sets.union(games.keySet(), bots.keySet())));
  }

  @Override
  public Optional<Game> findGame(String name) {
    return Optional.ofNullable(games.get(requireNonNull(name, "name")));
  }

  @Override
  public Game game(String name) {
    requireKnown(name);
    return findGame(name)
        .orElseThrow(
            () -> new ArenaException(name + " has bots but no referee, so it cannot be played"));
  }

  @Override
  public List<BotFactory> bots(String game) {
    requireKnown(game);
    return List.copyOf(bots.getOrDefault(game, Map.of()).values());
  }

  @Override
  public BotFactory factory(String game, BotSpec bot) {
    return new BotLookup(this, GameSpec.parse(game)).factory(bot);
  }

  @Override
  public Parameters parameters(String game, BotSpec bot) {
    return new BotLookup(this, GameSpec.parse(game)).parameters(bot);
  }

  private void requireKnown(String game) {
    requireNonNull(game, "game");
    if (!games.containsKey(game) && !bots.containsKey(game)) {
      String known = listed(gameNames().stream());
      String hint =
          new File(game).isDirectory()
              ? "; for a folder of cases, write cases:" + game
              : howToList(Game.class);
      throw new ArenaException("unknown game \"" + game + "\"; known: " + known + hint);
    }
  }

  static String howToList(Class<?> service) {
    return "; list a class of your own in META-INF/services/" + service.getName();
  }

  static String listed(Stream<String> names) {
    String text = names.collect(Collectors.joining(", "));
    return text.isEmpty() ? "none" : text;
  }
}
