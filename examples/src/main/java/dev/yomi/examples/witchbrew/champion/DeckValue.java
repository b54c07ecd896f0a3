package dev.yomi.examples.witchbrew.champion;

import dev.yomi.bot.Parameters;
import dev.yomi.games.witchbrew.Cards;
import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.Order;
import dev.yomi.games.witchbrew.Spell;
import dev.yomi.games.witchbrew.Witch;
import dev.yomi.learn.Features;
import dev.yomi.learn.Network;
import dev.yomi.search.Keys;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;

/**
 * What a deck of spells is worth, given the orders on show: the rupees that it earns in 22 turns. A
 * network fitted to {@code Solitaire} gives it, so it knows which spells feed each other and which
 * overlap. A deck is a {@code long} with a bit for each tome spell.
 */
final class DeckValue {
  private static final int SPELLS = 42;

  // The orders' ids follow the spells'.
  private static final int CARDS = SPELLS + 36;

  /** A feature for each card, and one for each tier that counts the items that the orders need. */
  static final Features<Deck> FEATURES = Features.of(CARDS + Inventory.TIERS, Deck::listFeatures);

  private final ToDoubleFunction<Deck> network;
  private List<Order> orders = List.of();

  // A draft search meets the same few decks again and again.
  private final long[] cachedDecks = new long[1 << 12];
  private final double[] cachedValues = new double[cachedDecks.length];

  /** What the network values. */
  record Deck(long spells, List<Order> orders) {
    private void listFeatures(IntConsumer on) {
      for (long rest = spells; rest != 0; rest &= rest - 1) {
        on.accept(Long.numberOfTrailingZeros(rest));
      }
      for (Order order : orders) {
        if (order.id() >= SPELLS && order.id() < CARDS) {
          on.accept(order.id());
        }
        for (int tier = 0; tier < Inventory.TIERS; tier++) {
          for (int item = Inventory.change(order.delta(), tier); item < 0; item++) {
            on.accept(CARDS + tier);
          }
        }
      }
    }
  }

  DeckValue(Parameters parameters) {
    network = Network.load(parameters.get(Weights.DECKS), FEATURES).evaluation(FEATURES);
  }

  /** A spell's bit; 0 for a base spell, or one that the official tome lacks. */
  static long bit(Spell spell) {
    for (Spell card : Cards.tome()) {
      if (card.delta() == spell.delta()) {
        return 1L << card.id();
      }
    }
    return 0;
  }

  static long deck(Witch witch) {
    long deck = 0;
    for (Spell spell : witch.spells()) {
      deck |= bit(spell);
    }
    return deck;
  }

  /** Sets the orders that the following values are for. */
  void show(List<Order> orders) {
    this.orders = orders;
    Arrays.fill(cachedDecks, -1);
  }

  double of(long deck) {
    int slot = (int) Keys.mix(deck) & (cachedDecks.length - 1);
    if (cachedDecks[slot] != deck) {
      cachedDecks[slot] = deck;
      cachedValues[slot] = network.applyAsDouble(new Deck(deck, orders));
    }
    return cachedValues[slot];
  }
}
