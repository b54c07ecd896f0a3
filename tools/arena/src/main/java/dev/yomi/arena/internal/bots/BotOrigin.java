package dev.yomi.arena.internal.bots;

import dev.yomi.bot.BotFactory;
import dev.yomi.game.RulesBot;

/** Where a built-in bot's code comes from. */
public final class BotOrigin {
  private BotOrigin() {}

  /**
   * The object whose class makes the bot and reaches all its code: the rules for one of {@link
   * Rules#bots}, and otherwise the factory itself.
   */
  public static Object of(BotFactory factory) {
    return factory instanceof RulesBot<?, ?> bot
            && bot.rules().bots().stream().anyMatch(own -> own.getClass() == bot.getClass())
        ? bot.rules()
        : factory;
  }
}
