package dev.yomi.games.witchbrew;

/**
 * Inventories and deltas, each packed into one {@code int}.
 *
 * <pre>
 * bits 24-20   19-15    14-10    9-5      4-0
 * free slots   tier 3   tier 2   tier 1   tier 0      each field: a guard bit, then a 4-bit count
 * </pre>
 *
 * <p>A delta is added to an inventory with {@code +}. A count that goes below zero borrows, which
 * sets its guard bit, and too many items drive the free slots below zero. So {@code
 * isValid(inventory + delta)} tests both "can I afford it" and "does it fit".
 */
public final class Inventory {
  /** The most items that an inventory holds. */
  public static final int CAPACITY = 10;

  /** The kinds of ingredient, numbered from 0. */
  public static final int TIERS = 4;

  /** The length of a table that is looked up by {@link #index}. */
  public static final int INDEXES = 11 * 11 * 11 * 11;

  private static final int GUARDS = 0b10000_10000_10000_10000_10000;
  private static final int EMPTY = CAPACITY << 20;

  private Inventory() {}

  /** Packs an inventory. The counts must be 0 or more, and at most 10 in all. */
  public static int of(int tier0, int tier1, int tier2, int tier3) {
    int inventory = EMPTY + delta(tier0, tier1, tier2, tier3);
    if (!isValid(inventory)) {
      throw new IllegalArgumentException("not an inventory: " + format(inventory - EMPTY));
    }
    return inventory;
  }

  /** Packs a delta. Each change, and their sum, must be from -10 to 10. */
  public static int delta(int tier0, int tier1, int tier2, int tier3) {
    int total = tier0 + tier1 + tier2 + tier3;
    for (int change : new int[] {tier0, tier1, tier2, tier3, total}) {
      if (change < -CAPACITY || change > CAPACITY) {
        throw new IllegalArgumentException("no inventory can change by " + change + " items");
      }
    }
    return tier0 + (tier1 << 5) + (tier2 << 10) + (tier3 << 15) - (total << 20);
  }

  /** Whether the sum of an inventory and one delta is again an inventory. */
  public static boolean isValid(int inventory) {
    return (inventory & GUARDS) == 0;
  }

  /** How many items of a tier an inventory holds. */
  public static int count(int inventory, int tier) {
    return (inventory >> (5 * tier)) & 15;
  }

  /** How many more items fit. */
  public static int free(int inventory) {
    return inventory >> 20;
  }

  /** What a delta adds to a tier; below zero for what it takes. */
  public static int change(int delta, int tier) {
    // Adding 16 to every field undoes the borrows between them.
    return (((delta + GUARDS) >> (5 * tier)) & 31) - 16;
  }

  /** An inventory's worth at 1, 2, 3 and 4 rupees an item, which is what orders pay for them. */
  public static int worth(int inventory) {
    return count(inventory, 0)
        + 2 * count(inventory, 1)
        + 3 * count(inventory, 2)
        + 4 * count(inventory, 3);
  }

  /** The items of tier 1 and above, which score a point each when the game ends. */
  public static int leftovers(int inventory) {
    return CAPACITY - free(inventory) - count(inventory, 0);
  }

  /** A number below {@link #INDEXES} that no other inventory has. */
  public static int index(int inventory) {
    return count(inventory, 0)
        + 11 * count(inventory, 1)
        + 121 * count(inventory, 2)
        + 1331 * count(inventory, 3);
  }

  /** All 1,001 inventories, in a new array. */
  public static int[] all() {
    int[] all = new int[1001];
    int size = 0;
    for (int index = 0; size < all.length; index++) {
      int tier0 = index % 11;
      int tier1 = index / 11 % 11;
      int tier2 = index / 121 % 11;
      int tier3 = index / 1331;
      if (tier0 + tier1 + tier2 + tier3 <= CAPACITY) {
        all[size++] = of(tier0, tier1, tier2, tier3);
      }
    }
    return all;
  }

  /** An inventory or a delta as the protocol writes it, such as {@code -2 0 1 0}. */
  public static String format(int packed) {
    StringBuilder text = new StringBuilder().append(change(packed, 0));
    for (int tier = 1; tier < TIERS; tier++) {
      text.append(' ').append(change(packed, tier));
    }
    return text.toString();
  }
}
