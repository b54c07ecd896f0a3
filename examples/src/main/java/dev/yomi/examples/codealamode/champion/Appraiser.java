package dev.yomi.examples.codealamode.champion;

import static dev.yomi.games.codealamode.Items.BLUEBERRIES;
import static dev.yomi.games.codealamode.Items.CHOPPED_DOUGH;
import static dev.yomi.games.codealamode.Items.CHOPPED_STRAWBERRIES;
import static dev.yomi.games.codealamode.Items.CROISSANT;
import static dev.yomi.games.codealamode.Items.DESSERTS;
import static dev.yomi.games.codealamode.Items.DOUGH;
import static dev.yomi.games.codealamode.Items.ICE_CREAM;
import static dev.yomi.games.codealamode.Items.NONE;
import static dev.yomi.games.codealamode.Items.RAW_TART;
import static dev.yomi.games.codealamode.Items.STRAWBERRIES;
import static dev.yomi.games.codealamode.Items.TART;

import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Items;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.Station;
import java.util.Arrays;

/**
 * Puts a price on the items in the kitchen. Each dish is matched to an order, and each other item,
 * the most finished first, to a dessert that some order still lacks. An item is worth its stage,
 * less the walking ahead of it; one that is matched to nothing is worth nothing.
 */
final class Appraiser {
  private static final int ORDERS = 6;
  private static final int BAKES = CROISSANT | TART;
  private static final int COOKED = CHOPPED_STRAWBERRIES | BAKES;

  private final Routes routes;
  private final float[] w;
  private final int oven;
  private final float[] toTopping;
  private final float[] toTart;
  private final float[] toEitherBake = new float[Board.CELLS + 1];
  private final float[] pastTable;
  private final float[] plated = new float[DESSERTS + 1];
  private final float[] recipe = new float[TART + 1];
  private final float[] emptyDish = new float[DESSERTS + 1];
  private final float[] orderShare = new float[ORDERS];

  // The position being appraised.
  private final Stock stock;
  private final int[] lacking = new int[ORDERS];
  private final int[] dishOf = new int[ORDERS];
  private final float[] helpingShare = new float[TART + 1];
  private Appraisal result = new Appraisal();
  private int turnsLeft;
  private boolean ovenIsBaking;
  private float queueShare;
  private float holderShare;
  private int claimedOrder;
  private int claimedDessert;

  Appraiser(Routes routes, float[] weights) {
    this.routes = routes;
    w = weights;
    stock = new Stock(Weight.PARTNER_FOOD.in(w) < 1);
    oven = routes.kitchen.cellOf(Station.OVEN);
    toTopping = routes.via(Station.BLUEBERRY_CRATE, routes.to(Station.OVEN));
    toTart = routes.via(Station.CHOPPING_BOARD, toTopping);
    pastTable = new float[Board.CELLS + 1];
    for (int table : Counters.ALL) {
      pastTable[table] = routes.tour(Counters.of(table))[routes.kitchen.cellOf(Station.DISHWASHER)];
    }
    recipe[CHOPPED_STRAWBERRIES] =
        recipePoints(Station.STRAWBERRY_CRATE, routes.to(Station.CHOPPING_BOARD));
    recipe[CROISSANT] = recipePoints(Station.DOUGH_CRATE, routes.to(Station.OVEN));
    recipe[TART] = recipePoints(Station.DOUGH_CRATE, toTart);
    // Dough that could become either is priced as a croissant, with a tart's extra as a head start.
    float extra =
        Weight.TART_DOUGH.in(w) + recipe[TART] - Weight.CROISSANT_DOUGH.in(w) - recipe[CROISSANT];
    for (int cell = 0; cell < Board.CELLS; cell++) {
      toEitherBake[cell] =
          Math.min(routes.to(oven)[cell], toTart[cell] - extra / (1 + Weight.FOOD_WALK.in(w)));
    }
    long[] stops = new long[DESSERTS + 1];
    for (int dish = 1; dish <= DESSERTS; dish++) {
      int first = Weight.PLATED_ICE_CREAM.ordinal() + Integer.numberOfTrailingZeros(dish);
      plated[dish] = plated[dish & dish - 1] + w[first] + recipe[dish & -dish];
      stops[dish] = stops[dish & dish - 1] | Counters.of(sourceOf(dish & -dish));
      float turns = routes.tour(stops[dish])[routes.kitchen.cellOf(Station.DISHWASHER)];
      emptyDish[dish] = Weight.DISH.in(w) + Weight.TOUR_LENGTH.in(w) * turns;
    }
    Arrays.fill(orderShare, 1);
    for (int order = KitchenState.PLACES; order < ORDERS; order++) {
      Weight discount = order == KitchenState.PLACES ? Weight.NEXT_ORDER : Weight.LATER_ORDER;
      orderShare[order] = orderShare[order - 1] * discount.in(w);
    }
  }

  private float recipePoints(Station crate, float[] route) {
    return Weight.RECIPE_LENGTH.in(w) * route[routes.kitchen.cellOf(crate)];
  }

  void appraise(KitchenState state, int turns, Appraisal into) {
    result = into;
    turnsLeft = turns;
    into.points = into.cost0 = into.cost1 = into.ovenShare = into.ovenPoints = 0;
    into.errands = 0;
    queueShare = 1;
    ovenIsBaking = !Items.isDessert(state.ovenItem());
    Arrays.fill(helpingShare, 1);
    for (int order = 0; order < ORDERS; order++) {
      lacking[order] = state.order(order) & DESSERTS;
      dishOf[order] = Board.NOWHERE;
    }
    stock.read(state);
    int i = 0;
    for (; i < stock.size && Items.isDish(stock.item(i)); i++) {
      priceDish(stock.item(i) & DESSERTS, stock.place(i));
    }
    addDishErrand(state);
    for (; i < stock.size; i++) {
      holderShare = stock.place(i) == Stock.PARTNER_HANDS ? Weight.PARTNER_FOOD.in(w) : 1;
      priceFood(stock.item(i), stock.place(i));
    }
    int toCook = lacking[0] | lacking[1] | lacking[2] | lacking[3];
    addErrand((toCook & BAKES) != 0, Station.DOUGH_CRATE);
    addErrand((toCook & CHOPPED_STRAWBERRIES) != 0, Station.STRAWBERRY_CRATE);
  }

  /** The price of a finished dish at the window. */
  float priceOfFinished(int dish) {
    return emptyDish[dish & DESSERTS] + plated[dish & DESSERTS];
  }

  private void priceDish(int desserts, int place) {
    int best = -1;
    float most = -Float.MAX_VALUE;
    int ready = stock.unreserved();
    boolean held = Stock.isHand(place);
    for (int order = 0; order < ORDERS - 1; order++) {
      if (dishOf[order] == Board.NOWHERE && (desserts & ~lacking[order]) == 0) {
        int missing = lacking[order] & ~desserts;
        int uncooked = missing & COOKED & ~ready;
        int bakes = Integer.bitCount(uncooked & BAKES);
        boolean waits = ovenIsBaking && (missing & stock.onlyInOven()) != 0;
        float turns =
            Weight.PLATING_TURNS.in(w) * Integer.bitCount(missing)
                + Weight.BAKE_TURNS.in(w) * bakes
                + Weight.STAGE_TURNS.in(w) * Integer.bitCount(uncooked);
        float points =
            share(order, turns) * (emptyDish[lacking[order]] + plated[desserts])
                - Weight.LACKS_BAKE.in(w) * bakes
                - ((uncooked & CHOPPED_STRAWBERRIES) != 0 ? Weight.LACKS_BERRIES.in(w) : 0)
                - (waits ? Weight.AWAITS_BAKE.in(w) : 0)
                - (held && uncooked != NONE ? Weight.HELD_TOO_SOON.in(w) : 0);
        // Of equal orders, the one nearest to being served.
        points -= Integer.bitCount(missing);
        if (points > most) {
          most = points;
          best = order;
        }
      }
    }
    if (best < 0) {
      result.points -= Weight.SPARE_DISH.in(w);
      walk(place, routes.to(Station.DISHWASHER), Weight.DISH_WALK.in(w));
      return;
    }
    dishOf[best] = place;
    lacking[best] &= ~desserts;
    long stops = 0;
    for (int rest = lacking[best]; rest != 0; rest &= rest - 1) {
      stops |= Counters.of(sourceOf(rest & -rest));
    }
    result.points += most;
    if (!held) {
      result.points -=
          Weight.DISH_ON_TABLE.in(w)
              + Weight.REMOTE_DISH.in(w) * routes.remoteness[place]
              + (lacking[best] == NONE ? Weight.FINISHED_ON_TABLE.in(w) : 0);
    }
    walk(place, routes.tour(stops), (held ? Weight.DISH_WALK : Weight.TABLE_DISH_WALK).in(w));
    if (!held && (lacking[best] & COOKED & ~ready) == 0) {
      result.errands |= Counters.of(place);
    }
  }

  /** Where a dish will pick a dessert up: where one lies, or else where one will be made. */
  private int sourceOf(int dessert) {
    int place = stock.reserve(dessert);
    if (place != Board.NOWHERE) {
      return place == Stock.OVEN ? oven : Stock.isHand(place) ? Board.NOWHERE : place;
    }
    return routes.kitchen.cellOf(
        switch (dessert) {
          case ICE_CREAM -> Station.ICE_CREAM_CRATE;
          case BLUEBERRIES -> Station.BLUEBERRY_CRATE;
          case CHOPPED_STRAWBERRIES -> Station.CHOPPING_BOARD;
          default -> Station.OVEN;
        });
  }

  private void addDishErrand(KitchenState state) {
    for (int order = 0; order < KitchenState.PLACES; order++) {
      boolean ready = (lacking[order] & COOKED & ~stock.unreserved()) == 0;
      addErrand(
          ready && dishOf[order] == Board.NOWHERE && state.cleanDishes() > 0, Station.DISHWASHER);
    }
  }

  private void priceFood(int item, int place) {
    switch (item) {
      case STRAWBERRIES ->
          priceUnfinished(
              place,
              claim(CHOPPED_STRAWBERRIES, 1, 0),
              Weight.RAW_BERRIES,
              routes.to(Station.CHOPPING_BOARD));
      case RAW_TART ->
          priceUnfinished(place, queue(TART, 1), Weight.RAW_TART, routes.to(Station.OVEN));
      case CHOPPED_DOUGH -> priceUnfinished(place, queue(TART, 2), Weight.CHOPPED_DOUGH, toTopping);
      case DOUGH -> {
        int forTart = firstLacking(TART);
        if (firstLacking(CROISSANT) < Math.max(KitchenState.PLACES, forTart)) {
          float[] route = forTart < KitchenState.PLACES ? toEitherBake : routes.to(Station.OVEN);
          priceUnfinished(place, queue(CROISSANT, 1), Weight.CROISSANT_DOUGH, route);
        } else {
          priceUnfinished(place, queue(TART, 3), Weight.TART_DOUGH, toTart);
        }
      }
      default -> {
        if (place == Stock.OVEN) {
          priceBake(item);
        } else {
          priceDessert(item, place);
        }
      }
    }
  }

  private void priceUnfinished(int place, float share, Weight stage, float[] route) {
    float worth = stage.in(w) + recipe[claimedDessert];
    if (Stock.isHand(place)) {
      result.points +=
          share * worth - Weight.BUSY_HANDS.in(w) - (share > 0 ? 0 : Weight.UNWANTED.in(w));
      walk(place, route, share * Weight.FOOD_WALK.in(w));
    } else if (share > 0) {
      float points =
          worth
              - Weight.FOOD_ON_TABLE.in(w)
              - Weight.TABLE_FOOD_WALK.in(w) * route[place]
              - Weight.REMOTE_TABLE.in(w) * routes.remoteness[place];
      result.points += share * Math.max(0, points);
      result.errands |= Counters.of(place);
    }
  }

  private void priceBake(int dessert) {
    float share = claim(dessert, 0, ovenIsBaking ? Weight.BAKE_TURNS.in(w) / 2 : 0);
    Weight baking = dessert == TART ? Weight.BAKING_TART : Weight.BAKING_CROISSANT;
    float points =
        ovenIsBaking
            ? baking.in(w) + recipe[dessert]
            : worthOf(dessert) - Weight.STILL_IN_OVEN.in(w);
    result.ovenShare = share;
    result.ovenPoints = share * points;
    result.points += share * points;
    queueShare = Weight.QUEUE.in(w);
    addErrand(!ovenIsBaking, Station.OVEN);
  }

  private void priceDessert(int dessert, int place) {
    float share = claim(dessert, 0, 0);
    result.points += share * worthOf(dessert);
    if (!Stock.isHand(place)) {
      result.points -=
          share
              * (Weight.DESSERT_ON_TABLE.in(w)
                  + Weight.TABLE_DESSERT_WALK.in(w) * pastTable[place]
                  + Weight.REMOTE_TABLE.in(w) * routes.remoteness[place]);
      return;
    }
    result.points -= Weight.BUSY_HANDS.in(w) + (share > 0 ? 0 : Weight.UNWANTED.in(w));
    int dish = share > 0 ? dishOf[claimedOrder] : Board.NOWHERE;
    float[] route = dish < Board.CELLS ? routes.to(dish) : routes.to(Station.DISHWASHER);
    walk(place, route, share * Weight.DESSERT_WALK.in(w));
  }

  private float worthOf(int dessert) {
    return (switch (dessert) {
              case TART -> Weight.TART;
              case CROISSANT -> Weight.CROISSANT;
              case CHOPPED_STRAWBERRIES -> Weight.CHOPPED_BERRIES;
              default -> Weight.LOOSE_FRUIT;
            })
            .in(w)
        + recipe[dessert];
  }

  /** Claims a bake for food that has to wait its turn for the oven. */
  private float queue(int dessert, int stages) {
    float share = queueShare * claim(dessert, stages, Weight.BAKE_TURNS.in(w));
    queueShare *= share > 0 ? Weight.QUEUE.in(w) : 1;
    return share;
  }

  /**
   * Gives a dessert to the first order that lacks it, and returns how much that is worth, 0 to 1.
   */
  private float claim(int dessert, int stages, float bakeTurns) {
    claimedDessert = dessert;
    claimedOrder = firstLacking(dessert);
    if (claimedOrder == ORDERS) {
      return 0;
    }
    lacking[claimedOrder] &= ~dessert;
    float turns = Weight.SERVING_TURNS.in(w) + stages * Weight.STAGE_TURNS.in(w) + bakeTurns;
    float share = holderShare * helpingShare[dessert] * share(claimedOrder, turns);
    helpingShare[dessert] *= Weight.SECOND_HELPING.in(w);
    return share;
  }

  /** Of the waiting orders, one that has a dish comes first. */
  private int firstLacking(int dessert) {
    int first = ORDERS;
    for (int order = ORDERS - 1; order >= 0; order--) {
      if ((lacking[order] & dessert) != 0
          && (first >= KitchenState.PLACES || dishOf[first] == Board.NOWHERE)) {
        first = order;
      }
    }
    return first;
  }

  /** What work for an order is worth, from 0 to 1, when it needs some turns to pay off. */
  private float share(int order, float turns) {
    float wait = Math.max(0, order - KitchenState.PLACES + 1) * Weight.ORDER_TURNS.in(w);
    float spare = (turnsLeft - turns - wait) / (1 + Weight.FADE_TURNS.in(w));
    return spare >= 1 ? orderShare[order] : spare > 0 ? orderShare[order] * spare : 0;
  }

  private void walk(int place, float[] route, float cost) {
    if (place == Stock.OWN_HANDS) {
      result.route0 = route;
      result.cost0 = cost;
    } else if (place == Stock.PARTNER_HANDS) {
      result.route1 = route;
      result.cost1 = cost;
    } else {
      result.points -= cost * route[place];
    }
  }

  private void addErrand(boolean due, Station station) {
    result.errands |= due ? Counters.of(routes.kitchen.cellOf(station)) : 0;
  }
}
