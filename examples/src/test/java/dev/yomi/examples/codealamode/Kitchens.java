package dev.yomi.examples.codealamode;

import dev.yomi.bot.BotFactory;
import dev.yomi.bot.BotRunner;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Referee;
import dev.yomi.games.codealamode.CodeALaMode;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.function.Function;

/** Lets chefs cook together in tests. */
public final class Kitchens {
  private Kitchens() {}

  /** Answers a turn's lines. */
  public interface Chef extends Function<List<String>, String> {}

  /** The kitchen bot with this name. */
  public static BotFactory factory(String name) {
    return ServiceLoader.load(BotFactory.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(factory -> factory.game().equals("codealamode") && factory.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** A chef for one match. */
  public static Chef chef(String name, String parameters, Consumer<String> log) {
    BotFactory factory = factory(name);
    BotRunner runner = BotRunner.of(factory, Parameters.of(factory).with(parameters));
    return lines -> runner.answer(Input.of(lines), log);
  }

  /** Plays the first rounds of a match, and returns the referee. */
  public static Referee play(long seed, int league, int rounds, Chef... seats) {
    Referee referee = new CodeALaMode().newReferee(seed, league);
    while (!referee.isOver() && referee.rounds().size() <= rounds) {
      referee.answer(seats[referee.player()].apply(referee.input()));
    }
    return referee;
  }
}
