package dev.yomi.examples.witchbrew.champion;

import dev.yomi.bot.Parameters;
import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.Position;
import dev.yomi.games.witchbrew.Spell;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * Scores the lines of a {@link Race}, in rupees. Each step earns what it adds to the witch's
 * wealth, less the further ahead it lies, since new orders will change the plan. A finished game
 * adds the chance that it is won.
 */
final class Evaluation {
  // The weight of items is set for the middle of a game, when the leader has this many potions.
  private static final int MIDDLE_POTIONS = 2;
  // A spell loses these shares of its use with each potion brewed, and each turn it is put off.
  private static final double LESSON_FADE = 0.3;
  private static final double LESSON_DELAY = 0.1;
  // Doubt about the margin of a game that ends this turn, in points.
  private static final double LEAST_DOUBT = 0.7;
  // Unless a spell consumes tier 3, more of it only fills the inventory, and can do so for good.
  private static final int SALEABLE_TIER_3 = 6;
  private static final int TIER_3_WORTH = 4;

  private final Parameters parameters;
  private final double extraForTier0;
  private final double potion;
  private final double denial;
  private final double pace;
  private final double margin;
  private final double caution;

  // Tables by turn.
  private final double[] itemDiscounts;
  private final double[] potionDiscounts;
  private final double[] wins;
  private final double[] doubts;
  private final int[] bestScores;

  private final double[] lessons = new double[Position.LESSONS];
  private double items;
  private int usefulTier3;

  Evaluation(Parameters parameters, double discount) {
    this.parameters = parameters;
    extraForTier0 = parameters.get(Weights.TIER_0) - 1;
    potion = parameters.get(Weights.POTION);
    denial = parameters.get(Weights.DENIAL);
    pace = parameters.get(Weights.PACE);
    margin = parameters.get(Weights.MARGIN);
    caution = parameters.get(Weights.CAUTION);
    bestScores = new int[parameters.get(Weights.DEPTH) + 1];
    itemDiscounts = byTurn(turn -> Math.pow(1 - discount, turn));
    double potionDiscount = discount + parameters.get(Weights.POTION_DISCOUNT);
    potionDiscounts = byTurn(turn -> Math.pow(1 - potionDiscount, turn));
    double fade = parameters.get(Weights.WIN_FADE);
    wins = byTurn(turns -> parameters.get(Weights.WIN) / (1 + fade * turns));
    doubts = byTurn(turns -> LEAST_DOUBT + parameters.get(Weights.DOUBT) * Math.max(0, turns - 1));
  }

  private double[] byTurn(IntToDoubleFunction entry) {
    double[] table = new double[bestScores.length];
    Arrays.setAll(table, entry);
    return table;
  }

  /** Sets the weights that depend on the stage of the game, before a search. */
  void prepare(Position position, DeckValue decks) {
    Arrays.fill(bestScores, 0);
    int potions = Math.max(position.me().potions(), position.opponent().potions());
    double fade = parameters.get(Weights.ITEMS_FADE) * (potions - MIDDLE_POTIONS);
    items = parameters.get(Weights.ITEMS) * (1 - fade);
    usefulTier3 = SALEABLE_TIER_3;
    for (Spell spell : position.me().spells()) {
      if (Inventory.change(spell.delta(), 3) < 0) {
        usefulTier3 = Inventory.CAPACITY;
      }
    }
    double share = parameters.get(Weights.LESSON) * Math.max(0, 1 - LESSON_FADE * potions);
    long deck = DeckValue.deck(position.me());
    for (int slot = 0; slot < position.tome().size(); slot++) {
      long spell = DeckValue.bit(position.tome().get(slot).spell());
      lessons[slot] = share * (decks.of(deck | spell) - decks.of(deck));
    }
  }

  /** The highest score that the last search saw after each number of turns. */
  int[] bestScores() {
    return bestScores;
  }

  /** What one step earns. */
  double step(Race from, Move move, Race to, int turn) {
    bestScores[turn + 1] = Math.max(bestScores[turn + 1], to.score());
    double reward = itemDiscounts[turn] * (items * (worth(to) - worth(from)) - pace);
    if (move instanceof Move.Brew) {
      int pay = to.rupees() - from.rupees();
      int rivalTurn = from.course().rival().brewTurn(move.slot());
      reward += potionDiscounts[turn] * (pay + potion);
      reward += rivalTurn > turn ? potionDiscounts[rivalTurn] * denial * pay : 0;
    } else if (move instanceof Move.Learn) {
      reward += lessons[move.slot()] * (1 - LESSON_DELAY * turn);
    }
    return reward;
  }

  private double worth(Race race) {
    int inventory = race.inventory();
    int surplus = Math.max(0, Inventory.count(inventory, 3) - usefulTier3);
    return Inventory.worth(inventory)
        + extraForTier0 * Inventory.count(inventory, 0)
        - TIER_3_WORTH * surplus;
  }

  /** What the end of the game is worth, if a line has reached it. */
  double ending(Race race) {
    if (!race.isOver()) {
      return 0;
    }
    int turns = race.turns();
    int lead = race.score() - race.rivalScore();
    // A rival who sees the end coming drops its plan and scrapes together what points it can.
    int reserve = race.rivalPotionsLeft() > 0 ? race.course().rival().reserve(turns) : 0;
    double outcome =
        (1 - caution) * squash(lead / doubts[turns])
            + caution * squash((lead - reserve) / doubts[turns]);
    return wins[turns] * outcome + margin * lead;
  }

  /** From -1 to 1. */
  private static double squash(double x) {
    return x / Math.sqrt(1 + x * x);
  }
}
