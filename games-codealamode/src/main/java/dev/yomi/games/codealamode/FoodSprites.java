package dev.yomi.games.codealamode;

import dev.yomi.game.Drawing;

/** The pictures of what can be held. Each is drawn around its origin; food is about 40 across. */
final class FoodSprites {
  private static final int PASTRY = 0xE9A646;
  private static final int CRUST = 0xB06F22;
  private static final int DOUGH = 0xF7E6C4;
  private static final int DOUGH_EDGE = 0xCDB283;
  private static final int BERRY = 0x4A5FD0;
  private static final int STRAWBERRY = 0xE83A4E;

  private FoodSprites() {}

  /** Any of {@link Items}; an empty picture for none. */
  static Drawing item(int item) {
    var food = new Drawing(40, 40);
    switch (item) {
      case Items.NONE -> {}
      case Items.ICE_CREAM -> iceCream(food);
      case Items.BLUEBERRIES -> blueberries(food);
      case Items.STRAWBERRIES -> strawberry(food);
      case Items.CHOPPED_STRAWBERRIES -> choppedStrawberries(food);
      case Items.CROISSANT -> croissant(food);
      case Items.TART -> tart(food, PASTRY, CRUST, 0x5B3596);
      case Items.RAW_TART -> tart(food, DOUGH, DOUGH_EDGE, 0x8F9BE0);
      case Items.DOUGH -> dough(food);
      case Items.CHOPPED_DOUGH -> choppedDough(food);
      default -> dish(food, item & Items.DESSERTS);
    }
    return food;
  }

  private static void dish(Drawing dish, int desserts) {
    dish.circle(0, 2, 29).fill(0x000000).opacity(0.18);
    dish.circle(0, 0, 29).fill(0xFFFFFF).stroke(0xB4C2D4, 1.5);
    dish.circle(0, 0, 22).stroke(0xD9E4F2, 1.5);
    int count = Integer.bitCount(desserts);
    double radius = count == 1 ? 0 : 9 + 1.5 * count;
    double angle = -0.8 * Math.PI;
    for (int rest = desserts; rest != 0; rest &= rest - 1) {
      dish.place(
              radius * Math.cos(angle), radius * Math.sin(angle), item(Integer.lowestOneBit(rest)))
          .scale(count == 1 ? 0.95 : 0.84 - 0.06 * count);
      angle += 2 * Math.PI / count;
    }
  }

  private static void iceCream(Drawing food) {
    food.polygon(-10, -1, 10, -1, 0, 22).rounded(2).fill(PASTRY).stroke(CRUST, 1.3);
    food.line(-6, 3, 4, 11).stroke(CRUST, 1);
    food.line(6, 3, -4, 11).stroke(CRUST, 1);
    food.circle(0, -9, 11.5).fill(0xFFB3D1).stroke(0xD9749E, 1.3);
    food.rect(-13, -5, 26, 7).rounded(3.5).fill(0xFFB3D1).stroke(0xD9749E, 1.3);
    food.ellipse(-4, -13, 3.5, 2.2).rotate(-35).fill(0xFFFFFF).opacity(0.8);
  }

  private static void blueberries(Drawing food) {
    double[][] berries = {{0, -8}, {-9, 6}, {9, 7}};
    for (double[] at : berries) {
      food.circle(at[0], at[1], 9.5).fill(BERRY).stroke(0x27337F, 1.3);
      food.circle(at[0] + 2, at[1] + 1, 2.2).fill(0x27337F);
      food.circle(at[0] - 3.5, at[1] - 4, 2).fill(0xB9C4FF);
    }
  }

  private static void strawberry(Drawing food) {
    food.polygon(-20, -13, 20, -13, 6, 19, -6, 19).rounded(14).fill(STRAWBERRY).stroke(0xA31E30, 1);
    food.polygon(-12, -14, -4, -15, 0, -21, 4, -15, 12, -14, 6, -7, 0, -10, -6, -7).fill(0x3FA34D);
    double[][] seeds = {{-8, -2}, {0, -3}, {8, -2}, {-4, 5}, {4, 5}, {0, 12}};
    for (double[] at : seeds) {
      food.ellipse(at[0], at[1], 1, 1.6).fill(0xFFE7A8);
    }
  }

  private static void choppedStrawberries(Drawing food) {
    var slice = new Drawing(20, 20);
    slice
        .polygon(-12, -10, 12, -10, 5, 12, -5, 12)
        .rounded(10)
        .fill(STRAWBERRY)
        .stroke(0xA31E30, 1);
    slice.polygon(-6, -6, 6, -6, 0, 11).rounded(7).fill(0xFFD3D6);
    food.place(-9, -5, slice).rotate(28).scale(1.1);
    food.place(9, -4, slice).rotate(-24).scale(1.1);
    food.place(0, 7, slice).scale(1.1);
  }

  private static void croissant(Drawing food) {
    for (int side = -1; side <= 1; side += 2) {
      food.ellipse(16 * side, 7, 4.5, 7.5).rotate(-12 * side).fill(0xD98F32).stroke(CRUST, 1.3);
      food.ellipse(10 * side, 0, 7, 10.5).rotate(32 * side).fill(PASTRY).stroke(CRUST, 1.3);
    }
    food.polygon(-11, -15, 11, -15, 5, 10, -5, 10).rounded(8).fill(0xF5BD62).stroke(CRUST, 1.3);
  }

  private static void tart(Drawing food, int crust, int edge, int filling) {
    food.circle(0, 0, 18).fill(crust).stroke(edge, 1.3);
    food.circle(0, 0, 13.5).fill(filling);
    for (int offset = -5; offset <= 5; offset += 10) {
      food.line(offset, -13, offset, 13).stroke(crust, 2.6);
      food.line(-13, offset, 13, offset).stroke(crust, 2.6);
    }
  }

  private static void dough(Drawing food) {
    food.polygon(-15, -14, 15, -14, 23, 13, -23, 13)
        .rounded(16)
        .fill(DOUGH)
        .stroke(DOUGH_EDGE, 1.5);
    food.line(-8, -2, -5, -7).stroke(DOUGH_EDGE, 1.5);
    food.line(0, -2, 3, -7).stroke(DOUGH_EDGE, 1.5);
  }

  private static void choppedDough(Drawing food) {
    for (int piece = 0; piece < 4; piece++) {
      int row = piece / 2;
      food.rect(-16 + 17 * (piece % 2), -16 + 17 * row, 15, 15)
          .rounded(4)
          .fill(DOUGH)
          .stroke(DOUGH_EDGE, 1.5);
    }
  }
}
