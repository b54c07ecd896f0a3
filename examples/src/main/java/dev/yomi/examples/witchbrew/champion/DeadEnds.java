package dev.yomi.examples.witchbrew.champion;

import dev.yomi.games.witchbrew.Cards;
import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.Order;
import dev.yomi.games.witchbrew.Spell;
import java.util.List;

/**
 * The inventories from which a witch's spells cannot reach most orders, however many she casts. A
 * full one is often such a dead end: only a brew frees a slot, and the opponent may take the order.
 */
final class DeadEnds {
  private static final int FEW_ORDERS = 6; // of the 36

  private final int[] inventories = Inventory.all();
  private final List<Order> orders = Cards.orders();

  // By Inventory.index: a bit for each order that the inventory affords, and that casts lead to.
  private final long[] affordable = new long[Inventory.INDEXES];
  private long[] reachable = affordable;

  DeadEnds() {
    for (int inventory : inventories) {
      for (int order = 0; order < orders.size(); order++) {
        if (Inventory.isValid(inventory + orders.get(order).delta())) {
          affordable[Inventory.index(inventory)] |= 1L << order;
        }
      }
    }
  }

  /** Finds the dead ends of a witch with these spells. */
  void find(List<Spell> spells) {
    reachable = affordable.clone();
    for (boolean grew = true; grew; ) {
      grew = false;
      for (int inventory : inventories) {
        int from = Inventory.index(inventory);
        long before = reachable[from];
        for (Spell spell : spells) {
          if (Inventory.isValid(inventory + spell.delta())) {
            reachable[from] |= reachable[Inventory.index(inventory + spell.delta())];
          }
        }
        grew |= reachable[from] != before;
      }
    }
  }

  /** Whether casts lead from an inventory to this order. */
  boolean reaches(int inventory, Order order) {
    return (reachable[Inventory.index(inventory)] >> (order.id() - orders.get(0).id()) & 1) != 0;
  }

  boolean contains(int inventory) {
    return Long.bitCount(reachable[Inventory.index(inventory)]) <= FEW_ORDERS;
  }
}
