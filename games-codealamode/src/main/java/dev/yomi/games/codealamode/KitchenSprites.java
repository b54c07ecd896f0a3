package dev.yomi.games.codealamode;

import dev.yomi.game.Drawing;

/** The pictures of equipment and people. Each is drawn around its origin, to fit a cell of 80. */
final class KitchenSprites {
  private static final int INK = 0x2B2530;
  private static final int STEEL = 0xAEB9C7;
  private static final int DARK_STEEL = 0x6B7789;
  private static final int[] SKINS = {0xFFD9B8, 0xD9A273, 0x9A6846, 0xF2C29B};
  private static final int[] HAIRS = {0x4A3228, 0xD9A441, 0x23202B, 0xB5512E, 0xB9BCC6};
  private static final int[] SHIRTS = {0x5BB98C, 0xE5707E, 0x7C8CF0, 0xE8A33D, 0xB07CD8, 0x4FB3C9};

  private KitchenSprites() {}

  /** What stands on a counter for good; an empty picture for a table or the floor. */
  static Drawing equipment(Station station) {
    var picture = new Drawing(80, 80);
    switch (station) {
      case FLOOR, TABLE -> {}
      case DISHWASHER -> sink(picture);
      case WINDOW -> window(picture);
      case ICE_CREAM_CRATE -> crate(picture, Items.ICE_CREAM, 0x62B6CB, 0xDDF4FA);
      case BLUEBERRY_CRATE -> crate(picture, Items.BLUEBERRIES, 0x7A4B28, 0xD5DAF7);
      case STRAWBERRY_CRATE -> crate(picture, Items.STRAWBERRIES, 0x7A4B28, 0xFBE0DC);
      case DOUGH_CRATE -> crate(picture, Items.DOUGH, 0x7A4B28, 0x9C6B3E);
      case CHOPPING_BOARD -> choppingBoard(picture);
      case OVEN -> oven(picture);
    }
    return picture;
  }

  /** A chef whose scarf and coat have a seat's colour. */
  static Drawing chef(int seat) {
    var chef = new Drawing(80, 80);
    int color = Drawing.seatColor(seat);
    chef.ellipse(0, 33, 25, 6).fill(0x000000).opacity(0.25);
    chef.polygon(-19, 5, 19, 5, 25, 35, -25, 35).rounded(11).fill(color).stroke(INK, 1.5);
    chef.rect(-10, 17, 20, 17).rounded(3).fill(0xFFFFFF);
    chef.circle(0, -3, 16).fill(SKINS[seat]).stroke(INK, 1.5);
    chef.place(0, -1, face());
    for (int puff : new int[] {-13, 13, 0}) {
      chef.circle(puff, puff == 0 ? -32 : -27, 10.5).fill(0xFFFFFF).stroke(0xB4C2D4, 1.2);
    }
    chef.rect(-15, -27, 30, 16).rounded(2).fill(0xFFFFFF);
    chef.rect(-15.5, -16, 31, 5).rounded(2).fill(color);
    return chef;
  }

  /** Head and shoulders, which differ from one entry of the customer list to the next. */
  static Drawing customer(int entry) {
    var person = new Drawing(80, 80);
    int hair = HAIRS[entry % HAIRS.length];
    person
        .polygon(-19, 13, 19, 13, 26, 38, -26, 38)
        .rounded(12)
        .fill(SHIRTS[entry % SHIRTS.length]);
    person.rect(-20, -25, 40, entry % 3 == 0 ? 44 : 30).rounded(17).fill(hair);
    person.circle(0, -2, 17).fill(SKINS[entry % SKINS.length]);
    person.ellipse(entry % 2 == 0 ? -3 : 3, -16, 15, 7).fill(hair);
    person.place(0, 0, face());
    return person;
  }

  private static Drawing face() {
    var face = new Drawing(30, 30);
    face.circle(-6, -2, 2).fill(INK);
    face.circle(6, -2, 2).fill(INK);
    face.line(-4.5, 5, 0, 9, 4.5, 5).rounded(5).stroke(INK, 1.5);
    return face;
  }

  private static void crate(Drawing crate, int item, int frame, int lining) {
    crate.rect(-33, -33, 66, 66).rounded(7).fill(frame);
    crate.rect(-27, -27, 54, 54).rounded(4).fill(lining);
    crate.place(0, 0, FoodSprites.item(item)).scale(1.1);
  }

  private static void sink(Drawing sink) {
    sink.rect(-37, -35, 74, 70).rounded(8).fill(STEEL).stroke(DARK_STEEL, 1.5);
    sink.rect(-31, -23, 62, 52).rounded(10).fill(0x62BDF0);
    sink.line(0, -31, 0, -20).stroke(DARK_STEEL, 6);
    sink.circle(-13, -29, 3).fill(0xE5707E);
    sink.circle(13, -29, 3).fill(0x3F7FD9);
    sink.circle(-23, -14, 3.5).fill(0xFFFFFF).opacity(0.7);
    sink.circle(23, 22, 3).fill(0xFFFFFF).opacity(0.7);
  }

  private static void window(Drawing window) {
    window.rect(-37, -35, 74, 70).rounded(6).fill(0x3A2F45);
    for (int stripe = 0; stripe < 6; stripe++) {
      window
          .rect(-39 + 13 * stripe, 20, 13, 20)
          .rounded(4)
          .fill(stripe % 2 == 0 ? 0xE5484D : 0xFFF5EC);
    }
    window.circle(0, -22, 3.5).fill(0xFFE28A);
    window.polygon(-19, 5, -19, 5, -19, -21, 19, -21, 19, 5, 19, 5).rounded(19).fill(0xF7C43D);
    window.line(-11, -4, -10, -12, -3, -14).rounded(8).stroke(0xFFF3C4, 2.5);
    window.rect(-24, 4, 48, 6).rounded(3).fill(0xC9931B);
  }

  private static void choppingBoard(Drawing board) {
    board.rect(-33, -26, 66, 52).rounded(9).fill(0xFFF3DC).stroke(0x9C6B3E, 2);
    board.circle(-25, -18, 3).fill(0x9C6B3E);
    var knife = new Drawing(60, 20);
    knife.polygon(-28, -6, -28, -6, 8, -6, 8, -6, 8, 7, 8, 7, -18, 7).rounded(10).fill(0x8E9BAD);
    knife.rect(7, -6.5, 22, 8).rounded(3).fill(INK);
    board.place(0, 2, knife).rotate(-25);
  }

  private static void oven(Drawing oven) {
    oven.rect(-37, -36, 74, 72).rounded(8).fill(0x4B5262).stroke(0x2E3340, 1.5);
    oven.rect(-30, -16, 60, 46).rounded(6).fill(0x1C1E27).stroke(STEEL, 1.5);
    oven.circle(-26, -26, 4).fill(STEEL);
    oven.circle(-14, -26, 4).fill(STEEL);
    oven.rect(2, -34, 29, 15).rounded(3).fill(0x1C1E27);
  }
}
