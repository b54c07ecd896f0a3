package connectfour;

import dev.yomi.game.Drawing;
import dev.yomi.game.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** One match. A win scores 1, and anything else 0. */
final class ConnectFourReferee implements Referee {
  // Stones dropped at random before play, so that matches between the same bots differ.
  private static final int OPENING_STONES = 4;
  private static final int BLUE = 0x1E4FA3;
  private static final int HOLE = 0x10141C;

  private Board board = Board.EMPTY;
  private Optional<String> foul = Optional.empty();

  ConnectFourReferee(long seed) {
    var random = new SplittableRandom(seed);
    for (int i = 0; i < OPENING_STONES; i++) {
      board = board.apply(new Board.Drop(random.nextInt(Board.COLUMNS)));
    }
  }

  @Override
  public boolean isOver() {
    return foul.isPresent() || legalDrops().isEmpty();
  }

  @Override
  public int player() {
    return board.player();
  }

  @Override
  public List<String> input() {
    return Protocol.write(board);
  }

  @Override
  public void answer(String answer) {
    for (Board.Drop drop : legalDrops()) {
      if (answer.strip().equals(Integer.toString(drop.column()))) {
        board = board.apply(drop);
        return;
      }
    }
    forfeit("not an open column: " + answer);
  }

  @Override
  public void forfeit(String reason) {
    foul = Optional.of(reason);
  }

  @Override
  public long score(int seat) {
    return board.result(seat) > 0 || failure(1 - seat).isPresent() ? 1 : 0;
  }

  @Override
  public Optional<String> failure(int seat) {
    return seat == board.player() ? foul : Optional.empty();
  }

  @Override
  public Optional<Drawing> drawing() {
    var picture = new Drawing(Board.COLUMNS, Board.ROWS);
    picture.rect(0, 0, Board.COLUMNS, Board.ROWS).fill(BLUE);
    for (int column = 0; column < Board.COLUMNS; column++) {
      for (int row = 0; row < Board.ROWS; row++) {
        var disc = picture.circle(column + 0.5, Board.ROWS - row - 0.5, 0.4).fill(HOLE);
        for (int seat = 0; seat < 2; seat++) {
          if ((board.stones(seat) & Board.cell(column, row)) != 0) {
            disc.fill(Drawing.seatColor(seat));
          }
        }
      }
    }
    return Optional.of(picture);
  }

  private List<Board.Drop> legalDrops() {
    List<Board.Drop> drops = new ArrayList<>();
    board.forEachAction(drops::add);
    return drops;
  }
}
