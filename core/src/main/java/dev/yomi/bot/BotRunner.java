package dev.yomi.bot;

import dev.yomi.search.Budget;
import dev.yomi.search.Keys;
import java.util.List;
import java.util.function.Consumer;

/** Takes one bot through one match, a turn at a time, wherever its input comes from. */
public final class BotRunner {
  // The parts of the judge's limit that a bot thinks for. The rest absorbs pauses and output.
  private static final double THINKING_SHARE = 0.8;
  private static final double ONE_SHOT_THINKING_SHARE = 0.9;

  private final BotFactory factory;
  private final Bot bot;
  private final Parameters parameters;
  private List<String> opening = List.of();
  private int turns;
  private long matchSeed;

  private BotRunner(BotFactory factory, Parameters parameters) {
    this.factory = factory;
    this.bot = factory.create(parameters);
    this.parameters = parameters;
  }

  /** Makes a bot for a new match. */
  public static BotRunner of(BotFactory factory, Parameters parameters) {
    return new BotRunner(factory, parameters);
  }

  /**
   * Plays the next turn, whose clock starts now, and returns the answer.
   *
   * @param log takes the lines that the bot writes for people, and the echoed line
   * @throws InputException if the input is truncated or garbled
   */
  public String answer(Input input, Consumer<String> log) {
    return answer(input, orNodes(Budget.millis(thinkingMillis())), log);
  }

  String answer(Input input, Budget budget, Consumer<String> log) {
    input.forgetLinesRead();
    if (++turns == 1) {
      bot.start(input);
      opening = List.copyOf(input.linesRead());
    }
    boolean echo = parameters.get(Parameters.ECHO);
    String memory = echo ? bot.memory() : "";
    String answer = "";
    try {
      answer = bot.play(new Turn(turns, input, budget, () -> turnSeed(input), log));
      return answer;
    } finally {
      turnSeed(input);
      // A turn that throws is the one most worth bringing home.
      if (echo) {
        List<String> read = input.linesRead();
        log.accept(
            Echo.line(
                turns,
                factory.game() + " " + factory.name(),
                parameters,
                matchSeed,
                budget.trace(),
                memory,
                answer,
                String.join("\n", opening),
                String.join("\n", read.subList(turns == 1 ? opening.size() : 0, read.size()))));
      }
    }
  }

  /** Puts a new bot where another stood before a turn later than its first. */
  void resume(Input opening, int turn, long matchSeed, String memory) {
    bot.start(opening);
    bot.restore(memory);
    this.turns = turn - 1;
    this.matchSeed = matchSeed;
  }

  /** How long the bot may think on a turn. */
  double thinkingMillis() {
    double millis = parameters.get(Parameters.MS);
    TimeLimits limits = factory.timeLimits();
    double share = limits.isOneShot() ? ONE_SHOT_THINKING_SHARE : THINKING_SHARE;
    return millis > 0 ? millis : limits.laterMillis() * share;
  }

  /** The timed budget, unless {@code nodes} replaces the clock. */
  Budget orNodes(Budget timed) {
    int nodes = parameters.get(Parameters.NODES);
    return nodes > 0 ? Budget.children(nodes) : timed;
  }

  private long turnSeed(Input input) {
    if (turns == 1) {
      matchSeed = Keys.combine(parameters.get(Parameters.SEED), input.linesRead().hashCode());
    }
    return Keys.combine(matchSeed, turns);
  }
}
