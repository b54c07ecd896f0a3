package dev.yomi.arena.internal.bots;

import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.bot.BotRuntime;
import dev.yomi.bot.Parameters;
import java.io.PrintStream;
import java.util.Locale;

/** Runs a built-in bot as a program, for an outside referee to start. */
public final class BotMain {
  private BotMain() {}

  /** Takes the game and the bot's description. */
  public static void main(String[] args) {
    // As under the yomi command: a bot's numbers and stray prints must not depend on who starts it.
    Locale.setDefault(Locale.ROOT);
    PrintStream answers = System.out;
    System.setOut(System.err);
    Catalog catalog = Catalog.load();
    BotSpec bot = BotSpec.parse(args[1]);
    Parameters values = catalog.parameters(args[0], bot);
    BotRuntime.run(catalog.factory(args[0], bot), values, System.in, answers, System.err);
    // The bot's own threads must not keep a tester waiting.
    System.exit(0);
  }
}
