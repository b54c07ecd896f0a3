package dev.yomi.examples.witchbrew.champion;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.examples.witchbrew.WitchbrewBot;
import java.util.List;
import java.util.Map;

/** The strongest witchbrew bot. */
public final class ChampionBot extends WitchbrewBot {
  @Override
  public String name() {
    return "champion";
  }

  @Override
  public String description() {
    return "Drafts by a trained deck value, and plans against the opponent's best plan";
  }

  @Override
  public int priority() {
    return 30;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return Weights.ALL;
  }

  @Override
  public Map<String, String> retiredParameters() {
    return Weights.RETIRED;
  }

  @Override
  protected Strategy strategy(Parameters parameters) {
    return new Champion(parameters)::choose;
  }
}
