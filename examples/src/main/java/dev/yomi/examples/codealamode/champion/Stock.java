package dev.yomi.examples.codealamode.champion;

import dev.yomi.games.codealamode.Board;
import dev.yomi.games.codealamode.Items;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.games.codealamode.Tables;

/**
 * The items of a position with their places, in the order in which they get their pick of the
 * orders: dishes, the fullest first; then desserts, with what is baking; then unfinished food, the
 * most advanced first. Of equal items, one in hand comes first, then the oven's, then the handiest.
 */
final class Stock {
  // A place is a table's cell or one of these.
  static final int OWN_HANDS = Board.NOWHERE + 1;
  static final int PARTNER_HANDS = OWN_HANDS + 1;
  static final int OVEN = PARTNER_HANDS + 1;

  // An entry sorts as (rank of the item, item, rank of the place, place): 5, 10, 7 and 7 bits.
  private static final int PLACE_BITS = 7;
  private static final int ITEM_SHIFT = 2 * PLACE_BITS;
  private static final int ITEM_BITS = 10;
  private static final int LAST_RANK = 31;

  int size;
  private final int[] entries = new int[Board.CELLS];
  private final boolean doubtfulPartner;
  private long reserved;

  /** With a doubtful partner, the food in its hands only gets what no other item claims. */
  Stock(boolean doubtfulPartner) {
    this.doubtfulPartner = doubtfulPartner;
  }

  static boolean isHand(int place) {
    return place == OWN_HANDS || place == PARTNER_HANDS;
  }

  void read(KitchenState state) {
    size = 0;
    reserved = 0;
    add(state.held(), OWN_HANDS, 0);
    add(state.partnerHeld(), PARTNER_HANDS, 0);
    add(Items.baked(state.ovenItem()), OVEN, 0);
    for (Tables table = state.tables(); !table.isEmpty(); table = table.rest()) {
      add(table.item(), table.cell(), 1 + Long.numberOfTrailingZeros(Counters.of(table.cell())));
    }
  }

  int item(int index) {
    return entries[index] >> ITEM_SHIFT & (1 << ITEM_BITS) - 1;
  }

  int place(int index) {
    return entries[index] & (1 << PLACE_BITS) - 1;
  }

  /**
   * Sets a dessert aside for a dish, and returns its place; {@link Board#NOWHERE} if none is free.
   */
  int reserve(int dessert) {
    for (int i = 0; i < size; i++) {
      if (item(i) == dessert && (reserved >> i & 1) == 0) {
        reserved |= 1L << i;
        return place(i);
      }
    }
    return Board.NOWHERE;
  }

  /** The kinds of dessert that are free to be reserved. */
  int unreserved() {
    int desserts = Items.NONE;
    for (int i = 0; i < size; i++) {
      desserts |= (reserved >> i & 1) == 0 && Items.isDessert(item(i)) ? item(i) : Items.NONE;
    }
    return desserts;
  }

  /** The oven's dessert, if no other of its kind is free. */
  int onlyInOven() {
    int inOven = Items.NONE;
    int elsewhere = Items.NONE;
    for (int i = 0; i < size; i++) {
      if ((reserved >> i & 1) == 0 && Items.isDessert(item(i))) {
        inOven |= place(i) == OVEN ? item(i) : Items.NONE;
        elsewhere |= place(i) == OVEN ? Items.NONE : item(i);
      }
    }
    return inOven & ~elsewhere;
  }

  private void add(int item, int place, int placeRank) {
    if (item == Items.NONE) {
      return;
    }
    int rank =
        Items.isDish(item)
            ? 6 - Integer.bitCount(item)
            : Items.isDessert(item) ? 6 : Integer.numberOfLeadingZeros(item);
    if (doubtfulPartner && place == PARTNER_HANDS && !Items.isDish(item)) {
      rank = LAST_RANK;
    }
    int entry = (rank << ITEM_BITS | item) << ITEM_SHIFT | placeRank << PLACE_BITS | place;
    int at = size++;
    for (; at > 0 && entries[at - 1] > entry; at--) {
      entries[at] = entries[at - 1];
    }
    entries[at] = entry;
  }
}
