package dev.yomi.examples.codealamode;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.KitchenState;

/** The bot {@code random}: any legal action. */
public final class RandomChef implements BotFactory {
  @Override
  public String game() {
    return "codealamode";
  }

  @Override
  public String name() {
    return "random";
  }

  @Override
  public String description() {
    return "walks and uses things at random";
  }

  @Override
  public Bot create(Parameters parameters) {
    return new ChefBot() {
      @Override
      Command choose(KitchenState state, Turn turn) {
        return anyAction(state, turn, false);
      }
    };
  }
}
