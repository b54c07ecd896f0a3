package dev.yomi.examples.witchbrew;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.Order;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.games.witchbrew.Workshop;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.BreadthFirstSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Plan;
import dev.yomi.search.Reward;
import java.util.Arrays;
import java.util.List;

/** Drafts 14 spells, plans for the most gain by beam search, and rushes the last potion. */
public final class BeamBot extends WitchbrewBot {
  private static final Parameter<Integer> SPELLS = SimpleDraft.size(14);
  private static final Parameter<Integer> WIDTH =
      Parameter.integer("width", 2000, 1, 100_000, "plans kept at each depth");
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 12, 1, 100, "turns planned");
  private static final Parameter<Double> BREW_BONUS =
      Parameter.real("brewBonus", 1, 0, 10, "rupees added for a brew");
  private static final Parameter<Double> REST_PENALTY =
      Parameter.real("restPenalty", 0.2, 0, 5, "rupees taken off for a rest");
  private static final Parameter<Double> HASTE =
      Parameter.real("haste", 0, 0, 2, "rupees that a brew loses for each turn of delay");
  private static final Parameter<Boolean> DECKS =
      Parameter.flag("decks", false, "drafts by trying each subset of the tome");
  private static final Parameter<Boolean> WATCH =
      Parameter.flag("watch", false, "gives no credit for an order the opponent can brew sooner");
  private static final Parameter<Boolean> LEARN =
      Parameter.flag("learn", false, "lets the search learn spells after the draft");
  private static final Parameter<Boolean> ADAPTIVE =
      Parameter.flag("adaptive", false, "sets the width by the time left, in place of width");

  @Override
  public String name() {
    return "beam";
  }

  @Override
  public String description() {
    return "Beam search for the most gain, and an exact search for the last potion";
  }

  @Override
  public int priority() {
    return 20;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(
        SPELLS, WIDTH, DEPTH, BREW_BONUS, REST_PENALTY, HASTE, DECKS, WATCH, LEARN, ADAPTIVE);
  }

  @Override
  protected Strategy strategy(Parameters parameters) {
    return new Planner(parameters);
  }

  private static final class Planner implements Strategy {
    private static final double WATCH_SHARE = 0.2;
    private static final int CHILDREN_PER_LINE = 14; // generous, to leave some for a rush

    private final Parameters parameters;
    private final BeamSearch beam;
    private final NextPotion nextPotion = new NextPotion();
    private final DeckDraft decks = new DeckDraft();
    private final BreadthFirstSearch watch = BreadthFirstSearch.create();

    Planner(Parameters parameters) {
      this.parameters = parameters;
      var builder = BeamSearch.builder().depth(parameters.get(DEPTH));
      // A beam too wide for its nodes would end after two or three turns, and see no potion.
      int nodes = parameters.get(Parameters.NODES);
      int fits =
          nodes == 0 ? Integer.MAX_VALUE : 1 + nodes / (CHILDREN_PER_LINE * parameters.get(DEPTH));
      int width = Math.min(parameters.get(WIDTH), fits);
      this.beam =
          (parameters.get(ADAPTIVE) ? builder.adaptiveWidth(true) : builder.width(width)).build();
    }

    @Override
    public Move choose(Position position, Turn turn) {
      Workshop root = Workshop.of(position);
      if (root.potionsLeft() == 1) {
        return rush(position, turn);
      }
      if (SimpleDraft.isOn(position, parameters.get(SPELLS))) {
        return parameters.get(DECKS)
            ? decks.pick(position, turn)
            : SimpleDraft.freeSpell(position, turn);
      }
      int[] deadlines = new int[Position.ORDERS];
      Arrays.fill(deadlines, position.turnsLeft() - 1);
      if (parameters.get(WATCH)) {
        watchOpponent(position.swapped(), deadlines, turn.budget().share(WATCH_SHARE));
      }
      Plan<Workshop, Move> plan =
          beam.from(parameters.get(LEARN) ? root : root.withoutTome())
              .maximizing(Gain::wealth)
              .rewarding(reward(deadlines))
              .search(turn.budget());
      if (plan.end().rupees() == root.rupees()) {
        return rush(position, turn);
      }
      turn.log("plan " + plan.actions());
      turn.log(plan.statistics().toString());
      return plan.actions().get(0);
    }

    /** Takes the quickest way to any potion, or a new spell if there is no way at all. */
    private Move rush(Position position, Turn turn) {
      return nextPotion.follow(nextPotion.search(position, turn.budget()), position, turn);
    }

    private Reward<Workshop, Move> reward(int[] deadlines) {
      double brewBonus = parameters.get(BREW_BONUS);
      double restPenalty = parameters.get(REST_PENALTY);
      double haste = parameters.get(HASTE);
      int horizon = parameters.get(DEPTH);
      return (from, move, to, depth) -> {
        if (move instanceof Move.Brew) {
          boolean gone = depth > deadlines[move.slot()];
          return gone ? from.rupees() - to.rupees() : brewBonus + haste * (horizon - depth);
        }
        return move instanceof Move.Cast || move instanceof Move.Learn ? 0 : -restPenalty;
      };
    }

    /** Lowers each order's deadline to the first depth at which the opponent can brew it. */
    private void watchOpponent(Position theirs, int[] deadlines, Budget budget) {
      List<Order> orders = theirs.orders();
      watch
          .from(Workshop.of(theirs).withoutTome())
          .filtering((from, move) -> !(move instanceof Move.Brew))
          .maxDepth(parameters.get(DEPTH))
          .explore(budget)
          .forEach(
              (workshop, depth) -> {
                for (int slot = 0; slot < orders.size(); slot++) {
                  if (Inventory.isValid(workshop.inventory() + orders.get(slot).delta())) {
                    deadlines[slot] = Math.min(deadlines[slot], depth);
                  }
                }
              });
    }
  }
}
