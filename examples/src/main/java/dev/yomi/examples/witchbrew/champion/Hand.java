package dev.yomi.examples.witchbrew.champion;

import dev.yomi.games.witchbrew.Cards;
import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.Spell;
import dev.yomi.games.witchbrew.Witch;
import java.util.List;

/**
 * A witch in the draft.
 *
 * @param deck a bit for each tome spell that she knows, by its id
 * @param coins the tier-0 items, which pay the tax
 * @param drafting whether she may take more spells
 */
record Hand(long deck, int coins, boolean drafting) {
  static final int SPELLS = 42;
  static final Hand FIRST = new Hand(0, 3, true);

  static Hand of(Witch witch, boolean drafting) {
    Hand hand = new Hand(0, Inventory.count(witch.inventory(), 0), drafting);
    for (Spell spell : witch.spells()) {
      hand = hand.with(idOf(spell), 0);
    }
    return hand;
  }

  /** A spell's id in the official tome, or {@link #SPELLS} for any other spell. */
  static int idOf(Spell spell) {
    List<Spell> tome = Cards.tome();
    int id = 0;
    while (id < SPELLS && tome.get(id).delta() != spell.delta()) {
      id++;
    }
    return id;
  }

  Hand with(int spell, int moreCoins) {
    long bit = spell < SPELLS ? 1L << spell : 0;
    return new Hand(deck | bit, Math.min(coins + moreCoins, Inventory.CAPACITY), drafting);
  }

  Hand stopped() {
    return new Hand(deck, coins, false);
  }

  long key() {
    return (deck << 5) + 2L * coins + (drafting ? 1 : 0);
  }
}
