package dev.yomi.examples.codealamode.champion;

import static dev.yomi.games.codealamode.Items.BLUEBERRIES;
import static dev.yomi.games.codealamode.Items.CHOPPED_DOUGH;
import static dev.yomi.games.codealamode.Items.CHOPPED_STRAWBERRIES;
import static dev.yomi.games.codealamode.Items.CROISSANT;
import static dev.yomi.games.codealamode.Items.DOUGH;
import static dev.yomi.games.codealamode.Items.ICE_CREAM;
import static dev.yomi.games.codealamode.Items.NONE;
import static dev.yomi.games.codealamode.Items.RAW_TART;
import static dev.yomi.games.codealamode.Items.STRAWBERRIES;
import static dev.yomi.games.codealamode.Items.TART;

import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.Items;
import dev.yomi.games.codealamode.Kitchen;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.PartnerModel;
import dev.yomi.games.codealamode.Station;
import dev.yomi.games.codealamode.Tables;

/**
 * The partner that most bots are: it works for one order by itself, and takes what it holds
 * straight to the next station.
 */
final class Stranger implements PartnerModel {
  /** A trait: it works for the customer in front, not for the dearest order. */
  static final int FRONT_FIRST = 1;

  /** A trait: it leaves a dessert on the nearest table, even when a dish is waiting for it. */
  static final int DROPS_DESSERTS = 2;

  /** A trait: while something bakes it waits at the oven, unless it holds a dish or a dessert. */
  static final int MINDS_OVEN = 4;

  /** How many styles there are. A style is a set of traits. */
  static final int STYLES = 8;

  private static final int CACHE_SIZE = 1 << 11;
  private static final int BAKES = CROISSANT | TART;
  // In place of a set of counters: any free table.
  private static final long PUT_DOWN = -1;
  private static final long UNKNOWN = -1;

  private final Kitchen kitchen;
  private final Gait gait;
  private final int style;
  private final long tables;
  // The counters that it heads for depend on the items alone.
  private final long[] keys = new long[CACHE_SIZE];
  private final long[] goals = new long[CACHE_SIZE];
  private final long[] sideGoals = new long[CACHE_SIZE];

  Stranger(Kitchen kitchen, Gait gait, int style) {
    this.style = style;
    this.kitchen = kitchen;
    this.gait = gait;
    tables = Counters.tablesOf(kitchen);
  }

  @Override
  public Command predict(KitchenState state) {
    if (gait.pausesIn(state)) {
      return Command.WAIT;
    }
    long key = state.itemsKey();
    int slot = (int) key & (CACHE_SIZE - 1);
    if (keys[slot] != key) {
      keys[slot] = key;
      goals[slot] = goals(state);
      sideGoals[slot] = UNKNOWN;
    }
    long counters = goals[slot];
    long heading = gait.headingIn(state);
    if (heading != 0) {
      if (counters == PUT_DOWN || (counters & heading) == 0) {
        if (sideGoals[slot] == UNKNOWN) {
          sideGoals[slot] = sideGoals(state);
        }
        counters = (sideGoals[slot] & heading) != 0 ? sideGoals[slot] & heading : counters;
      } else {
        counters &= heading;
      }
    }
    if (counters == PUT_DOWN) {
      counters = tables & Counters.inReachOf(state.cell()) & ~holding(state, -1);
    }
    Command best = Command.WAIT;
    int least = Integer.MAX_VALUE;
    for (; counters != 0; counters &= counters - 1) {
      int counter = Counters.first(counters);
      int steps = Board.distance(state.cell(), counter, state.partnerCell());
      if (steps < least) {
        least = steps;
        best = Command.use(counter);
      }
    }
    return best;
  }

  private long goals(KitchenState state) {
    int held = state.held();
    if (Items.isDish(held)) {
      return plating(state);
    }
    boolean baking = state.ovenItem() != NONE && !Items.isDessert(state.ovenItem());
    if (baking && has(MINDS_OVEN) && !Items.isDessert(held) && held != STRAWBERRIES) {
      return at(Station.OVEN);
    }
    return switch (held) {
      case NONE -> emptyHanded(state);
      case STRAWBERRIES -> at(Station.CHOPPING_BOARD);
      case DOUGH -> at(bakesTartNext(state) ? Station.CHOPPING_BOARD : Station.OVEN);
      case CHOPPED_DOUGH -> at(Station.BLUEBERRY_CRATE);
      case RAW_TART -> at(Station.OVEN);
      default -> {
        long dishes = 0;
        for (Tables table = state.tables(); !table.isEmpty(); table = table.rest()) {
          if (Items.isDish(table.item())
              && (table.item() & held) == 0
              && orderFor(state, table.item() | held) != NONE) {
            dishes |= Counters.of(table.cell());
          }
        }
        yield dishes != 0 && !has(DROPS_DESSERTS) ? dishes : PUT_DOWN;
      }
    };
  }

  /** Every other counter at which the chef could do something sensible. */
  private long sideGoals(KitchenState state) {
    int held = state.held();
    long counters = 0;
    for (long rest = (~tables & Counters.EVERY) | holding(state, -1); rest != 0; rest &= rest - 1) {
      int after = state.heldAfterUsing(Counters.first(rest));
      boolean sensible =
          Items.isDish(held)
              ? after > held && orderFor(state, after) != NONE
              : after != held && after != ICE_CREAM && after != BLUEBERRIES;
      counters |= sensible ? Long.lowestOneBit(rest) : 0;
    }
    return counters;
  }

  private long plating(KitchenState state) {
    if (state.placeFor(state.held()) >= 0) {
      return at(Station.WINDOW);
    }
    int order = orderFor(state, state.held());
    if (order == NONE) {
      return 0;
    }
    int missing = order & ~state.held();
    long sources = holding(state, missing);
    sources |= (missing & ICE_CREAM) != 0 ? at(Station.ICE_CREAM_CRATE) : 0;
    sources |= (missing & BLUEBERRIES) != 0 ? at(Station.BLUEBERRY_CRATE) : 0;
    sources |= (missing & state.ovenItem()) != 0 ? at(Station.OVEN) : 0;
    if (sources == 0 && (missing & Items.baked(state.ovenItem())) != 0) {
      return at(Station.OVEN);
    }
    return sources == 0 ? PUT_DOWN : sources;
  }

  private long emptyHanded(KitchenState state) {
    if (Items.isDessert(state.ovenItem())) {
      return at(Station.OVEN);
    }
    int order = orderFor(state, Items.DISH);
    int toCook = order & ~made(state);
    if ((toCook & BAKES) != 0 && state.ovenItem() == NONE) {
      long begun = (toCook & TART) != 0 ? holding(state, CHOPPED_DOUGH | RAW_TART) : 0;
      return begun != 0 ? begun : at(Station.DOUGH_CRATE);
    } else if ((toCook & CHOPPED_STRAWBERRIES) != 0) {
      return holding(state, STRAWBERRIES) | at(Station.STRAWBERRY_CRATE);
    }
    long dishes = 0;
    for (Tables table = state.tables(); !table.isEmpty(); table = table.rest()) {
      dishes |=
          Items.isDish(table.item()) && (table.item() & ~order) == 0
              ? Counters.of(table.cell())
              : 0;
    }
    return dishes != 0 ? dishes : at(Station.DISHWASHER);
  }

  private boolean bakesTartNext(KitchenState state) {
    int toCook = orderFor(state, Items.DISH) & ~made(state) & BAKES;
    if (toCook == NONE) {
      toCook = state.order(0) | state.order(1) | state.order(2);
    }
    return (toCook & TART) != 0;
  }

  private static int made(KitchenState state) {
    int other = state.partnerHeld();
    int made = Items.baked(state.ovenItem()) | (other == RAW_TART ? TART : NONE);
    for (Tables table = state.tables(); !table.isEmpty(); table = table.rest()) {
      made |= table.item();
    }
    return made;
  }

  /**
   * The waiting order that it would fill with a dish, or none. Dearer desserts have higher bits.
   */
  private int orderFor(KitchenState state, int dish) {
    int best = NONE;
    for (int place = 0; place < KitchenState.PLACES; place++) {
      if ((dish & ~state.order(place)) == 0) {
        best = has(FRONT_FIRST) && best != NONE ? best : Math.max(best, state.order(place));
      }
    }
    return best;
  }

  /** The tables whose item has no bits but these. */
  private static long holding(KitchenState state, int items) {
    long counters = 0;
    for (Tables table = state.tables(); !table.isEmpty(); table = table.rest()) {
      counters |= (table.item() & ~items) == 0 ? Counters.of(table.cell()) : 0;
    }
    return counters;
  }

  private boolean has(int trait) {
    return (style & trait) != 0;
  }

  private long at(Station station) {
    return Counters.of(kitchen.cellOf(station));
  }
}
