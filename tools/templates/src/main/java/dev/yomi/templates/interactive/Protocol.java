package dev.yomi.templates.interactive;

import dev.yomi.bot.Input;
import dev.yomi.bot.TimeLimits;

/**
 * REPLACE with what your judge sends. The placeholder sends the number of turns, then the cards.
 */
final class Protocol {
  /** The judge's one limit for the whole run, which includes starting the JVM. */
  static final TimeLimits LIMITS = TimeLimits.total(2000);

  private Protocol() {}

  /** Reads what comes once, ahead of the first turn. */
  static int readTurns(Input input) {
    return input.nextInt("the number of turns", 1, 100_000);
  }

  /** Reads what comes on each turn. */
  static Move readCard(Input input) {
    return new Move(input.nextInt("a card", 0, Position.CARDS - 1));
  }
}
