package dev.yomi.arena.internal.bots;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.internal.io.FrozenBot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Game;
import java.util.List;

/** Finds the built-in bot that a {@link BotSpec} names in a game, and its parameters' values. */
public record BotLookup(Catalog catalog, GameSpec game) {
  /** See {@link Catalog#factory}. */
  public BotFactory factory(BotSpec bot) {
    if (bot.isExternal()) {
      throw new ArenaException("a built-in bot is needed here, not the program " + bot.name());
    }
    boolean anyGame = !game.isBuiltIn();
    if (bot.name().startsWith(FrozenBot.PREFIX)) {
      BotFactory frozen = new FrozenFactory(bot.name());
      if (!anyGame && !frozen.game().equals(game.name())) {
        throw new ArenaException(bot.name() + " plays " + frozen.game() + ", not " + game.name());
      }
      return frozen;
    }
    List<BotFactory> known =
        anyGame
            ? catalog.gameNames().stream().flatMap(name -> catalog.bots(name).stream()).toList()
            : catalog.bots(game.name());
    List<BotFactory> named =
        known.stream()
            .filter(each -> bot.name().equals(each.name()) || bot.name().equals(fullName(each)))
            .toList();
    List<BotFactory> meant =
        named.stream().filter(each -> named.size() == 1 || isMeant(each)).toList();
    if (meant.size() == 1) {
      return meant.get(0);
    }
    if (named.isEmpty() && bot.name().equals(Human.NAME)) {
      throw new ArenaException("a human plays only in yomi play, and only a built-in game");
    } else if (named.isEmpty()) {
      String names =
          ServiceCatalog.listed(
              known.stream().map(anyGame ? BotLookup::fullName : BotFactory::name));
      throw new ArenaException(
          "unknown bot \""
              + bot.name()
              + "\"; known: "
              + names
              + " (or exec:COMMAND)"
              + ServiceCatalog.howToList(BotFactory.class));
    }
    String names = ServiceCatalog.listed(named.stream().map(BotLookup::fullName));
    throw new ArenaException("say which " + bot.name() + " is meant: " + names);
  }

  /** See {@link Catalog#parameters}. */
  public Parameters parameters(BotSpec bot) {
    BotFactory factory = factory(bot);
    try {
      Parameters values = Parameters.of(factory);
      for (var entry : bot.parameters().entrySet()) {
        values = values.with(entry.getKey(), entry.getValue());
        String advice = factory.retiredParameters().get(entry.getKey());
        if (advice != null) {
          String note = factory.name() + " ignores its retired parameter " + entry.getKey();
          Notes.send(catalog, note + (advice.isEmpty() ? "" : ": " + advice));
        }
      }
      return values;
    } catch (IllegalArgumentException e) {
      throw new ArenaException(bot + ": " + e.getMessage(), e);
    }
  }

  /** Whether this is the likely one, among several games' bots of one name. */
  private boolean isMeant(BotFactory bot) {
    return game.hasCases()
        ? catalog.findGame(bot.game()).map(BotLookup::takesCases).orElse(true)
        : game.name().contains(bot.game());
  }

  private static boolean takesCases(Game game) {
    try {
      return game.getClass().getMethod("newCaseReferee", String.class).getDeclaringClass()
          != Game.class;
    } catch (NoSuchMethodException e) {
      throw new AssertionError(e);
    }
  }

  private static String fullName(BotFactory bot) {
    return bot.game() + "/" + bot.name();
  }
}
