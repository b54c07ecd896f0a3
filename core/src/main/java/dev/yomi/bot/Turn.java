package dev.yomi.bot;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.Budget;
import dev.yomi.search.internal.Bundled;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** All that a bot gets for one answer: the input, a budget, randomness and a log. */
public final class Turn {
  private final int number;
  private final Input input;
  private final Budget budget;
  private final LongSupplier seed;
  private final Consumer<String> log;
  private @Nullable SplittableRandom random;
  boolean isLast;

  Turn(int number, Input input, Budget budget, LongSupplier seed, Consumer<String> log) {
    this.number = number;
    this.input = input;
    this.budget = budget;
    this.seed = seed;
    this.log = log;
  }

  /** Which of this bot's answers is due, counted from 1. */
  public int number() {
    return number;
  }

  /** The judge's lines for this turn. */
  public Input input() {
    return input;
  }

  /**
   * What the bot may spend on this turn. It has been running since the input arrived. Under a
   * {@linkplain TimeLimits#total total limit} it is all that is left for the run.
   */
  public Budget budget() {
    return budget;
  }

  /**
   * This turn's randomness: a function of the {@code seed} parameter, the match's first input and
   * the turn's number. Read the input first, and do not keep it for later turns.
   */
  public SplittableRandom random() {
    if (random == null) {
      random = new SplittableRandom(seed.getAsLong());
    }
    return random;
  }

  /**
   * Makes this turn's answer the last: a program prints it and exits, which AtCoder's testers wait
   * for. To end without an answer, as after a closing line, return the empty string.
   */
  public void finish() {
    isLast = true;
  }

  /**
   * Reports a figure of this turn, such as the search's value or depth. The replay page charts it,
   * and the arena averages it. It is logged as {@code [TDATA] name = value}.
   *
   * @param name one word. The page and the arena keep the first 16 names
   */
  public void report(String name, double value) {
    if (!Bundled.IN_BUNDLE && !name.matches("[\\p{L}\\p{N}_.-]{1,40}")) {
      throw new IllegalArgumentException(
          "a figure's name must be one short word: \"" + name + "\"");
    }
    log.accept("[TDATA] " + name + " = " + value);
  }

  /** Writes a line for people: to stderr on a judge, and into the replay in the arena. */
  public void log(String line) {
    if (!Bundled.IN_BUNDLE) {
      requireNonNull(line, "line");
    }
    log.accept(line);
  }
}
