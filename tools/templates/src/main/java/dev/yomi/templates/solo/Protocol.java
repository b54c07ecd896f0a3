package dev.yomi.templates.solo;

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
        position.turn() + " " + position.coins(), position.cell() + " " + position.taken());
  }

  static Position read(Input input) {
    return new Position(
        input.nextInt("the turn", 0, Position.TURNS - 1),
        input.nextLong("the coins"),
        input.nextInt("the walker's cell", 0, 63),
        input.nextInt("the coins taken"));
  }
}
