package dev.yomi.games.codealamode;

/** The kitchen as a person who plays is shown it. */
final class PlayerText {
  private PlayerText() {}

  static String of(Kitchen kitchen, View view) {
    StringBuilder text = new StringBuilder("   0 1 2 3 4 5 6 7 8 9 10");
    for (int y = 0; y < Board.HEIGHT; y++) {
      text.append('\n').append(y).append(' ');
      for (int x = 0; x < Board.WIDTH; x++) {
        int cell = Board.cell(x, y);
        char station = Station.LETTERS.charAt(kitchen.stationAt(cell).ordinal());
        text.append(' ')
            .append(
                cell == view.chef().cell() ? '@' : cell == view.partner().cell() ? '&' : station);
      }
    }
    text.append(
        "\nD dishes, W window, I ice cream, B blueberries, S strawberries, C chopping, H dough, O oven");
    for (Kitchen.Customer customer : view.waiting()) {
      text.append("\nOrder: %s for %d".formatted(customer.order(), customer.award()));
    }
    for (View.Spot table : view.tables()) {
      text.append(
          "\nOn %d %d: %s".formatted(Board.x(table.cell()), Board.y(table.cell()), table.item()));
    }
    return text
        + "\nOven: %s, %d turns\nYou (@) hold %s, and your partner (&) %s\nMoves: MOVE x y, USE x y, WAIT"
            .formatted(view.oven(), view.ovenTimer(), view.chef().item(), view.partner().item());
  }
}
