package dev.yomi.games.codealamode;

import java.util.List;
import java.util.StringJoiner;

/**
 * Items as bit sets in an {@code int}. A dish is {@link #DISH} plus its desserts, and so is an
 * order, so {@code order & ~dish} is what is missing and {@code dish & ~order} what is extra.
 *
 * <pre>
 * bit  9         8              7      6             5     4 to 0
 *      RAW_TART  CHOPPED_DOUGH  DOUGH  STRAWBERRIES  DISH  the five desserts
 * </pre>
 */
public final class Items {
  /** Empty hands, or an empty table or oven. */
  public static final int NONE = 0;

  /** A dessert, straight from its crate. */
  public static final int ICE_CREAM = 1;

  /** A dessert, straight from its crate, and the topping of a tart. */
  public static final int BLUEBERRIES = 2;

  /** A dessert, made at the chopping board. */
  public static final int CHOPPED_STRAWBERRIES = 4;

  /** A dessert, baked from dough. */
  public static final int CROISSANT = 8;

  /** A dessert, baked from a raw tart. */
  public static final int TART = 16;

  /** The bits of all five desserts. */
  public static final int DESSERTS = 31;

  /** An empty dish, and the bit that every dish has. */
  public static final int DISH = 32;

  /** Strawberries that are still to be chopped. */
  public static final int STRAWBERRIES = 64;

  /** Dough, to be baked or chopped. */
  public static final int DOUGH = 128;

  /** Chopped dough, which lacks blueberries. */
  public static final int CHOPPED_DOUGH = 256;

  /** A tart that is still to be baked. */
  public static final int RAW_TART = 512;

  static final int BITS = 10;
  static final int MASK = (1 << BITS) - 1;
  static final List<String> WORDS =
      List.of(
          "ICE_CREAM BLUEBERRIES CHOPPED_STRAWBERRIES CROISSANT TART DISH STRAWBERRIES DOUGH CHOPPED_DOUGH RAW_TART"
              .split(" "));

  private Items() {}

  /** Whether an item is a dish, empty or not. */
  public static boolean isDish(int item) {
    return (item & DISH) != 0;
  }

  /** Whether an item is a dessert that is not on a dish. */
  public static boolean isDessert(int item) {
    return item != NONE && item < DISH;
  }

  /** What the oven makes of dough or a raw tart. Any other item is returned as it is. */
  public static int baked(int item) {
    return item == DOUGH ? CROISSANT : item == RAW_TART ? TART : item;
  }

  /** An item as the protocol writes it, with a dish's desserts in the order of the menu. */
  public static String name(int item) {
    StringJoiner words = new StringJoiner("-").setEmptyValue("NONE");
    if (isDish(item)) {
      words.add("DISH");
    }
    for (int rest = item & ~DISH; rest != 0; rest &= rest - 1) {
      words.add(WORDS.get(Integer.numberOfTrailingZeros(rest)));
    }
    return words.toString();
  }

  /** The item with this name, or -1 if there is none. */
  static int parse(String name) {
    int item = NONE;
    for (String word : name.split("-", -1)) {
      int index = WORDS.indexOf(word);
      if (index < 0 || (item != NONE && !fits(1 << index, item))) {
        return name.equals("NONE") ? NONE : -1;
      }
      item |= 1 << index;
    }
    return item;
  }

  /** Whether the first item is a dessert and the second a dish that lacks it. */
  static boolean fits(int dessert, int dish) {
    return isDessert(dessert) && (dish & (DISH | dessert)) == DISH;
  }
}
