package dev.yomi.arena.internal.referee;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.yomi.arena.BotSpec;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.internal.bots.BuiltInSeat;
import dev.yomi.arena.internal.bots.FrozenClasses;
import dev.yomi.arena.internal.bots.FrozenFactory;
import dev.yomi.arena.internal.bots.Human;
import dev.yomi.arena.internal.bots.Notes;
import dev.yomi.arena.internal.bots.ProcessSeat;
import dev.yomi.arena.internal.bots.Seat;
import dev.yomi.arena.internal.io.CommandWords;
import dev.yomi.arena.internal.io.Text;
import dev.yomi.arena.internal.process.DeepStack;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the matches of one run share, whatever the kind of game. Safe for any number of threads. */
public final class MatchContext {
  private static final int IDLE_THREAD_SECONDS = 2;

  private final Catalog catalog;
  private final Timeouts timeouts;
  private final @Nullable Human human;
  // By fingerprint. Loaded once for a whole run, a frozen bot is as well JIT-compiled as its
  // rivals.
  private final Map<String, FrozenClasses> frozenClasses = new ConcurrentHashMap<>();
  private final Set<String> noted = ConcurrentHashMap.newKeySet();
  private final Executor threads = newPool(Thread::new);
  private final Executor deepThreads = newPool(DeepStack::newThread);

  public MatchContext(Catalog catalog, Timeouts timeouts, @Nullable Human human) {
    this.human = human;
    this.catalog = catalog;
    this.timeouts = timeouts;
  }

  /** Daemons that expire when idle: there is nothing to close, and a hung bot holds nobody up. */
  private static Executor newPool(ThreadFactory factory) {
    return new ThreadPoolExecutor(
        0,
        Integer.MAX_VALUE,
        IDLE_THREAD_SECONDS,
        TimeUnit.SECONDS,
        new SynchronousQueue<>(),
        new ThreadFactoryBuilder()
            .setThreadFactory(factory)
            .setDaemon(true)
            .setNameFormat("yomi-match-%d")
            .build());
  }

  /** Tells the user this, unless a note with the same key came in an earlier match. */
  public void noteOnce(String key, String note) {
    if (noted.add(key)) {
      Notes.send(catalog, note);
    }
  }

  /** The person whom this bot names, if one is there to play. */
  public Optional<Human> human(BotSpec bot, GameSpec game) {
    return Optional.ofNullable(human).filter(present -> Human.isNamedBy(bot, catalog, game));
  }

  public Catalog catalog() {
    return catalog;
  }

  public Executor threads() {
    return threads;
  }

  /** Threads with a {@link DeepStack}. */
  Executor deepThreads() {
    return deepThreads;
  }

  public Timeouts timeouts() {
    return timeouts;
  }

  /**
   * A bot of any kind, ready for its first question in a match of this game.
   *
   * @param asOnAtCoder whether a program gets a deep stack, and its processor time is measured
   */
  public Seat seat(String game, BotSpec bot, boolean keepLog, boolean asOnAtCoder) {
    if (bot.isExternal()) {
      List<String> words = CommandWords.split(bot.command());
      return new ProcessSeat(asOnAtCoder ? DeepStack.command(words) : words, threads, asOnAtCoder);
    }
    BotFactory factory = catalog.factory(game, bot);
    Parameters values = catalog.parameters(game, bot);
    if (factory instanceof FrozenFactory frozen) {
      FrozenClasses classes =
          frozenClasses.computeIfAbsent(frozen.fingerprint(), key -> new FrozenClasses(frozen));
      return new BuiltInSeat(() -> classes.start(frozen, values), values, keepLog);
    }
    return new BuiltInSeat(() -> start(factory, values), values, keepLog);
  }

  /** Here each turn has an input of its own, which hides lines that a judge would leave waiting. */
  private BiFunction<List<String>, Consumer<String>, String> start(
      BotFactory factory, Parameters values) {
    BotRunner runner = BotRunner.of(factory, values);
    AtomicReference<Input> previous = new AtomicReference<>(Input.of(""));
    return (lines, log) -> {
      Input input = Input.of(lines);
      Input earlier = previous.getAndSet(input);
      if (earlier.hasNextLine()) {
        noteOnce(
            "unread " + factory.name(),
            "%s left \"%s\" unread, and on a judge would take it for the next turn: check its parser, and --league"
                .formatted(factory.name(), Text.shorten(earlier.nextLine("a line"), 60)));
      }
      return runner.answer(input, log);
    };
  }
}
