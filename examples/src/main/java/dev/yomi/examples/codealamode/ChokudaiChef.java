package dev.yomi.examples.codealamode;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.Items;
import dev.yomi.games.codealamode.Kitchen;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.Station;
import dev.yomi.search.ChokudaiSearch;
import dev.yomi.search.Plan;
import dev.yomi.search.StopReason;
import java.util.List;
import java.util.Set;

/**
 * The bot {@code chokudai}, after the design with which y_kawano came 7th in the contest: a
 * chokudai search over own moves, with {@link Pruning}, the tiers of {@link Progress}, and a
 * partner that mostly stands still.
 */
public final class ChokudaiChef implements BotFactory {
  private static final int FEW_CHILDREN = 2000;
  private static final int STALLED_TURNS = 80;
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 7, 1, 20, "own moves looked ahead");
  private static final Parameter<Boolean> DISTINCT =
      Parameter.flag("removeDuplicates", true, "expand a position once at each depth");
  private static final Parameter<Double> HASTE =
      Parameter.real("haste", 0.01, 0, 1, "share of each step's value added to its plan");

  @Override
  public String game() {
    return "codealamode";
  }

  @Override
  public String name() {
    return "chokudai";
  }

  @Override
  public String description() {
    return "chokudai search with a tiered score, as 7th in the contest";
  }

  @Override
  public int priority() {
    return 20;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(
        DEPTH,
        DISTINCT,
        HASTE,
        Pruning.CORRIDORS,
        Pruning.TABLES,
        Progress.PARTNER_HANDS,
        Progress.PLATED,
        Progress.STAGE);
  }

  @Override
  public Bot create(Parameters parameters) {
    ChokudaiSearch search =
        ChokudaiSearch.builder()
            .depth(parameters.get(DEPTH))
            .removeDuplicates(parameters.get(DISTINCT))
            .build();
    double haste = parameters.get(HASTE);
    return new ChefBot() {
      @Override
      Command choose(KitchenState state, Turn turn) {
        // With a partner in the way, walks can be longer than the search is deep, and every bake
        // burns.
        if (turnsSinceLastDish(state) > STALLED_TURNS) {
          turn.log("nothing is being served: following the scripted chef");
          return ScriptedChef.advise(state);
        }
        Progress progress = new Progress(state, parameters);
        Plan<KitchenState, Command> plan =
            search
                .from(state.withPartner(seen -> predict(seen, seen.turn() == state.turn() + 1)))
                .maximizing(progress::of)
                .rewarding((from, action, to, depth) -> haste * progress.of(to))
                .filtering(new Pruning(state.kitchen(), parameters)::allows)
                .search(turn.budget());
        turn.log("plan: " + plan.actions());
        turn.log(plan.statistics().toString());
        // A search that is cut so short misses lines that begin with a loss, such as putting dough
        // down to empty the oven, and would let every bake burn.
        if (plan.statistics().stopReason() == StopReason.BUDGET_SPENT
            && plan.statistics().children() < FEW_CHILDREN
            && (plan.actions().size() == 1 || progress.of(plan.end()) <= progress.of(state))) {
          turn.log("the plan leads nowhere: following the scripted chef");
          return ScriptedChef.advise(state);
        }
        return plan.actions().get(0);
      }
    };
  }

  /** The newest customer came when the last dish was served, and pays a point less each turn. */
  private static int turnsSinceLastDish(KitchenState state) {
    int newest = KitchenState.PLACES - 1;
    Set<String> order = Set.of(Items.name(state.order(newest)).split("-"));
    for (Kitchen.Customer customer : state.kitchen().customers()) {
      if (order.equals(Set.of(customer.order().split("-")))) {
        return customer.award() - state.award(newest);
      }
    }
    return 0;
  }

  /** The partner serves a finished dish, and on its first move empties an oven next to it. */
  private static Command predict(KitchenState state, boolean firstMove) {
    if (Items.isDish(state.held()) && state.placeFor(state.held()) >= 0) {
      return Command.use(state.kitchen().cellOf(Station.WINDOW));
    }
    int oven = state.kitchen().cellOf(Station.OVEN);
    return firstMove && Items.isDessert(state.ovenItem()) && Board.touches(state.cell(), oven)
        ? Command.use(oven)
        : Command.WAIT;
  }
}
