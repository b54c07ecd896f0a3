package dev.yomi.examples.codealamode.champion;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import java.util.Locale;

/**
 * The weights of the evaluation: the value with a partner that pulls its weight, the value without,
 * and the greatest value allowed. Each is a pair of parameters, such as {@code rawTart} and {@code
 * rawTartAlone}.
 */
@SuppressWarnings("ImmutableEnumChecker") // a Parameter is immutable
enum Weight {
  RAW_BERRIES(159, 133, 600, "points for strawberries that are still to be chopped"),
  CHOPPED_BERRIES(316, 333, 800, "points for chopped strawberries"),
  CROISSANT_DOUGH(171, 218, 800, "points for dough that is to be a croissant"),
  TART_DOUGH(301, 229, 800, "points for dough that is to be a tart"),
  CHOPPED_DOUGH(385, 343, 1000, "points for chopped dough"),
  RAW_TART(485, 452, 1200, "points for a raw tart"),
  BAKING_CROISSANT(458, 306, 1000, "points for a croissant just put in the oven"),
  BAKING_TART(652, 464, 1400, "points for a tart just put in the oven"),
  CROISSANT(527, 484, 1200, "points for a croissant"),
  TART(757, 672, 1600, "points for a tart"),
  LOOSE_FRUIT(12, 35, 400, "points for ice cream or blueberries off a dish"),
  PLATED_ICE_CREAM(162, 181, 600, "points for ice cream on a dish"),
  PLATED_BLUEBERRIES(106, 170, 600, "points for blueberries on a dish"),
  PLATED_BERRIES(300, 349, 900, "points for chopped strawberries on a dish"),
  PLATED_CROISSANT(594, 584, 1300, "points for a croissant on a dish"),
  PLATED_TART(854, 755, 1700, "points for a tart on a dish"),
  DISH(109, 192, 800, "points for a dish that suits an order"),
  SERVING(112, 200, 800, "points that serving a dish gains at least"),
  WINDFALL(0.77, 0.79, 1, "share that counts of an award beyond that"),
  SPARE_DISH(10, 5, 400, "points lost for a dish that suits no order"),
  DISH_ON_TABLE(102, 45, 400, "points lost for a dish that lies on a table"),
  FINISHED_ON_TABLE(18, 138, 400, "points lost besides if that dish is ready to be served"),
  REMOTE_DISH(3, 46, 150, "points lost for each turn of mean distance to a dish on a table"),
  PARTNER_FOOD(1.00, 0.50, 1, "share of its worth that food keeps in the partner's hands"),
  FOOD_ON_TABLE(179, 157, 400, "points lost for unfinished food that lies on a table"),
  DESSERT_ON_TABLE(66, 25, 300, "points lost for a dessert that lies on a table"),
  BUSY_HANDS(31, 12, 300, "points lost for holding anything but a dish"),
  UNWANTED(102, 132, 300, "points lost for holding what nobody wants"),
  LACKS_BERRIES(56, 85, 400, "points lost for a dish whose strawberries are not chopped yet"),
  LACKS_BAKE(54, 60, 500, "points lost for a dish for each bake not yet in the oven"),
  AWAITS_BAKE(27, 3, 300, "points lost for a dish whose bake is in the oven"),
  HELD_TOO_SOON(180, 232, 300, "points lost for holding a dish that cannot be finished yet"),
  RECIPE_LENGTH(62, 80, 150, "points for food, for each turn of walking in its whole recipe"),
  TOUR_LENGTH(39, 45, 150, "points for a dish, for each turn of walking in its order's whole tour"),
  DISH_WALK(43, 52, 150, "points lost for each turn of walking left to a dish"),
  TABLE_DISH_WALK(63, 96, 150, "the same for a dish on a table"),
  FOOD_WALK(82, 103, 150, "points lost for each turn of walking left to unfinished food"),
  TABLE_FOOD_WALK(67, 101, 150, "the same for food on a table"),
  DESSERT_WALK(53, 46, 150, "points lost for each turn between a held dessert and a dish"),
  TABLE_DESSERT_WALK(7, 4, 150, "points lost for each turn of detour to a dessert on a table"),
  REMOTE_TABLE(50, 65, 150, "points lost for each turn of mean distance to a table in use"),
  ERRAND_WALK(19, 24, 150, "points lost for each turn between empty hands and the nearest work"),
  REMOTE_CHEF(5, 13, 150, "points lost for each turn of mean distance from a chef to the stations"),
  CROWDING(20, 1, 200, "points lost when the chefs stand side by side"),
  SMOOTHING(0.68, 0.40, 1, "share of a walk that is counted in steps, not whole turns"),
  BAKING_TURN(24, 2, 60, "points for each turn that a wanted bake has had"),
  STILL_IN_OVEN(105, 124, 400, "points lost for a finished bake that is still in the oven"),
  OVEN_WALK(12, 10, 150, "points lost for each turn that the oven will wait for a chef"),
  BURNING(0.57, 0.25, 1, "share of a bake that is lost when no chef can reach it in time"),
  QUEUE(0.85, 0.44, 1, "share of its worth that food keeps for each bake ahead of it"),
  SECOND_HELPING(
      0.56, 0.84, 1, "share of its worth that a dessert keeps for each one made before it"),
  NEXT_ORDER(0.22, 0.44, 1, "share of its worth that work keeps when it is for the next customer"),
  LATER_ORDER(0.41, 0.52, 1, "share that it keeps for each customer after that"),
  FADE_TURNS(21, 18, 80, "turns over which the worth of work fades at the end of a round"),
  PLATING_TURNS(1, 5, 15, "turns needed for each dessert that a dish lacks"),
  SERVING_TURNS(6, 6, 40, "turns needed to serve a finished dessert"),
  BAKE_TURNS(9, 7, 50, "further turns needed for a bake"),
  STAGE_TURNS(3, 4, 15, "further turns needed for each stage of a recipe"),
  ORDER_TURNS(53, 36, 80, "further turns needed for each customer who has not come yet");

  final Parameter<Double> together;
  final Parameter<Double> alone;

  Weight(double togetherValue, double aloneValue, double max, String about) {
    StringBuilder name = new StringBuilder();
    for (String word : name().split("_", -1)) {
      int capitals = name.isEmpty() ? 0 : 1;
      name.append(word, 0, capitals).append(word.substring(capitals).toLowerCase(Locale.ROOT));
    }
    together = Parameter.real(name.toString(), togetherValue, 0, max, about);
    alone =
        Parameter.real(
            name + "Alone", aloneValue, 0, max, "the same, beside an unreliable partner");
  }

  /** The value of every weight with a partner that pulls its weight, by ordinal. */
  static float[] together(Parameters parameters) {
    return read(parameters, true);
  }

  /** The value of every weight for a chef that can only count on itself, by ordinal. */
  static float[] alone(Parameters parameters) {
    return read(parameters, false);
  }

  private static float[] read(Parameters parameters, boolean joint) {
    float[] weights = new float[values().length];
    for (Weight weight : values()) {
      weights[weight.ordinal()] =
          parameters.get(joint ? weight.together : weight.alone).floatValue();
    }
    return weights;
  }

  float in(float[] weights) {
    return weights[ordinal()];
  }
}
