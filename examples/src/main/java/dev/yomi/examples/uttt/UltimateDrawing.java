package dev.yomi.examples.uttt;

import dev.yomi.game.Drawing;
import java.util.List;

/** The grid of the replay page. The boards that may be played in are lit. */
final class UltimateDrawing {
  private static final double CELL = 56;
  private static final double GAP = 16;
  private static final double BOARD = 3 * CELL;
  private static final double SIDE = 3 * BOARD + 4 * GAP;
  private static final double HEADER = 44;
  private static final int TABLE = 0x161A27;
  private static final int DIM = 0x222839;
  private static final int LIT = 0x333D59;
  private static final List<String> PLACES =
      List.of(
          "top left",
          "top",
          "top right",
          "left",
          "centre",
          "right",
          "bottom left",
          "bottom",
          "bottom right");

  private UltimateDrawing() {}

  static String nameOf(int board) {
    return "the " + PLACES.get(board) + " board";
  }

  static Drawing of(Ultimate position) {
    var picture = new Drawing(SIDE + GAP, HEADER + SIDE + GAP);
    picture.rect(0, 0, SIDE + GAP, HEADER + SIDE + GAP).rounded(12).fill(TABLE);
    for (int seat = 0; seat < 2; seat++) {
      double x = GAP + seat * SIDE / 2;
      picture.place(x + 12, 30, mark(seat, 9));
      picture.botName(x + 34, 30, seat).size(20).maxWidth(SIDE / 2 - 60);
    }
    for (int board = 0; board < 9; board++) {
      picture.place(
          GAP + column(board) * (BOARD + GAP),
          HEADER + GAP + row(board) * (BOARD + GAP),
          board(position, board));
    }
    for (int line = 0; line < 9; line++) {
      double middle = GAP + row(line) * (BOARD + GAP) + (column(line) + 0.5) * CELL;
      picture.text(middle, HEADER + SIDE + 2, Integer.toString(line)).size(18).centered();
      picture.text(SIDE + 2, HEADER + middle, Integer.toString(line)).size(18).centered();
    }
    return picture;
  }

  private static Drawing board(Ultimate position, int board) {
    var picture = new Drawing(BOARD, BOARD);
    int winner = Ultimate.NOBODY;
    for (int seat = 0; seat < 2; seat++) {
      winner = (position.boardsWon(seat) & (1 << board)) != 0 ? seat : winner;
    }
    for (int cell = 0; cell < 9; cell++) {
      Move move = Move.of(board, cell);
      double x = column(cell) * CELL;
      double y = row(cell) * CELL;
      var square = picture.rect(x + 2, y + 2, CELL - 4, CELL - 4).rounded(6);
      square
          .fill(position.isLegal(move) ? LIT : DIM)
          .tooltip(move.toString())
          .playedBy(move.toString());
      if (position.owner(move) != Ultimate.NOBODY) {
        picture
            .place(x + CELL / 2, y + CELL / 2, mark(position.owner(move), 14))
            .opacity(winner == Ultimate.NOBODY ? 1 : 0.3);
      }
    }
    if (winner != Ultimate.NOBODY) {
      picture.place(BOARD / 2, BOARD / 2, mark(winner, 58));
    }
    return picture;
  }

  /** A cross for seat 0 or a ring for seat 1, around the origin. */
  private static Drawing mark(int seat, double radius) {
    var mark = new Drawing(radius, radius);
    int color = Drawing.seatColor(seat);
    double width = 2 + radius / 5;
    if (seat == 0) {
      mark.line(-radius, -radius, radius, radius).stroke(color, width);
      mark.line(-radius, radius, radius, -radius).stroke(color, width);
    } else {
      mark.circle(0, 0, 1.1 * radius).stroke(color, width);
    }
    return mark;
  }

  private static int row(int index) {
    return index / 3;
  }

  private static int column(int index) {
    return index % 3;
  }
}
