package dev.yomi.examples.codealamode.champion;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import java.util.ArrayList;
import java.util.List;

/**
 * The bot {@code champion}: a beam search that plans for both chefs while the partner plays along.
 */
public final class ChampionChef implements BotFactory {
  @Override
  public String game() {
    return "codealamode";
  }

  @Override
  public String name() {
    return "champion";
  }

  @Override
  public String description() {
    return "beam search for both chefs, or around a partner that goes its own way";
  }

  @Override
  public int priority() {
    return 100;
  }

  @Override
  public List<Parameter<?>> parameters() {
    List<Parameter<?>> parameters = new ArrayList<>(Horizons.PARAMETERS);
    parameters.addAll(Champion.PARAMETERS);
    for (Weight weight : Weight.values()) {
      parameters.add(weight.together);
      parameters.add(weight.alone);
    }
    return parameters;
  }

  @Override
  public List<String> warmUpInputs() {
    return List.of(WarmUp.input());
  }

  @Override
  public Bot create(Parameters parameters) {
    return new Champion(parameters);
  }
}
