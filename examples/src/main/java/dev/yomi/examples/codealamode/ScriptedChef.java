package dev.yomi.examples.codealamode;

import static dev.yomi.games.codealamode.Items.CHOPPED_DOUGH;
import static dev.yomi.games.codealamode.Items.CHOPPED_STRAWBERRIES;
import static dev.yomi.games.codealamode.Items.CROISSANT;
import static dev.yomi.games.codealamode.Items.DOUGH;
import static dev.yomi.games.codealamode.Items.NONE;
import static dev.yomi.games.codealamode.Items.RAW_TART;
import static dev.yomi.games.codealamode.Items.STRAWBERRIES;
import static dev.yomi.games.codealamode.Items.TART;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.Items;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.Station;
import dev.yomi.games.codealamode.Tables;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The bot {@code scripted}: picks an order, cooks what it lacks, then takes a dish round the
 * kitchen. It searches nothing: each rule gives a USE, which walks when it is out of reach.
 */
public final class ScriptedChef implements BotFactory {
  @Override
  public String game() {
    return "codealamode";
  }

  @Override
  public String name() {
    return "scripted";
  }

  @Override
  public String description() {
    return "cooks one order at a time by a few rules";
  }

  @Override
  public int priority() {
    return 10;
  }

  @Override
  public Bot create(Parameters parameters) {
    return new ChefBot() {
      @Override
      Command choose(KitchenState state, Turn turn) {
        int order = pickOrder(state);
        turn.log("plan: " + Items.name(order));
        return answer(state, new Rules(state, order).next());
      }
    };
  }

  /** For a chef whose own plan leads nowhere: save what is about to burn, or follow the rules. */
  static Command advise(KitchenState state) {
    Rules rules = new Rules(state, pickOrder(state));
    return answer(state, Items.isDessert(state.ovenItem()) ? rules.saveBake() : rules.next());
  }

  /** WAIT in place of a USE in reach that changes nothing, as at an oven that is still baking. */
  private static Command answer(KitchenState state, Optional<Command> choice) {
    return choice
        .filter(
            use ->
                !Board.touches(state.cell(), use.cell())
                    || state.heldAfterUsing(use.cell()) != state.held())
        .orElse(Command.WAIT);
  }

  /** The best-paid order that suits the dish in hand, and that the partner is not plating. */
  private static int pickOrder(KitchenState state) {
    int taken = Items.isDish(state.partnerHeld()) ? bestPlace(state, state.partnerHeld(), -1) : -1;
    int mine = Items.isDish(state.held()) ? bestPlace(state, state.held(), -1) : -1;
    return state.order(mine >= 0 ? mine : bestPlace(state, Items.DISH, taken));
  }

  private static int bestPlace(KitchenState state, int dish, int taken) {
    int best = -1;
    for (int place = 0; place < KitchenState.PLACES; place++) {
      boolean suits = place != taken && (dish & ~state.order(place)) == 0;
      if (suits && (best < 0 || state.award(place) > state.award(best))) {
        best = place;
      }
    }
    return best;
  }

  /** One turn's choice. A rule that does not apply gives nothing, and the next is tried. */
  private record Rules(KitchenState state, int order) {
    Optional<Command> next() {
      int held = state.held();
      if (Items.isDish(held)) {
        return plate(held);
      }
      return switch (held) {
        case NONE -> emptyOven().or(this::startCooking).or(this::fetchDish);
        case STRAWBERRIES -> use(Station.CHOPPING_BOARD);
        case DOUGH -> (toCook() & TART) != 0 ? use(Station.CHOPPING_BOARD) : bake();
        case CHOPPED_DOUGH -> use(Station.BLUEBERRY_CRATE);
        case RAW_TART -> bake();
        default -> putDown();
      };
    }

    Optional<Command> saveBake() {
      boolean takes = state.heldAfterUsing(state.kitchen().cellOf(Station.OVEN)) != state.held();
      return takes ? use(Station.OVEN) : putDown();
    }

    private Optional<Command> plate(int dish) {
      if (state.placeFor(dish) >= 0) {
        return use(Station.WINDOW);
      } else if ((dish & ~order) != 0) {
        return use(Station.DISHWASHER);
      } else if (toCook() != NONE) {
        return putDown();
      }
      int missing = order & ~dish;
      return nearest(counter -> (state.heldAfterUsing(counter) & missing) != 0)
          .or(() -> use(Station.OVEN));
    }

    private Optional<Command> emptyOven() {
      return Items.isDessert(state.ovenItem()) ? use(Station.OVEN) : Optional.empty();
    }

    private Optional<Command> startCooking() {
      int toCook = toCook();
      boolean bakes = (toCook & (TART | CROISSANT)) != 0;
      if (bakes && state.ovenItem() == NONE) {
        return fetch((toCook & TART) != 0 ? RAW_TART : DOUGH).or(() -> fetch(DOUGH));
      } else if ((toCook & CHOPPED_STRAWBERRIES) != 0) {
        return fetch(STRAWBERRIES);
      }
      return bakes ? use(Station.OVEN) : Optional.empty();
    }

    /** The fullest dish that suits the order or, failing that, one to wash. */
    private Optional<Command> fetchDish() {
      int dish = fullestDish();
      return nearest(counter -> dish != NONE && state.itemAt(counter) == dish)
          .or(() -> fetch(Items.DISH))
          .or(() -> nearest(counter -> Items.isDish(state.itemAt(counter))));
    }

    private Optional<Command> bake() {
      return state.ovenItem() == NONE ? use(Station.OVEN) : putDown();
    }

    private Optional<Command> putDown() {
      return nearest(
          counter ->
              state.kitchen().stationAt(counter) == Station.TABLE && state.itemAt(counter) == NONE);
    }

    /** The desserts of the order that nobody has made or is making. */
    private int toCook() {
      int made =
          Items.baked(state.ovenItem()) | (suits(state.held()) ? state.held() : fullestDish());
      made |=
          switch (state.partnerHeld()) {
            case STRAWBERRIES -> CHOPPED_STRAWBERRIES;
            case CHOPPED_DOUGH, RAW_TART -> TART;
            default -> Items.isDish(state.partnerHeld()) ? NONE : state.partnerHeld();
          };
      for (Tables table = state.tables(); !table.isEmpty(); table = table.rest()) {
        made |= Items.isDish(table.item()) ? NONE : table.item();
      }
      return order & ~made & (CHOPPED_STRAWBERRIES | CROISSANT | TART);
    }

    /** Of the dishes on tables that suit the order, the one with most on it; else NONE. */
    private int fullestDish() {
      int best = NONE;
      for (Tables table = state.tables(); !table.isEmpty(); table = table.rest()) {
        if (suits(table.item()) && Integer.bitCount(table.item()) > Integer.bitCount(best)) {
          best = table.item();
        }
      }
      return best;
    }

    private boolean suits(int item) {
      return Items.isDish(item) && (item & ~order) == 0;
    }

    private Optional<Command> fetch(int item) {
      return nearest(counter -> state.heldAfterUsing(counter) == item);
    }

    private Optional<Command> use(Station station) {
      return nearest(counter -> state.kitchen().stationAt(counter) == station);
    }

    private Optional<Command> nearest(IntPredicate wanted) {
      Optional<Command> best = Optional.empty();
      int least = Integer.MAX_VALUE;
      for (int counter = 0; counter < Board.CELLS; counter++) {
        int steps = Board.distance(state.cell(), counter, state.partnerCell());
        if (steps < least && !Board.isFloor(counter) && wanted.test(counter)) {
          least = steps;
          best = Optional.of(Command.use(counter));
        }
      }
      return best;
    }
  }
}
