package dev.yomi.games.witchbrew;

import dev.yomi.game.Drawing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The pictures of orders and spells. */
final class CardFaces {
  static final double ORDER_WIDTH = 220;
  static final double ORDER_HEIGHT = 116;
  static final double SPELL_WIDTH = 128;
  static final double SPELL_HEIGHT = 62;
  static final int GOLD = 0xFFD76A;
  static final int PALE = 0xE4DFFF;

  // From the first ingredient of a spell to the last, which leaves room for the id.
  private static final double LONGEST_ROW = 64;

  private CardFaces() {}

  /** The potion, its price with the urgency bonus, and what it needs. */
  static Drawing order(Order order) {
    var card = new Drawing(ORDER_WIDTH, ORDER_HEIGHT);
    card.rect(0, 0, ORDER_WIDTH, ORDER_HEIGHT).rounded(14).fill(0x352C5E).stroke(0x4C4183, 1.5);
    List<Integer> needs = tiers(order.delta(), -1);
    card.place(42, 43, Sprites.potion(order.id(), needs.get(needs.size() - 1))).scale(1.1);
    card.place(92, 42, Sprites.rupee()).scale(1.2);
    card.text(106, 43, Integer.toString(order.price() + order.bonus())).size(32).bold().fill(GOLD);
    card.text(210, 63, "#" + order.id()).size(18).bold().rightAligned().fill(PALE);
    if (order.bonus() > 0) {
      card.rect(150, 8, 62, 24).rounded(11).fill(GOLD);
      card.text(181, 20.5, "+" + order.bonus() + " ×" + order.bonusUses())
          .size(16)
          .bold()
          .centered()
          .fill(0x352C5E)
          .tooltip("The urgency bonus in the price, and how often it can still be paid");
    }
    card.rect(8, 78, ORDER_WIDTH - 16, 31).rounded(9).fill(0x211B3D);
    card.place(ORDER_WIDTH / 2 - 14 * (needs.size() - 1), 93.5, row(needs, 28 / 1.15)).scale(1.15);
    return card;
  }

  /** What the spell takes, above what it gives. Its id stays bright when the rest is dim. */
  static Drawing spell(Spell spell, boolean dim) {
    var card = new Drawing(SPELL_WIDTH, SPELL_HEIGHT);
    card.place(0, 0, recipe(spell)).opacity(dim ? 0.38 : 1);
    card.text(125, 47, Integer.toString(spell.id())).size(20).bold().rightAligned().fill(PALE);
    return card;
  }

  private static Drawing recipe(Spell spell) {
    var card = new Drawing(SPELL_WIDTH, SPELL_HEIGHT);
    card.rect(0, 0, SPELL_WIDTH, SPELL_HEIGHT).rounded(9).fill(0x3D346B).stroke(0x574B94, 1.2);
    card.rect(3, 3, SPELL_WIDTH - 6, 27).rounded(7).fill(0x262045);
    List<Integer> taken = tiers(spell.delta(), -1);
    if (!taken.isEmpty()) {
      card.text(10, 16.5, "−").size(16).bold().centered().fill(0xFF9A9A);
      card.place(25, 16.5, row(taken, 19)).scale(0.88);
    }
    card.text(10, 45.5, "+").size(16).bold().centered().fill(0x9AEBB0);
    List<Integer> given = tiers(spell.delta(), 1);
    double pitch = Math.min(19, LONGEST_ROW / Math.max(1, given.size() - 1));
    card.place(25, 45.5, row(given, pitch)).scale(0.88);
    if (spell.repeatable()) {
      card.place(115, 17, Sprites.repeat(0xCFC6FF)).scale(0.85).tooltip("repeatable");
    }
    return card;
  }

  /** The tier of each item that a delta gives (sign 1) or takes (sign -1). */
  private static List<Integer> tiers(int delta, int sign) {
    List<Integer> tiers = new ArrayList<>();
    for (int tier = 0; tier < Inventory.TIERS; tier++) {
      tiers.addAll(Collections.nCopies(Math.max(0, sign * Inventory.change(delta, tier)), tier));
    }
    return tiers;
  }

  private static Drawing row(List<Integer> tiers, double pitch) {
    var row = new Drawing(SPELL_WIDTH, pitch);
    for (int i = 0; i < tiers.size(); i++) {
      row.place(i * pitch, 0, Sprites.ingredient(tiers.get(i)));
    }
    return row;
  }
}
