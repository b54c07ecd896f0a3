package dev.yomi.examples.witchbrew;

import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Event;
import dev.yomi.game.Referee;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.games.witchbrew.TurnReader;
import dev.yomi.games.witchbrew.Witchbrew;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Plays witchbrew bots against each other in tests. */
public final class Games {
  private Games() {}

  /** A finished match, with its warnings and what seat 0 saw in each turn. */
  public record Outcome(Referee referee, List<Event> warnings, List<Position> positions) {
    /** 1 if seat 0 won, 0.5 for a draw, else 0. */
    public double points() {
      return (1 + Long.signum(referee.score(0) - referee.score(1))) / 2.0;
    }
  }

  /** A bot for one match, from a text such as {@code beam:nodes=1000}. */
  public static BotRunner bot(String spec) {
    String[] parts = spec.split(":", 2);
    for (BotFactory factory : ServiceLoader.load(BotFactory.class)) {
      if (factory.game().equals("witchbrew") && factory.name().equals(parts[0])) {
        return BotRunner.of(factory, Parameters.of(factory).with(parts[1]));
      }
    }
    throw new AssertionError("no bot named " + parts[0]);
  }

  /** Plays one match. */
  public static Outcome play(long seed, int league, String first, String second) {
    Referee referee = new Witchbrew().newReferee(seed, league);
    List<BotRunner> bots = List.of(bot(first), bot(second));
    Outcome outcome = new Outcome(referee, new ArrayList<>(), new ArrayList<>());
    TurnReader reader = new TurnReader();
    while (!referee.isOver()) {
      if (referee.player() == 0) {
        outcome.positions().add(reader.read(Input.of(referee.input())));
      }
      referee.answer(bots.get(referee.player()).answer(Input.of(referee.input()), line -> {}));
      referee.events().stream().filter(Event::isWarning).forEach(outcome.warnings()::add);
    }
    return outcome;
  }
}
