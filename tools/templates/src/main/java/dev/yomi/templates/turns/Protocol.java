package dev.yomi.templates.turns;

import dev.yomi.bot.Input;
import dev.yomi.bot.TimeLimits;
import java.util.List;

/** REPLACE with the input of your contest's statement. The referee writes it, and bots read it. */
final class Protocol {
  /** The milliseconds that the judge waits for the first answer, and for each later one. */
  static final TimeLimits LIMITS = TimeLimits.of(1000, 50);

  private Protocol() {}

  static List<String> write(Position position) {
    return List.of(
        position.turn() + " " + position.coins(),
        position.first().cell() + " " + position.first().score(),
        position.second().cell() + " " + position.second().score());
  }

  static Position read(Input input) {
    int turn = input.nextInt("the turn", 0, Position.TURNS - 1);
    return new Position(turn, input.nextLong("the coins"), readWalker(input), readWalker(input));
  }

  private static Position.Walker readWalker(Input input) {
    return new Position.Walker(input.nextInt("a cell", 0, 63), input.nextInt("a score"));
  }
}
