package dev.yomi.examples.witchbrew.champion;

import dev.yomi.games.witchbrew.Cards;
import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.Order;
import dev.yomi.games.witchbrew.Spell;
import dev.yomi.games.witchbrew.Witch;
import dev.yomi.search.Keys;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

/**
 * What a deck of spells is worth, given the orders on show: the rupees that it earns in 22 turns. A
 * network of one hidden layer gives it, so it knows which spells feed each other and which overlap.
 * A deck is a {@code long} with a bit for each tome spell.
 */
public final class DeckValue {
  private static final int SPELLS = 42;
  private static final int HIDDEN = 32;
  private static final int BIAS = SPELLS + Inventory.TIERS;
  private static final int OUTPUT = BIAS + 1;

  // Five orders need about five items of each tier.
  private static final double USUAL_DEMAND = 5;

  private final float[][] weights = new float[OUTPUT + 1][HIDDEN];
  private final float[] base = new float[HIDDEN];
  private final float[] sums = new float[HIDDEN];

  // A draft search meets the same few decks again and again.
  private final long[] cachedDecks = new long[1 << 12];
  private final float[] cachedValues = new float[cachedDecks.length];

  DeckValue() {
    StringTokenizer numbers = new StringTokenizer(DeckWeights.HUNDREDTHS);
    for (float[] row : weights) {
      for (int unit = 0; unit < HIDDEN; unit++) {
        row[unit] = Integer.parseInt(numbers.nextToken()) / 100f;
      }
    }
  }

  /** The network's input for how much the orders need of a tier; shared with the trainer. */
  public static double demand(List<Order> orders, int tier) {
    int items = 0;
    for (Order order : orders) {
      items -= Inventory.change(order.delta(), tier);
    }
    return items / USUAL_DEMAND - 1;
  }

  /** The hidden units' activation, from -1 to 1; shared with the trainer. */
  public static double squash(double sum) {
    return sum / Math.sqrt(1 + sum * sum);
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
    System.arraycopy(weights[BIAS], 0, base, 0, HIDDEN);
    for (int tier = 0; tier < Inventory.TIERS; tier++) {
      float demand = (float) demand(orders, tier);
      for (int unit = 0; unit < HIDDEN; unit++) {
        base[unit] += demand * weights[SPELLS + tier][unit];
      }
    }
    Arrays.fill(cachedDecks, -1);
  }

  double of(long deck) {
    int slot = (int) Keys.mix(deck) & (cachedDecks.length - 1);
    if (cachedDecks[slot] != deck) {
      cachedDecks[slot] = deck;
      cachedValues[slot] = compute(deck);
    }
    return cachedValues[slot];
  }

  private float compute(long deck) {
    System.arraycopy(base, 0, sums, 0, HIDDEN);
    for (long rest = deck; rest != 0; rest &= rest - 1) {
      float[] row = weights[Long.numberOfTrailingZeros(rest)];
      for (int unit = 0; unit < HIDDEN; unit++) {
        sums[unit] += row[unit];
      }
    }
    double value = 0;
    for (int unit = 0; unit < HIDDEN; unit++) {
      value += weights[OUTPUT][unit] * squash(sums[unit]);
    }
    return (float) value;
  }
}
