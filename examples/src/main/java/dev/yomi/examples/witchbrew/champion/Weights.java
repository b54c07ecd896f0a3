package dev.yomi.examples.witchbrew.champion;

import dev.yomi.bot.Parameter;
import java.util.List;
import java.util.Map;

/** The champion's parameters. Unless a line says otherwise, a weight is in rupees. */
final class Weights {
  static final Parameter<Integer> WIDTH =
      Parameter.integer("width", 300, 1, 5000, "plans kept at each depth, at most");
  static final Parameter<Integer> RIVAL_WIDTH =
      Parameter.integer("rivalWidth", 80, 0, 5000, "the same for the opponent; 0 ignores it");
  static final Parameter<Integer> DEPTH = Parameter.integer("depth", 15, 2, 30, "turns planned");

  static final Parameter<String> DECKS =
      Parameter.file("decks", "dev/yomi/examples/witchbrew/decks.safetensors", "values a deck");
  static final Parameter<String> DRAFTS =
      Parameter.file(
          "drafts", "dev/yomi/examples/witchbrew/drafts.safetensors", "values an unfinished deck");
  static final Parameter<Integer> DEALS =
      Parameter.integer("deals", 100, 0, 1000, "deals of the unseen tome; 0 drafts 8 free spells");
  static final Parameter<Double> RIVAL_DECK =
      Parameter.real("rivalDeck", 1, 0, 2, "share of the opponent's deck that counts against ours");

  static final Parameter<Double> ITEMS =
      Parameter.real("items", 0.86, 0, 1.5, "share of their worth that items count for");
  static final Parameter<Double> ITEMS_FADE =
      Parameter.real("itemsFade", 0.05, 0, 0.2, "share of that lost with each potion brewed");
  static final Parameter<Double> ITEM =
      Parameter.real("item", 0.22, 0, 1, "added to the worth of any item");
  static final Parameter<Double> TIER_3 =
      Parameter.real("tier3", 4.23, 3, 6, "worth of a tier-3 item; the others are 1, 2 and 3");
  static final Parameter<Double> SOURCE =
      Parameter.real("source", 0.44, 0, 2, "a spell that needs no items, while it is ready");
  static final Parameter<Double> POTION =
      Parameter.real("potion", 3.7, 0, 12, "a brew, beyond what it pays");
  static final Parameter<Double> RIVAL_POTION =
      Parameter.real("rivalPotion", 5, 0, 20, "the same in the forecast of the opponent");
  static final Parameter<Double> POTION_BEHIND =
      Parameter.real(
          "potionBehind", 1.15, -2, 3, "added for each potion that the opponent is ahead");
  static final Parameter<Double> POTION_LEAD =
      Parameter.real("potionLead", 1, -3, 6, "added with a wide lead in rupees and items");
  static final Parameter<Double> RISK =
      Parameter.real("risk", 2.5, 0, 12, "taken off a brew that the opponent's reply gets first");
  static final Parameter<Double> DEAD_END =
      Parameter.real(
          "deadEnd", 10, 0, 30, "a turn in an inventory that the opponent could leave stuck");
  static final Parameter<Double> DISCOUNT =
      Parameter.real("discount", 0.034, 0, 0.2, "share that everything loses for each turn ahead");
  static final Parameter<Double> RIVAL_DISCOUNT =
      Parameter.real("rivalDiscount", 0.094, 0, 0.3, "the same in the forecast of the opponent");
  static final Parameter<Double> LESSON =
      Parameter.real("lesson", 0.73, 0, 2, "share of a spell's deck value, when learned late");
  static final Parameter<Double> PACE =
      Parameter.real("pace", 6.5, 0, 10, "a turn, to compare finished plans with longer ones");

  static final Parameter<Double> WIN = Parameter.real("win", 31, 0, 300, "a certain win now");
  static final Parameter<Double> WIN_FADE =
      Parameter.real("winFade", 0.27, 0, 2, "a win n turns ahead counts 1 / (1 + n x this)");
  static final Parameter<Double> DOUBT =
      Parameter.real("doubt", 0.75, 0, 3, "uncertainty of the final margin, for each turn ahead");
  static final Parameter<Double> MARGIN =
      Parameter.real("margin", 0.17, 0, 2, "a point of the final margin, beside winning");
  static final Parameter<Double> CAUTION =
      Parameter.real("caution", 0.34, 0, 1, "chance that the opponent sees our last potion coming");

  static final List<Parameter<?>> ALL =
      List.of(
          WIDTH,
          RIVAL_WIDTH,
          DEPTH,
          DECKS,
          DRAFTS,
          DEALS,
          RIVAL_DECK,
          ITEMS,
          ITEMS_FADE,
          ITEM,
          TIER_3,
          SOURCE,
          POTION,
          RIVAL_POTION,
          POTION_BEHIND,
          POTION_LEAD,
          RISK,
          DEAD_END,
          DISCOUNT,
          RIVAL_DISCOUNT,
          LESSON,
          PACE,
          WIN,
          WIN_FADE,
          DOUBT,
          MARGIN,
          CAUTION);

  static final Map<String, String> RETIRED =
      Map.of(
          "endgame", "it won no more games",
          "denial", "it won no more games",
          "potionDiscount", "use discount",
          "tier0", "use item",
          "deckSize", "the draft's values are learned",
          "coin", "the draft's values are learned",
          "rivalCoin", "the draft's values are learned",
          "draftTurn", "the draft's values are learned");

  private Weights() {}
}
