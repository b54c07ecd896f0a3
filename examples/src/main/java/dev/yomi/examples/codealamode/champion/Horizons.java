package dev.yomi.examples.codealamode.champion;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.games.codealamode.KitchenState;
import java.util.List;

/**
 * How far ahead to plan. A joint plan comes true, so it can be long and patient; a plan around a
 * stranger soon goes wrong. In the endgame either runs to the last turn, where only points count.
 */
final class Horizons {
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 26, 1, 200, "turns planned for both chefs");
  private static final Parameter<Integer> DEPTH_APART =
      Parameter.integer("depthApart", 13, 1, 100, "own turns planned around any other partner");
  private static final Parameter<Double> HASTE =
      Parameter.real("haste", 0.025, 0, 0.5, "share that a gain loses for each turn ahead");
  private static final Parameter<Double> HASTE_APART =
      Parameter.real("hasteApart", 0.15, 0, 0.5, "the same for each own turn, with other partners");
  private static final Parameter<Integer> ENDGAME =
      Parameter.integer(
          "endgame", 40, 1, 200, "turns left from which plans run to the round's end");
  private static final Parameter<Double> ENDGAME_HASTE =
      Parameter.real(
          "endgameHaste", 0.04, 0, 0.5, "share that a gain loses for each own turn then");
  private static final Parameter<Integer> SAME_ITEMS =
      Parameter.integer("sameItems", 60, 1, 100_000, "most lines kept that differ only in places");
  static final List<Parameter<?>> PARAMETERS =
      List.of(DEPTH, DEPTH_APART, HASTE, HASTE_APART, ENDGAME, ENDGAME_HASTE, SAME_ITEMS);

  private final int endgame;
  private final Planner forBoth;
  private final Planner forOne;
  private final Planner bothToTheEnd;
  private final Planner oneToTheEnd;

  Horizons(Parameters parameters) {
    int sameItems = parameters.get(SAME_ITEMS);
    double endgameHaste = parameters.get(ENDGAME_HASTE);
    endgame = parameters.get(ENDGAME);
    forBoth = new Planner(parameters.get(DEPTH), parameters.get(HASTE), sameItems);
    forOne = new Planner(parameters.get(DEPTH_APART), parameters.get(HASTE_APART), sameItems);
    bothToTheEnd = new Planner(endgame, endgameHaste / 2, sameItems);
    oneToTheEnd = new Planner((endgame + 1) / 2, endgameHaste, sameItems);
  }

  Planner plannerFor(KitchenState state, boolean bothChefs) {
    if (state.turn() + endgame > KitchenState.TURNS) {
      return bothChefs ? bothToTheEnd : oneToTheEnd;
    }
    return bothChefs ? forBoth : forOne;
  }
}
