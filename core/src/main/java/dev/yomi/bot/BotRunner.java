package dev.yomi.bot;

import dev.yomi.search.Budget;
import dev.yomi.search.Keys;
import java.util.function.Consumer;

/** Takes one bot through one match, a turn at a time, wherever its input comes from. */
public final class BotRunner {
  // The part of the judge's limit that a bot thinks for. The rest absorbs pauses and output.
  private static final double THINKING_SHARE = 0.8;

  private final Bot bot;
  private final Parameters parameters;
  private final TimeLimits limits;
  private int turns;
  private long matchSeed;

  private BotRunner(BotFactory factory, Parameters parameters) {
    this.bot = factory.create(parameters);
    this.parameters = parameters;
    this.limits = factory.timeLimits();
  }

  /** Makes a bot for a new match. */
  public static BotRunner of(BotFactory factory, Parameters parameters) {
    return new BotRunner(factory, parameters);
  }

  /**
   * Plays the next turn, whose clock starts now, and returns the answer.
   *
   * @param log takes the lines that the bot writes for people
   * @throws InputException if the input is truncated or garbled
   */
  public String answer(Input input, Consumer<String> log) {
    Budget budget = newBudget();
    input.forgetLinesRead();
    if (++turns == 1) {
      bot.start(input);
    }
    String answer = bot.play(new Turn(turns, input, budget, () -> turnSeed(input), log));
    turnSeed(input);
    return answer;
  }

  private Budget newBudget() {
    int nodes = parameters.get(Parameters.NODES);
    double millis = parameters.get(Parameters.MS);
    if (nodes > 0) {
      return Budget.children(nodes);
    }
    return Budget.millis(millis > 0 ? millis : limits.laterMillis() * THINKING_SHARE);
  }

  private long turnSeed(Input input) {
    if (turns == 1) {
      matchSeed = Keys.combine(parameters.get(Parameters.SEED), input.linesRead().hashCode());
    }
    return Keys.combine(matchSeed, turns);
  }
}
