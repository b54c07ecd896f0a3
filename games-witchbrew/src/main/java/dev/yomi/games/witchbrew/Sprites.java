package dev.yomi.games.witchbrew;

import dev.yomi.game.Drawing;

/** The small pictures on the board. Each is drawn around its origin. */
final class Sprites {
  private static final int GLASS = 0xE4ECFF;
  private static final int IRON = 0x14121F;

  private Sprites() {}

  /** About 20 across. Tiers differ in shape as well as colour: drop, leaf, mushroom, star. */
  static Drawing ingredient(int tier) {
    var icon = new Drawing(20, 20);
    switch (tier) {
      case 0 -> {
        icon.polygon(0, -10.5, 0, -10.5, 9.5, 3, 4.5, 10, -4.5, 10, -9.5, 3)
            .rounded(6)
            .fill(0x4FA8FF);
        icon.ellipse(-3, 3.5, 1.5, 2.8).fill(0xD6EBFF);
      }
      case 1 -> {
        icon.polygon(9, -9, 9, -9, 9, 9, -8, 8, -8, 8, -9, -9).rounded(12).fill(0x55CF6B);
        icon.line(-9, 9, 3.5, -3.5).stroke(0x23843C, 1.6);
      }
      case 2 -> {
        icon.rect(-3.2, -1, 6.4, 10.5).rounded(2.5).fill(0xFBE6CC);
        icon.polygon(-10, 2.5, -10, 2.5, -9, -9.5, 9, -9.5, 10, 2.5, 10, 2.5)
            .rounded(10)
            .fill(0xFF7A3D);
        icon.circle(-4, -2.5, 1.8).fill(0xFFE9D6);
        icon.circle(3.5, -4.5, 2.1).fill(0xFFE9D6);
      }
      default -> {
        icon.polygon(star(5, 11.5, 5.2)).rounded(1.4).fill(0xFFE04A);
        icon.polygon(star(5, 5.5, 2.5)).fill(0xFFF7C2);
      }
    }
    return icon;
  }

  /** About 56 high. The order's id picks the bottle, and its highest tier the colour. */
  static Drawing potion(int orderId, int highestTier) {
    int liquid = new int[] {0x4FA8FF, 0x55CF6B, 0xFF6A5C, 0xD77BFF}[highestTier];
    var bottle = new Drawing(44, 56);
    switch (orderId % 3) {
      case 0 -> {
        glass(bottle, 12, -6, -22, -6, -22, -6, -10, -21, -2, -21, 19, -9, 27);
        bottle.polygon(mirrored(-17, 4, -17, 4, -17, 17, -7, 23.5)).rounded(10).fill(liquid);
      }
      case 1 -> {
        glass(bottle, 7, -6, -22, -6, -22, -6, -7, -24, 27);
        bottle.polygon(mirrored(-8, 4, -8, 4, -18.5, 23.5)).rounded(5).fill(liquid);
      }
      default -> {
        glass(bottle, 6, -6, -22, -6, -22, -6, -12, -17, -9, -15, 27);
        bottle.polygon(mirrored(-12.8, 0, -12.8, 0, -11.6, 23.5)).rounded(4).fill(liquid);
      }
    }
    bottle.rect(-5, -30, 10, 8).rounded(2).fill(0xC08A55);
    bottle.rect(-8.5, -24, 17, 4).rounded(2).fill(GLASS);
    bottle.circle(-4, 15, 2.6).fill(0xFFFFFF).opacity(0.6);
    bottle.circle(4, 10, 1.7).fill(0xFFFFFF).opacity(0.6);
    return bottle;
  }

  /** The coin of the game, about 20 high. */
  static Drawing rupee() {
    var gem = new Drawing(14, 20);
    gem.polygon(0, -10, 6.5, -4.5, 6.5, 4.5, 0, 10, -6.5, 4.5, -6.5, -4.5).fill(0xE8437C);
    gem.polygon(0, -5.5, 3, -2.7, 3, 2.7, 0, 5.5, -3, 2.7, -3, -2.7).fill(0xFFA3C4);
    return gem;
  }

  /** A witch behind her cauldron, about 100 across and 130 high. */
  static Drawing witch(int color) {
    var witch = new Drawing(100, 130);
    witch.polygon(mirrored(-18, -26, -29, 14)).rounded(10).fill(0x6E4636);
    witch.polygon(mirrored(-15, -2, -33, 28)).rounded(8).fill(0x54429B);
    witch.circle(0, -14, 17).fill(0xFFD9B8);
    for (int side = -1; side <= 1; side += 2) {
      witch.circle(6.5 * side, -13, 2.1).fill(IRON);
      witch.circle(11 * side, -7.5, 3).fill(0xFF9D8F).opacity(0.6);
    }
    witch.line(-4, -6, 0, -2.5, 4, -6).rounded(4).stroke(0x9B4B3F, 1.5);
    witch.ellipse(0, -26, 38, 7.5).fill(0x54429B);
    witch.polygon(-19, -28, -4, -66, 24, -60, 9, -53, 19, -28).rounded(3).fill(0x6A55BD);
    witch.polygon(-19.5, -27, -16, -36, 16, -36, 19.5, -27).fill(color);
    witch.line(30, 26, 44, -6).stroke(0xC08A55, 4);
    witch.line(-24, 54, -29, 64).stroke(IRON, 7);
    witch.line(24, 54, 29, 64).stroke(IRON, 7);
    witch.polygon(mirrored(-34, 24, -48, 44, -26, 62)).rounded(16).fill(IRON);
    witch.ellipse(0, 26, 42, 9).fill(color).stroke(0x423D5C, 5);
    witch.circle(-18, 24, 4).fill(0xFFFFFF).opacity(0.55);
    witch.circle(10, 27, 2.5).fill(0xFFFFFF).opacity(0.55);
    witch.circle(-34, 8, 3.5).fill(color).opacity(0.7);
    witch.circle(-42, -4, 2.2).fill(color).opacity(0.5);
    return witch;
  }

  /** The mark of a repeatable spell: an arrow that goes round, about 14 across. */
  static Drawing repeat(int color) {
    var arrow = new Drawing(14, 14);
    arrow.line(5, 1, 5, 5, -5, 5, -5, -5, 1, -5).rounded(5).stroke(color, 1.9);
    arrow.polygon(0.5, -8.8, 6, -4.6, 0.5, -1.2).fill(color);
    return arrow;
  }

  private static void glass(Drawing bottle, double rounding, double... leftSide) {
    double[] outline = mirrored(leftSide);
    bottle.polygon(outline).rounded(rounding).fill(GLASS).opacity(0.14);
    bottle.polygon(outline).rounded(rounding).stroke(GLASS, 1.8);
  }

  /** The points of a left side, followed by their mirror images in reverse order. */
  private static double[] mirrored(double... left) {
    double[] points = new double[2 * left.length];
    for (int i = 0; i < left.length; i += 2) {
      int opposite = points.length - 2 - i;
      points[i] = left[i];
      points[i + 1] = left[i + 1];
      points[opposite] = -left[i];
      points[opposite + 1] = left[i + 1];
    }
    return points;
  }

  private static double[] star(int spikes, double outer, double inner) {
    double[] points = new double[4 * spikes];
    for (int i = 0; i < 2 * spikes; i++) {
      double radius = i % 2 == 0 ? outer : inner;
      points[2 * i] = radius * Math.sin(Math.PI * i / spikes);
      points[2 * i + 1] = 1 - radius * Math.cos(Math.PI * i / spikes);
    }
    return points;
  }
}
