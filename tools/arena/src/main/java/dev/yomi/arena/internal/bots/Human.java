package dev.yomi.arena.internal.bots;

import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import java.io.PrintStream;
import java.io.Reader;

/** The terminal of a person who plays, in any seat whose bot is called {@code human}. */
public record Human(Reader in, PrintStream out) {
  public static final String NAME = "human";

  /** Why a person whose input has ended is out of the match. */
  public static final String LEFT = "left the game";

  /** Whether this names a person, and not a bot of the game that is called so too. */
  public static boolean isNamedBy(BotSpec bot, Catalog catalog, GameSpec game) {
    return bot.name().equals(NAME)
        && game.isBuiltIn()
        && catalog.bots(game.name()).stream().noneMatch(other -> other.name().equals(NAME));
  }
}
