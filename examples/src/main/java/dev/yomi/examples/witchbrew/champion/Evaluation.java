package dev.yomi.examples.witchbrew.champion;

import dev.yomi.bot.Parameters;
import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.Market;
import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.Order;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.games.witchbrew.Spell;
import dev.yomi.games.witchbrew.Witch;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Scores the lines of a {@link Race}, in rupees. Each step earns what it adds to the witch's wealth
 * (rupees, items, and ready spells that need no items), discounted by its turn, since new orders
 * will change the plan. A finished game adds the chance that it is won.
 */
final class Evaluation {
  // The weight of items is set for the middle of a game, when the leader has this many potions.
  private static final int MIDDLE_POTIONS = 2;
  // A spell loses these shares of its use with each potion brewed, and each turn it is put off.
  private static final double LESSON_FADE = 0.22;
  private static final double LESSON_DELAY = 0.07;
  // A spell must add this much to a deck to be of any use beyond the plan.
  private static final double LESSON_COST = 0.9;
  // Leads beyond these, in potions and in rupees, hardly change the bonus for a brew.
  private static final int WIDE_POTION_LEAD = 2;
  private static final double WIDE_LEAD = 10;
  // The penalty for a contested order decays by this for each turn until the opponent brews it.
  private static final double RISK_DECAY = 0.85;
  // Only so many turns are checked for dead ends, since she can turn aside from later ones.
  private static final int DEAD_END_TURNS = 3;
  // The uncertainty of the final margin, in points, in a game that ends this turn.
  private static final double MIN_UNCERTAINTY = 0.7;

  private final double source;
  private final double pace;
  private final double margin;
  private final double caution;
  private final double risk;
  private final double deadEnd;

  // Each is [depth + 1], by turns from the root: the discount, the value of a win, the uncertainty
  // of the margin, and the best score seen. Lessons are by tome slot: the value of learning it.
  private final double[] discounts;
  private final double[] wins;
  private final double[] uncertainty;
  private final int[] bestScores;

  private final double[] lessons = new double[Position.LESSONS];
  // By order: the last turn in which it is safe, and what a later brew loses.
  private final int[] safeUntil = new int[Position.ORDERS];
  private final double[] risks = new double[Position.ORDERS];
  private final List<Order> orders;
  // By order: the first turn in which any line has brewed it, and the same for the opponent.
  private final int[] firstBrews = new int[Position.ORDERS];
  private int[] rivalFirstBrews = firstBrews;
  private final InventoryValue items;
  private final double itemShare;
  private final double potion;
  private @Nullable DeadEnds deadEnds;
  private long sources; // a bit for each spell that needs no items

  /** For the lines of {@code position.me()}. In a hurry, she prefers early brews more. */
  Evaluation(Parameters parameters, Position position, boolean hurried, DeckValue decks) {
    source = parameters.get(Weights.SOURCE);
    pace = parameters.get(Weights.PACE);
    margin = parameters.get(Weights.MARGIN);
    caution = parameters.get(Weights.CAUTION);
    risk = parameters.get(Weights.RISK);
    deadEnd = parameters.get(Weights.DEAD_END);
    bestScores = new int[parameters.get(Weights.DEPTH) + 1];
    double discount =
        hurried ? parameters.get(Weights.RIVAL_DISCOUNT) : parameters.get(Weights.DISCOUNT);
    discounts = byTurn(turn -> Math.pow(1 - discount, turn));
    double winFade = parameters.get(Weights.WIN_FADE);
    wins = byTurn(turns -> parameters.get(Weights.WIN) / (1 + winFade * turns));
    uncertainty =
        byTurn(turns -> MIN_UNCERTAINTY + parameters.get(Weights.DOUBT) * Math.max(0, turns - 1));

    orders = position.orders();
    Arrays.fill(firstBrews, Integer.MAX_VALUE);

    Witch me = position.me();
    for (int slot = 0; slot < me.spells().size(); slot++) {
      sources |= needsNothing(me.spells().get(slot)) ? 1L << slot : 0;
    }
    int potions = Math.max(me.potions(), position.opponent().potions());
    double itemsFade = parameters.get(Weights.ITEMS_FADE) * (potions - MIDDLE_POTIONS);
    itemShare = parameters.get(Weights.ITEMS) * (1 - itemsFade);
    items =
        new InventoryValue(
            me.spells(), parameters.get(Weights.ITEM), parameters.get(Weights.TIER_3));
    double brew = hurried ? parameters.get(Weights.RIVAL_POTION) : parameters.get(Weights.POTION);
    potion = brew + brewBonus(parameters, position);
    double share = parameters.get(Weights.LESSON) * Math.max(0, 1 - LESSON_FADE * potions);
    Hand hand = new Hand(Hand.of(me, false).deck(), Hand.FIRST.coins(), false);
    for (int slot = 0; slot < position.tome().size(); slot++) {
      Hand learned = hand.with(Hand.idOf(position.tome().get(slot).spell()), 0);
      lessons[slot] = share * (decks.earnings(learned) - decks.earnings(hand)) - LESSON_COST;
    }
  }

  /** What the standings add to a brew. The more it is, the more she races for cheap orders. */
  private double brewBonus(Parameters parameters, Position position) {
    Witch me = position.me();
    Witch rival = position.opponent();
    int behind = rival.potions() - me.potions();
    int itemLead = Inventory.worth(me.inventory()) - Inventory.worth(rival.inventory());
    double lead = me.rupees() - rival.rupees() + itemShare * itemLead;
    return parameters.get(Weights.POTION_LEAD) * squash(lead / WIDE_LEAD)
        + parameters.get(Weights.POTION_BEHIND)
            * Math.max(-WIDE_POTION_LEAD, Math.min(behind, WIDE_POTION_LEAD));
  }

  private static boolean needsNothing(Spell spell) {
    return Inventory.isValid(Inventory.of(0, 0, 0, 0) + spell.delta());
  }

  private double[] byTurn(IntToDoubleFunction entry) {
    double[] table = new double[bestScores.length];
    Arrays.setAll(table, entry);
    return table;
  }

  /** The highest score that the searches have seen after each number of turns. */
  int[] bestScores() {
    return bestScores;
  }

  /** Makes a brew earn less if an opponent who plays like this has taken the order by then. */
  void penalizeContested(Forecast rival) {
    for (int slot = 0; slot < risks.length; slot++) {
      safeUntil[slot] = rival.brewTurn(slot);
      risks[slot] = safeUntil[slot] < 0 ? 0 : risk * Math.pow(RISK_DECAY, safeUntil[slot]);
    }
  }

  /** The first turn in which the searches have brewed each order. */
  int[] firstBrews() {
    return firstBrews;
  }

  /** Makes a turn in a dead end cost her, if the opponent could take each order that leads out. */
  void penalize(DeadEnds deadEnds, Forecast rival) {
    this.deadEnds = deadEnds;
    rivalFirstBrews = rival.firstBrews;
  }

  double step(Race from, Move move, Race to, int turn) {
    bestScores[turn + 1] = Math.max(bestScores[turn + 1], to.score());
    double gain = wealth(to) - wealth(from) - pace;
    if (move instanceof Move.Brew) {
      firstBrews[move.slot()] = Math.min(firstBrews[move.slot()], turn);
      gain += potion - (turn > safeUntil[move.slot()] ? risks[move.slot()] : 0);
    }
    if (deadEnds != null && turn < DEAD_END_TURNS && mayBeStuck(deadEnds, to)) {
      gain -= deadEnd / (1 + turn * turn);
    }
    double lesson = move instanceof Move.Learn ? lessons[move.slot()] : 0;
    return discounts[turn] * gain + lesson * (1 - LESSON_DELAY * turn);
  }

  private boolean mayBeStuck(DeadEnds deadEnds, Race race) {
    if (race.isOver() || !deadEnds.contains(race.inventory())) {
      return false;
    }
    for (int slot = 0; slot < orders.size(); slot++) {
      // If both brew an order in one turn, both are paid.
      int brewTurn =
          race.turns() + (Inventory.isValid(race.inventory() + orders.get(slot).delta()) ? 0 : 1);
      if ((Market.orders(race.market()) >> slot & 1) != 0
          && rivalFirstBrews[slot] >= brewTurn
          && deadEnds.reaches(race.inventory(), orders.get(slot))) {
        return false;
      }
    }
    return true;
  }

  private double wealth(Race race) {
    return race.rupees()
        + itemShare * items.worth(race.inventory())
        + source * Long.bitCount(race.ready() & sources);
  }

  /** What the end of the game is worth, if a line has reached it. */
  double ending(Race race) {
    if (!race.isOver()) {
      return 0;
    }
    int turns = race.turns();
    int lead = race.score() - race.rivalScore();
    // A rival who sees the end coming drops its plan for the most points by then.
    int reserve = race.rivalPotionsLeft() > 0 ? race.context().rival().reserve(turns) : 0;
    double outcome =
        (1 - caution) * squash(lead / uncertainty[turns])
            + caution * squash((lead - reserve) / uncertainty[turns]);
    return wins[turns] * outcome + margin * lead;
  }

  /** From -1 to 1. */
  private static double squash(double x) {
    return x / Math.sqrt(1 + x * x);
  }
}
