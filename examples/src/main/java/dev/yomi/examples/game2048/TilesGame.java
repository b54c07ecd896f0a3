package dev.yomi.examples.game2048;

import dev.yomi.game.Drawing;
import dev.yomi.game.Rules;
import dev.yomi.learn.Features;
import dev.yomi.search.TurnBased;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The puzzle 2048, played until no tile can move. */
public final class TilesGame implements Rules<Tiles, Step> {
  private static final int CELL = 100;
  private static final int GAP = 10;
  private static final List<Integer> COLORS =
      List.of(
          0x2A2F42, 0xDDE3F0, 0xC3CFEA, 0xFFD28A, 0xFFB13B, 0xFF8F5A, 0xFF6F91, 0xC49BFF, 0x8FA8FF,
          0x4CC3FF, 0x5FE3D0, 0x7BE08A, 0xC6E86B, 0xF4EE6B, 0xFFF6C2, 0xFFFFFF);

  @Override
  public String name() {
    return "2048";
  }

  @Override
  public String description() {
    return "one seat against chance: slide and merge tiles until the board is stuck";
  }

  @Override
  public int seats() {
    return 1;
  }

  /** A board with one tile, to which chance adds another. */
  @Override
  public Tiles start(RandomGenerator random) {
    return new Tiles(TurnBased.afterChance(new Tiles(0, true, 0), random).board(), true, 0);
  }

  @Override
  public double result(Tiles tiles, int player) {
    return tiles.score();
  }

  @Override
  public Optional<Features<Tiles>> features() {
    return Optional.of(Tuples.ALL);
  }

  @Override
  public Optional<Drawing> drawing(Tiles tiles) {
    int side = 4 * (CELL + GAP) + GAP;
    var board = new Drawing(side, side);
    board.rect(0, 0, side, side).rounded(GAP).fill(0x161A27);
    for (int cell = 0; cell < 16; cell++) {
      int row = cell / 4;
      board.place(GAP + (cell % 4) * (CELL + GAP), GAP + row * (CELL + GAP), tile(tiles, cell));
    }
    return Optional.of(board);
  }

  private static Drawing tile(Tiles tiles, int cell) {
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
