package connect4;

import dev.yomi.bot.Input;
import dev.yomi.bot.TimeLimits;
import java.util.ArrayList;
import java.util.List;

final class Protocol {
  static final TimeLimits LIMITS = TimeLimits.of(1000, 50);

  private Protocol() {}

  static List<String> write(Position position) {
    List<String> lines = new ArrayList<>();
    for (int row = 5; row >= 0; row--) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < 7; column++) {
        long cell = Position.cell(column, row);
        line.append((position.x() & cell) != 0 ? 'X' : (position.o() & cell) != 0 ? 'O' : '.');
      }
      lines.add(line.toString());
    }
    return lines;
  }

  static Position read(Input input) {
    long x = 0;
    long o = 0;
    for (int row = 5; row >= 0; row--) {
      String line = input.nextLine("a row of the board");
      if (!line.matches("[XO.]{7}")) {
        throw input.error("seven cells, each X, O or a dot");
      }
      for (int column = 0; column < 7; column++) {
        x |= line.charAt(column) == 'X' ? Position.cell(column, row) : 0;
        o |= line.charAt(column) == 'O' ? Position.cell(column, row) : 0;
      }
    }
    return new Position(x, o);
  }
}
