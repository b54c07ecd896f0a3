package dev.yomi.cli;

import dev.yomi.arena.ArenaException;
import dev.yomi.bot.BotFactory;
import dev.yomi.check.RefereeCheck;
import dev.yomi.game.Game;
import dev.yomi.game.Rules;
import java.util.Comparator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Plays random games to look for faults in a game's rules and referee.")
final class CheckCommand extends Subcommand {
  @Parameters(paramLabel = "GAME", description = "A built-in game.")
  String name = "";

  @Override
  public Integer call() {
    Game game = yomi.catalog().game(name);
    yomi.out.println(
        "Playing "
            + (game instanceof Rules ? "over 200 random games, and " : "")
            + "20 matches with garbled answers too");
    try {
      if (game instanceof Rules<?, ?> rules) {
        RefereeCheck.standard().verify(rules);
      } else {
        RefereeCheck.standard().verify(game, simplestBot());
      }
    } catch (AssertionError fault) {
      yomi.out.println(fault.getMessage());
      return Yomi.CHECK_FAILED;
    }
    yomi.out.println(
        name + ": no fault found in its " + (game instanceof Rules ? "rules" : "referee"));
    return 0;
  }

  private BotFactory simplestBot() {
    return yomi.catalog().bots(name).stream()
        .min(Comparator.comparingInt(BotFactory::priority))
        .orElseThrow(() -> new ArenaException(name + " has no built-in bot to check it with"));
  }
}
