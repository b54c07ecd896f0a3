package dev.yomi.examples.cycles;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import java.util.ArrayList;
import java.util.List;

/** Moves into a free cell at random. */
public final class RandomRider implements BotFactory {

  /** For the service loader. */
  public RandomRider() {}

  @Override
  public String game() {
    return "cycles";
  }

  @Override
  public String name() {
    return "random";
  }

  @Override
  public String description() {
    return "a random move that hits no wall or trail";
  }

  @Override
  public Bot create(Parameters parameters) {
    return turn -> {
      Sight sight = Sight.read(turn.input());
      List<Direction> free = new ArrayList<>();
      sight.game().forEachAction(sight.me(), free::add);
      return (free.isEmpty() ? Direction.UP : free.get(turn.random().nextInt(free.size()))).name();
    };
  }
}
