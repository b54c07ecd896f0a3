package dev.yomi.examples.codealamode.champion;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The bot {@code champion}: a beam search on a learned value, which plans for both chefs while the
 * partner plays along.
 */
public final class ChampionChef implements BotFactory {
  private static final String RETIRED_WEIGHTS =
      """
      rawBerries choppedBerries croissantDough tartDough choppedDough rawTart bakingCroissant
      bakingTart croissant tart looseFruit platedIceCream platedBlueberries platedBerries
      platedCroissant platedTart dish serving windfall spareDish dishOnTable finishedOnTable
      remoteDish partnerFood foodOnTable dessertOnTable busyHands unwanted lacksBerries
      lacksBake awaitsBake heldTooSoon recipeLength tourLength dishWalk tableDishWalk foodWalk
      tableFoodWalk dessertWalk tableDessertWalk remoteTable errandWalk remoteChef crowding
      smoothing bakingTurn stillInOven ovenWalk burning queue secondHelping nextOrder laterOrder
      fadeTurns platingTurns servingTurns bakeTurns stageTurns orderTurns
      """;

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
    return "beam search on a learned value, for both chefs or around a stranger";
  }

  @Override
  public int priority() {
    return 100;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return Champion.PARAMETERS;
  }

  @Override
  public Map<String, String> retiredParameters() {
    Map<String, String> retired = new HashMap<>();
    for (String weight : RETIRED_WEIGHTS.strip().split("\\s+", -1)) {
      retired.put(weight, "the evaluation is learned");
      retired.put(weight + "Alone", "the evaluation is learned");
    }
    for (String part : List.of("styles", "caution", "sameItems", "endgame", "endgameHaste")) {
      retired.put(part, "it gained nothing");
    }
    retired.put("heading", "it is always on");
    return retired;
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
