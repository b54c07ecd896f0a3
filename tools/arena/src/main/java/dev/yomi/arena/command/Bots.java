package dev.yomi.arena.command;

import static java.util.Objects.requireNonNull;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.internal.bots.BotFiles;
import dev.yomi.arena.internal.bots.FrozenClasses;
import dev.yomi.arena.internal.bots.FrozenFactory;
import dev.yomi.arena.internal.io.ClassPaths;
import dev.yomi.arena.internal.io.FrozenBot;
import dev.yomi.arena.internal.process.DeepStack;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRuntime;
import dev.yomi.bot.Parameters;
import dev.yomi.game.RulesBot;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/** Loads, runs and freezes bots, outside any match. */
public final class Bots {
  /** The folder in which {@code frozen:NAME} is looked up. */
  public static final Path DEFAULT_STORE = Path.of(FrozenBot.STORE);

  private Bots() {}

  /**
   * The games and bots of the current thread's class loader, and those on these class paths.
   *
   * @throws ArenaException if an entry does not exist
   */
  public static Catalog load(List<String> classPaths) {
    if (classPaths.isEmpty()) {
      return Catalog.load();
    }
    URL[] urls = ClassPaths.urls(ClassPaths.entries("--classpath", classPaths));
    return Catalog.load(new URLClassLoader(urls, Thread.currentThread().getContextClassLoader()));
  }

  /** Runs a built-in bot, frozen or not, on these streams until the input ends, as on a judge. */
  public static void run(
      Catalog catalog, String game, BotSpec bot, InputStream in, PrintStream out, PrintStream err) {
    requireNonNull(in, "in");
    requireNonNull(out, "out");
    requireNonNull(err, "err");
    BotFactory factory = catalog.factory(game, bot);
    Parameters values = catalog.parameters(game, bot);
    Runnable match =
        factory instanceof FrozenFactory frozen
            ? () -> new FrozenClasses(frozen).run(frozen, values, in, out, err)
            : () -> BotRuntime.run(factory, values, in, out, err);
    try {
      if (factory.timeLimits().isTotal()) {
        DeepStack.run(match);
      } else {
        match.run();
      }
    } catch (UncheckedIOException e) {
      throw BotFiles.refusal(e);
    }
  }

  /**
   * The class from which a bundle of this bot starts.
   *
   * @throws ArenaException if the bot is frozen, or one of its parameters or files is wrong
   */
  public static Class<? extends BotFactory> factoryClass(
      Catalog catalog, String game, BotSpec bot) {
    BotFactory factory = catalog.factory(game, bot);
    if (factory instanceof FrozenFactory) {
      throw new ArenaException(bot + " is frozen, and a frozen bot has no sources");
    }
    if (factory instanceof RulesBot<?, ?>) {
      throw new ArenaException(
          "a game of rules alone has no judge to bundle for: for a contest's protocol, start from yomi new --kind turns");
    }
    BotFiles.check(catalog, game, bot);
    return factory.getClass();
  }

  /**
   * Copies a bot and all that it runs on into a new folder of a store.
   *
   * @param extras more files and folders that a program reads
   * @return a description of each thing that was copied
   * @throws ArenaException if the name is taken, or the bot cannot be copied; nothing is then kept
   */
  public static List<String> freeze(
      Catalog catalog, String game, BotSpec bot, Path store, String name, List<Path> extras)
      throws InterruptedException {
    return new Freezer(requireNonNull(catalog), store)
        .freeze(GameSpec.parse(game), requireNonNull(bot), name, List.copyOf(extras));
  }
}
