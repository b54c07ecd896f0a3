package dev.yomi.examples.game2048;

import static java.util.stream.Collectors.joining;

import dev.yomi.game.Drawing;
import dev.yomi.game.Referee;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Sends the board as four rows of four numbers, with 0 for an empty cell, and takes a slide. */
final class TilesReferee implements Referee {
  private static final int CELL = 100;
  private static final int GAP = 10;
  private static final List<Integer> COLORS =
      List.of(
          0x2A2F42, 0xDDE3F0, 0xC3CFEA, 0xFFD28A, 0xFFB13B, 0xFF8F5A, 0xFF6F91, 0xC49BFF, 0x8FA8FF,
          0x4CC3FF, 0x5FE3D0, 0x7BE08A, 0xC6E86B, 0xF4EE6B, 0xFFF6C2, 0xFFFFFF);

  private final SplittableRandom random;
  private Tiles tiles;
  private long score;
  private Optional<String> failure = Optional.empty();

  TilesReferee(long seed) {
    random = new SplittableRandom(seed);
    tiles = Tiles.start(random);
  }

  @Override
  public boolean isOver() {
    return failure.isPresent() || Step.Slide.ALL.stream().noneMatch(tiles::allows);
  }

  @Override
  public int player() {
    return 0;
  }

  @Override
  public List<String> input() {
    return IntStream.range(0, 4).mapToObj(this::row).toList();
  }

  private String row(int row) {
    return IntStream.range(4 * row, 4 * row + 4)
        .mapToObj(cell -> Integer.toString(Boards.tile(tiles.board(), cell)))
        .collect(joining(" "));
  }

  @Override
  public void answer(String answer) {
    for (Step.Slide slide : Step.Slide.ALL) {
      if (slide.name().equals(answer.strip()) && tiles.allows(slide)) {
        score += Boards.points(tiles.board(), slide);
        tiles = tiles.apply(slide).spawn(random);
        return;
      }
    }
    forfeit("expected LEFT, RIGHT, UP or DOWN, such that a tile moves, but got: " + answer);
  }

  @Override
  public void forfeit(String reason) {
    failure = Optional.of(reason);
  }

  @Override
  public long score(int seat) {
    return score;
  }

  @Override
  public Optional<String> failure(int seat) {
    return failure;
  }

  @Override
  public Optional<Drawing> drawing() {
    int side = 4 * (CELL + GAP) + GAP;
    var board = new Drawing(side, side);
    board.rect(0, 0, side, side).rounded(GAP).fill(0x161A27);
    for (int cell = 0; cell < 16; cell++) {
      int row = cell / 4;
      board.place(GAP + (cell % 4) * (CELL + GAP), GAP + row * (CELL + GAP), tile(cell));
    }
    return Optional.of(board);
  }

  private Drawing tile(int cell) {
    var tile = new Drawing(CELL, CELL);
    int rank = Boards.rank(tiles.board(), cell);
    tile.rect(0, 0, CELL, CELL).rounded(8).fill(COLORS.get(rank));
    if (rank > 0) {
      String number = Integer.toString(Boards.tile(tiles.board(), cell));
      tile.text(CELL / 2.0, CELL / 2.0, number)
          .size(number.length() < 4 ? 40 : 28)
          .bold()
          .centered()
          .fill(0x161A27);
    }
    return tile;
  }
}
