package dev.yomi.bot;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.Budget;
import dev.yomi.search.Meter;
import dev.yomi.search.StopReason;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.Seeds;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Consumer;

/** Takes one bot through one match, a turn at a time, wherever its input comes from. */
public final class BotRunner {
  // The parts of the judge's limit that a bot thinks for. The rest absorbs pauses and output.
  private static final double THINKING_SHARE = 0.8;
  private static final double TOTAL_THINKING_SHARE = 0.9;

  final BotFactory factory;
  final Parameters parameters;
  final TimeLimits limits;

  /** Whether the bot has called {@link Turn#finish()}. */
  boolean hasFinished;

  /** What earlier turns took from a total budget of {@code nodes}. */
  long childrenSpent;

  long matchSeed;

  private final Bot bot;
  private String opening = "";
  private int turns;
  private long nanosSpent;

  private BotRunner(BotFactory factory, Parameters parameters) {
    this.factory = factory;
    this.parameters = parameters;
    limits = factory.timeLimits();
    bot = factory.create(parameters);
  }

  /** Makes a bot for a new match. */
  public static BotRunner of(BotFactory factory, Parameters parameters) {
    if (!Bundled.IN_BUNDLE) {
      requireNonNull(factory, "factory");
      requireNonNull(parameters, "parameters");
    }
    return new BotRunner(factory, parameters);
  }

  /**
   * Plays the next turn, whose clock starts now, and returns the answer.
   *
   * @param log takes the lines that the bot writes for people, and the echoed line
   * @throws InputException if the input is truncated or garbled
   * @throws IllegalStateException if the bot has {@linkplain Turn#finish finished}
   */
  public String answer(Input input, Consumer<String> log) {
    requireNonNull(input, "input");
    requireNonNull(log, "log");
    if (hasFinished) {
      throw new IllegalStateException(
          "the bot called finish() on turn " + turns + ", but the match goes on");
    }
    long start = System.nanoTime();
    String answer =
        answer(input, orNodes(Budget.millis(thinkingMillis(0) - nanosSpent / 1e6)), log);
    nanosSpent += limits.isTotal() ? System.nanoTime() - start : 0;
    return answer;
  }

  String answer(Input input, Budget budget, Consumer<String> log) {
    // On a stream one input serves every turn, and must start each as a new one would.
    input.read.clear();
    input.line = "";
    if (++turns == 1) {
      bot.start(input);
    }
    input.inLine = false;
    var turn = new Turn(turns, input, budget, () -> turnSeed(input), log);
    String answer = Bundled.IN_BUNDLE ? play(turn) : playAsOneSearch(turn);
    turnSeed(input);
    hasFinished = turn.isLast;
    if (limits.isTotal() && parameters.get(Parameters.NODES) > 0) {
      childrenSpent += budget.childrenSpent();
    }
    return answer;
  }

  /**
   * Opens a meter around the turn, so that a budget that is spent during it still gives moves, and
   * one that is kept for a later turn is refused.
   */
  private String playAsOneSearch(Turn turn) {
    Meter meter = turn.budget().meter();
    meter.stop(StopReason.BUDGET_SPENT);
    String answer = play(turn);
    meter.statistics(StopReason.BUDGET_SPENT, 0);
    return answer;
  }

  private String play(Turn turn) {
    return parameters.get(Parameters.ECHO) ? playAndEcho(turn) : bot.play(turn);
  }

  private String playAndEcho(Turn turn) {
    List<String> read = turn.input().read;
    int opened = read.size();
    if (turns == 1) {
      opening = Echo.text(read);
    }
    String memory = bot.memory();
    String answer = "";
    try {
      answer = bot.play(turn);
      return answer;
    } finally {
      // Echoes a turn that throws too, since that is the one to reproduce.
      turn.log(
          Echo.line(
              turns,
              factory.game() + " " + factory.name(),
              parameters,
              matchSeed,
              (childrenSpent > 0 ? childrenSpent + Echo.AFTER_SPENT : "") + turn.budget().trace(),
              memory,
              answer,
              opening,
              Echo.text(read.subList(opened, read.size()))));
    }
  }

  /** Prints the latest answer, unless the bot has finished without one. */
  void print(String answer, PrintStream out) {
    if (!hasFinished || !answer.isEmpty()) {
      out.print(answer + "\n");
    }
    out.flush();
  }

  /** Restores a new bot to an echoed bot's state before a turn other than the first. */
  void resume(Input opening, int turn, long matchSeed, String memory) {
    bot.start(opening);
    bot.restore(memory);
    this.turns = turn - 1;
    this.matchSeed = matchSeed;
  }

  /**
   * How long the bot may think on a turn, or in total. Unless {@code ms} is given, a margin comes
   * off.
   */
  double thinkingMillis(double extraMargin) {
    double given = parameters.get(Parameters.MS);
    double usual =
        limits.laterMillis() * (limits.isTotal() ? TOTAL_THINKING_SHARE : THINKING_SHARE);
    return given > 0 ? given : Math.max(usual / 2, usual - extraMargin);
  }

  /** The timed budget, unless {@code nodes} replaces the clock. */
  Budget orNodes(Budget timed) {
    int nodes = parameters.get(Parameters.NODES);
    return nodes > 0 ? Budget.children(nodes - childrenSpent) : timed;
  }

  private long turnSeed(Input input) {
    if (turns == 1) {
      matchSeed = Seeds.derive(parameters.get(Parameters.SEED), input.read.hashCode());
    }
    return Seeds.derive(matchSeed, turns);
  }
}
