package dev.yomi.arena.command;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.internal.io.TableSizes;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.game.Game;
import java.util.ArrayList;
import java.util.List;

/** Lists a catalog's games, their bots and the bots' parameters. */
public final class CatalogText {
  private CatalogText() {}

  /** The lines of {@code yomi list}: these games with their bots' parameters, or if none, all. */
  public static List<String> lines(Catalog catalog, List<String> games) {
    requireNonNull(catalog, "catalog");
    List<String> lines = new ArrayList<>();
    List<String> names = games.isEmpty() ? catalog.gameNames() : games;
    if (names.isEmpty()) {
      lines.add("No games or bots are listed in META-INF/services on the class path.");
    }
    List<Parameter<?>> shared = List.of();
    for (String name : names) {
      List<BotFactory> bots = catalog.bots(name);
      String about = catalog.findGame(name).map(CatalogText::about).orElse(" (no referee)");
      lines.add(name + about);
      for (BotFactory bot : bots) {
        lines.add("  " + bot.name() + afterColon(bot.description()));
        if (!games.isEmpty()) {
          addParameters(lines, bot.parameters());
          List<Parameter<?>> all = catalog.parameters(name, BotSpec.parse(bot.name())).declared();
          shared = all.subList(bot.parameters().size(), all.size());
        }
      }
      lines.add("");
    }
    if (games.isEmpty() && !names.isEmpty()) {
      lines.add("For the bots' parameters, name a game: list " + names.get(0));
    }
    if (!shared.isEmpty()) {
      lines.add("Every bot also takes:");
      addParameters(lines, shared);
    }
    return lines;
  }

  private static String about(Game game) {
    return " ("
        + TableSizes.describe(game)
        + (game.minSeats() == game.maxSeats() ? "" : ", usually " + game.seats())
        + (game.lowerIsBetter() ? ", lowest score wins)" : ")")
        + afterColon(game.description());
  }

  private static String afterColon(String description) {
    return description.isEmpty() ? "" : ": " + description;
  }

  private static void addParameters(List<String> lines, List<Parameter<?>> parameters) {
    for (Parameter<?> parameter : parameters) {
      String setting = Strings.padEnd(parameter.name() + "=" + parameter.defaultValue(), 24, ' ');
      lines.add(
          "      " + setting + " " + parameter.description() + " (" + parameter.range() + ")");
    }
  }
}
