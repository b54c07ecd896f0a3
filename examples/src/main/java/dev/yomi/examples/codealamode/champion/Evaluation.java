package dev.yomi.examples.codealamode.champion;

import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Items;
import dev.yomi.games.codealamode.Kitchen;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.Station;
import org.jspecify.annotations.Nullable;

/**
 * A position in points: the score, the {@link Appraiser}'s price for the items, and what depends on
 * where the chefs stand. Most children differ only in the last, so the prices are cached.
 */
final class Evaluation {
  private static final int CACHE_SIZE = 1 << 13;
  // Prices change with time only towards the end of a round, and then in steps.
  private static final int FADING_TURNS = 96;
  private static final int TURNS_A_STEP = 4;

  private final float[] w;
  private final Routes routes;
  private final Appraiser appraiser;
  private final float[] toOven;
  private final Appraisal[] cache = new Appraisal[CACHE_SIZE];
  private @Nullable KitchenState parent;
  private double parentWorth;

  Evaluation(Kitchen kitchen, int obstacle, float[] weights) {
    w = weights;
    routes = new Routes(kitchen, obstacle, Weight.SMOOTHING.in(w));
    appraiser = new Appraiser(routes, w);
    toOven = routes.to(Station.OVEN);
  }

  /**
   * What an action gains. Prices follow the work done, and in a badly laid out kitchen a dish can
   * cost more than it pays; serving it is then topped up, or the chef would keep it for ever.
   */
  double gain(KitchenState from, KitchenState to) {
    if (!from.equals(parent)) {
      parent = from;
      parentWorth = of(from);
    }
    double gain = of(to) - parentWorth;
    int award = to.score() - from.score();
    if (award != 0) {
      float shortfall = priceOfServed(from, to) - award;
      float turnsLeft = (float) (KitchenState.TURNS - to.turn()) / (1 + Weight.FADE_TURNS.in(w));
      gain +=
          Math.max(0, Math.min(1, turnsLeft))
              * shortfall
              * (shortfall > 0 ? 1 : 1 - Weight.WINDFALL.in(w));
    }
    return gain;
  }

  /** With a partner model, either chef or both may have served. */
  private float priceOfServed(KitchenState from, KitchenState to) {
    float price = 0;
    for (int place = 0, stayed = 0; place < KitchenState.PLACES; place++) {
      if (from.order(place) == to.order(stayed)
          && to.award(stayed) >= from.award(place) - 2
          && to.award(stayed) < from.award(place)) {
        stayed++;
      } else {
        price += appraiser.priceOfFinished(from.order(place)) + Weight.SERVING.in(w);
      }
    }
    return price;
  }

  private double of(KitchenState state) {
    if (state.isOver()) {
      return state.score();
    }
    Appraisal items = appraise(state);
    int cell = state.cell();
    int partner = state.partnerCell();
    float points =
        items.points - items.cost0 * items.route0[cell] - items.cost1 * items.route1[partner];
    points -= Weight.REMOTE_CHEF.in(w) * (routes.remoteness[cell] + routes.remoteness[partner]);
    if (state.held() == Items.NONE) {
      points -= errand(items.errands, cell);
    }
    if (partner != Board.NOWHERE) {
      if (state.partnerHeld() == Items.NONE) {
        points -= errand(items.errands, partner);
      }
      if (Board.distance(cell, partner, Board.NOWHERE) <= 2) {
        points -= Weight.CROWDING.in(w);
      }
    }
    return state.score() + points + (items.ovenShare > 0 ? oven(state, items) : 0);
  }

  private Appraisal appraise(KitchenState state) {
    int turnsLeft = Math.min(FADING_TURNS, KitchenState.TURNS - state.turn()) | (TURNS_A_STEP - 1);
    long key = state.itemsKey() + turnsLeft;
    int slot = (int) key & (CACHE_SIZE - 1);
    Appraisal entry = cache[slot];
    if (entry == null) {
      entry = cache[slot] = new Appraisal();
    } else if (entry.key == key) {
      return entry;
    }
    entry.key = key;
    appraiser.appraise(state, turnsLeft, entry);
    return entry;
  }

  private float errand(long errands, int cell) {
    float least = errands == 0 ? 0 : Float.MAX_VALUE;
    for (long rest = errands; rest != 0; rest &= rest - 1) {
      float turns = routes.to(Counters.first(rest))[cell];
      least = turns < least ? turns : least;
    }
    return Weight.ERRAND_WALK.in(w) * least;
  }

  /** Credit for the time baked, less the time that the oven will stand waiting or burning. */
  private float oven(KitchenState state, Appraisal items) {
    float turns = turnsToOven(state, state.cell(), state.held());
    if (state.partnerCell() != Board.NOWHERE) {
      float partnerTurns = 1 + turnsToOven(state, state.partnerCell(), state.partnerHeld());
      turns = partnerTurns < turns ? partnerTurns : turns;
    }
    int timer = state.ovenTimer();
    if (Items.isDessert(state.ovenItem())) {
      float burning = turns >= timer ? Weight.BURNING.in(w) * items.ovenPoints : 0;
      return -burning - items.ovenShare * Weight.OVEN_WALK.in(w) * turns;
    }
    float baked = Weight.BAKING_TURN.in(w) * (KitchenState.BAKING_TURNS - timer);
    return items.ovenShare
        * (baked - (turns > timer ? Weight.OVEN_WALK.in(w) * (turns - timer) : 0));
  }

  /** In the round's turns, of which a chef plays every other one. */
  private float turnsToOven(KitchenState state, int cell, int held) {
    boolean canTake =
        held == Items.NONE || (Items.isDish(held) && (held & Items.baked(state.ovenItem())) == 0);
    return 2 * (toOven[cell] + (canTake ? 0 : 1));
  }
}
