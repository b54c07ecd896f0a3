package dev.yomi.games.witchbrew;

import java.util.ArrayList;
import java.util.List;

/** Every card of the game, in the order of their ids. */
public final class Cards {
  private static final int FIRST_ORDER = 42;
  private static final int FIRST_BASE_SPELL = 78;
  private static final String BASE_SPELLS = "2 0 0 0,-1 1 0 0,0 -1 1 0,0 0 -1 1";

  private static final List<Spell> TOME =
      spells(
          "-3 0 0 1,3 -1 0 0,1 1 0 0,0 0 1 0,3 0 0 0,2 3 -2 0,2 1 -2 1,3 0 1 -1,3 -2 1 0,"
              + "2 -3 2 0,2 2 0 -1,-4 0 2 0,2 1 0 0,4 0 0 0,0 0 0 1,0 2 0 0,1 0 1 0,-2 0 1 0,"
              + "-1 -1 0 1,0 2 -1 0,2 -2 0 1,-3 1 1 0,0 2 -2 1,1 -3 1 1,0 3 0 -1,0 -3 0 2,"
              + "1 1 1 -1,1 2 -1 0,4 1 -1 0,-5 0 0 2,-4 0 1 1,0 3 2 -2,1 1 3 -2,-5 0 3 0,"
              + "-2 0 -1 2,0 0 -3 3,0 -3 3 0,-3 3 0 0,-2 2 0 0,0 0 -2 2,0 -2 2 0,0 0 2 -1",
          0);

  // One digit for the items needed of each tier.
  private static final List<Order> ORDERS =
      orders(
          "2200 3200 0400 2020 2300 3020 0220 0500 2002 2030 3002 0040 0202 0320 0230 0022 0302"
              + " 2003 0050 0004 0203 0032 0023 0005 2101 0211 1021 2220 2202 2022 0222 1111 3111"
              + " 1311 1131 1113");

  private Cards() {}

  /** The 42 spells of the tome, with ids 0 to 41. */
  public static List<Spell> tome() {
    return TOME;
  }

  /** The 36 orders of league 2 and above, with ids 42 to 77 and no bonus. */
  public static List<Order> orders() {
    return ORDERS;
  }

  /** The four spells that the player in seat 0 or 1 starts with. */
  public static List<Spell> baseSpells(int seat) {
    return spells(BASE_SPELLS, FIRST_BASE_SPELL + 4 * seat);
  }

  private static List<Spell> spells(String deltas, int firstId) {
    List<Spell> spells = new ArrayList<>();
    for (String text : deltas.split(",", -1)) {
      String[] words = text.split(" ", -1);
      int[] items = new int[Inventory.TIERS];
      for (int tier = 0; tier < items.length; tier++) {
        items[tier] = Integer.parseInt(words[tier]);
      }
      int delta = Inventory.delta(items[0], items[1], items[2], items[3]);
      boolean repeatable = firstId < FIRST_BASE_SPELL && text.contains("-");
      spells.add(new Spell(firstId + spells.size(), delta, repeatable, true));
    }
    return List.copyOf(spells);
  }

  // An order pays the worth of its items, plus 1 if they are of three tiers or 2 if of all four.
  private static List<Order> orders(String needs) {
    List<Order> orders = new ArrayList<>();
    for (String text : needs.split(" ", -1)) {
      int[] items = text.chars().map(digit -> digit - '0').toArray();
      int worth = Inventory.worth(Inventory.of(items[0], items[1], items[2], items[3]));
      int price = worth + Math.max(0, text.replace("0", "").length() - 2);
      int delta = -Inventory.delta(items[0], items[1], items[2], items[3]);
      orders.add(new Order(FIRST_ORDER + orders.size(), delta, price, 0, 0));
    }
    return List.copyOf(orders);
  }
}
