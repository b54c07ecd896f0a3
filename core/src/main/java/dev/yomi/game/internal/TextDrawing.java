package dev.yomi.game.internal;

import com.google.common.collect.Lists;
import dev.yomi.game.Drawing;
import java.util.ArrayList;
import java.util.List;

/** Draws text with each character in a cell of its own, so that a board's columns line up. */
final class TextDrawing {
  private static final int CELL_WIDTH = 12;
  private static final int CELL_HEIGHT = 24;
  private static final int MIN_COLUMNS = 12;
  private static final int MAX_COLUMNS = 80;

  private TextDrawing() {}

  static Drawing of(String text) {
    List<List<Integer>> rows = new ArrayList<>();
    for (String line : text.stripTrailing().lines().toList()) {
      rows.addAll(
          Lists.partition(
              (line.isEmpty() ? " " : line).codePoints().boxed().toList(), MAX_COLUMNS));
    }
    int columns = rows.stream().mapToInt(List::size).max().orElse(0);
    int width = Math.max(MIN_COLUMNS, columns + 2) * CELL_WIDTH;
    var drawing = new Drawing(width, (rows.size() + 1) * CELL_HEIGHT);
    double left = (width - (columns - 1) * CELL_WIDTH) / 2.0;
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).size(); x++) {
        String character = Character.toString(rows.get(y).get(x));
        if (!character.isBlank()) {
          drawing.text(left + x * CELL_WIDTH, (y + 1) * CELL_HEIGHT, character).size(19).centered();
        }
      }
    }
    return drawing;
  }
}
