package connectfour;

import dev.yomi.bot.Input;
import java.util.ArrayList;
import java.util.List;

/** The board as the judge sends it: six lines of X, O and dots, top row first. */
final class Protocol {
  private Protocol() {}

  static Board read(Input input) {
    long x = 0;
    long o = 0;
    for (int row = Board.ROWS - 1; row >= 0; row--) {
      String line = input.nextLine("a row of the board");
      if (!line.matches("[XO.]{7}")) {
        throw input.error("seven cells, each X, O or a dot");
      }
      for (int column = 0; column < Board.COLUMNS; column++) {
        x |= line.charAt(column) == 'X' ? Board.cell(column, row) : 0;
        o |= line.charAt(column) == 'O' ? Board.cell(column, row) : 0;
      }
    }
    return new Board(x, o);
  }

  static List<String> write(Board board) {
    List<String> lines = new ArrayList<>();
    for (int row = Board.ROWS - 1; row >= 0; row--) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < Board.COLUMNS; column++) {
        long cell = Board.cell(column, row);
        line.append((board.x() & cell) != 0 ? 'X' : (board.o() & cell) != 0 ? 'O' : '.');
      }
      lines.add(line.toString());
    }
    return lines;
  }
}
