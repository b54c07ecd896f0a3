package dev.yomi.examples.witchbrew.champion;

import dev.yomi.bot.Parameter;
import java.util.List;

/** The champion's parameters. Unless a line says otherwise, a weight is in rupees. */
final class Weights {
  static final Parameter<Integer> WIDTH =
      Parameter.integer("width", 300, 1, 5000, "lines kept at each depth, at most");
  static final Parameter<Integer> RIVAL_WIDTH =
      Parameter.integer("rivalWidth", 80, 0, 5000, "the same for the opponent; 0 ignores it");
  static final Parameter<Integer> DEPTH = Parameter.integer("depth", 15, 2, 30, "turns planned");
  static final Parameter<Boolean> ENDGAME =
      Parameter.flag("endgame", true, "looks for a forced win before the last potion");

  static final Parameter<String> DECKS =
      Parameter.file("decks", "dev/yomi/examples/witchbrew/decks.safetensors", "values a deck");
  static final Parameter<Integer> DEALS =
      Parameter.integer("deals", 100, 0, 1000, "deals of the unseen tome; 0 drafts 8 free spells");
  static final Parameter<Integer> DECK_SIZE =
      Parameter.integer("deckSize", 8, 0, 14, "an early deck is judged filled up to this size");
  static final Parameter<Double> COIN =
      Parameter.real("coin", 1.9, 0, 6, "a tier-0 item in the draft");
  static final Parameter<Double> RIVAL_COIN =
      Parameter.real("rivalCoin", 3, 0, 6, "what the opponent is taken to think of one");
  static final Parameter<Double> RIVAL_DECK =
      Parameter.real(
          "rivalDeck", 0.85, 0, 2, "share of the opponent's deck that counts against ours");
  static final Parameter<Double> DRAFT_TURN =
      Parameter.real("draftTurn", 0.056, 0, 0.15, "share of a deck's value that a turn costs");

  static final Parameter<Double> ITEMS =
      Parameter.real("items", 0.89, 0, 1.5, "share of their worth that items count for");
  static final Parameter<Double> ITEMS_FADE =
      Parameter.real("itemsFade", 0.05, 0, 0.2, "share of that lost with each potion brewed");
  static final Parameter<Double> TIER_0 =
      Parameter.real("tier0", 1.1, 0, 2, "worth of a tier-0 item; the others are 2, 3 and 4");
  static final Parameter<Double> POTION =
      Parameter.real("potion", 3.9, 0, 12, "a brew, beyond what it pays");
  static final Parameter<Double> DENIAL =
      Parameter.real(
          "denial", 0.05, 0, 0.5, "extra share of an order's pay, if the opponent wanted it");
  static final Parameter<Double> DISCOUNT =
      Parameter.real("discount", 0.037, 0, 0.2, "share that everything loses for each turn ahead");
  static final Parameter<Double> RIVAL_DISCOUNT =
      Parameter.real("rivalDiscount", 0.09, 0, 0.3, "the same in the forecast of the opponent");
  static final Parameter<Double> POTION_DISCOUNT =
      Parameter.real("potionDiscount", 0.018, 0, 0.1, "further share that a brew loses");
  static final Parameter<Double> LESSON =
      Parameter.real("lesson", 0.45, 0, 2, "share of a spell's deck value, when learned late");
  static final Parameter<Double> PACE =
      Parameter.real("pace", 4.5, 0, 10, "a turn, to compare finished lines with longer ones");

  static final Parameter<Double> WIN = Parameter.real("win", 90, 0, 300, "a certain win now");
  static final Parameter<Double> WIN_FADE =
      Parameter.real("winFade", 0.47, 0, 2, "a win n turns ahead counts 1 / (1 + n x this)");
  static final Parameter<Double> DOUBT =
      Parameter.real("doubt", 0.5, 0, 3, "doubt about the final margin, for each turn ahead");
  static final Parameter<Double> MARGIN =
      Parameter.real("margin", 0.2, 0, 2, "a point of the final margin, beside winning");
  static final Parameter<Double> CAUTION =
      Parameter.real("caution", 0.3, 0, 1, "chance that the opponent sees our last potion coming");

  static final List<Parameter<?>> ALL =
      List.of(
          WIDTH,
          RIVAL_WIDTH,
          DEPTH,
          ENDGAME,
          DECKS,
          DEALS,
          DECK_SIZE,
          COIN,
          RIVAL_COIN,
          RIVAL_DECK,
          DRAFT_TURN,
          ITEMS,
          ITEMS_FADE,
          TIER_0,
          POTION,
          DENIAL,
          DISCOUNT,
          RIVAL_DISCOUNT,
          POTION_DISCOUNT,
          LESSON,
          PACE,
          WIN,
          WIN_FADE,
          DOUBT,
          MARGIN,
          CAUTION);

  private Weights() {}
}
