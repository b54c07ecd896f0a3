package dev.yomi.templates.simultaneous;

import dev.yomi.bot.Input;
import dev.yomi.bot.TimeLimits;
import java.util.ArrayList;
import java.util.List;

/** REPLACE with the input of your contest's statement. The referee writes it, and bots read it. */
final class Protocol {
  /** The milliseconds that the judge waits for the first answer, and for each later one. */
  static final TimeLimits LIMITS = TimeLimits.of(1000, 50);

  private Protocol() {}

  /** A seat's input. It lists that seat first, so every bot reads itself as player 0. */
  static List<String> write(Position position, int seat) {
    List<String> lines = new ArrayList<>();
    lines.add(position.turn() + " " + position.coins() + " " + position.players());
    for (int i = 0; i < position.players(); i++) {
      Position.Walker walker = position.walkers().get((seat + i) % position.players());
      lines.add(walker.cell() + " " + walker.score());
    }
    return lines;
  }

  static Position read(Input input) {
    int turn = input.nextInt("the turn", 0, Position.TURNS - 1);
    long coins = input.nextLong("the coins");
    int players = input.nextInt("the number of players", 1, 64);
    List<Position.Walker> walkers = new ArrayList<>();
    for (int i = 0; i < players; i++) {
      walkers.add(new Position.Walker(input.nextInt("a cell", 0, 63), input.nextInt("a score")));
    }
    return new Position(turn, coins, walkers);
  }
}
