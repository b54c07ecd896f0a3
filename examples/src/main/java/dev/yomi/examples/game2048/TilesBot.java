package dev.yomi.examples.game2048;

import dev.yomi.bot.Bot;
import dev.yomi.bot.BotFactory;
import dev.yomi.bot.Input;
import dev.yomi.bot.Parameters;
import dev.yomi.bot.Turn;
import java.util.function.BiFunction;

/** What the bots share: reading the board. */
abstract class TilesBot implements BotFactory {
  /** Makes what chooses the moves of one match. */
  abstract BiFunction<Tiles, Turn, Step> strategy(Parameters parameters);

  @Override
  public final String game() {
    return "2048";
  }

  @Override
  public final Bot create(Parameters parameters) {
    BiFunction<Tiles, Turn, Step> strategy = strategy(parameters);
    return turn -> strategy.apply(read(turn.input()), turn).toString();
  }

  private static Tiles read(Input input) {
    long board = 0;
    for (int cell = 0; cell < 16; cell++) {
      int tile = input.nextInt("a tile", 0, 1 << Boards.HIGHEST_RANK);
      if (tile == 1 || Integer.bitCount(tile) > 1) {
        throw input.error("a tile: 0, 2, 4, 8 and so on");
      }
      board |= (tile == 0 ? 0L : Integer.numberOfTrailingZeros(tile)) << (4 * cell);
    }
    var tiles = new Tiles(board, false);
    if (Step.Slide.ALL.stream().noneMatch(tiles::allows)) {
      throw input.error("a board on which a tile can move");
    }
    return tiles;
  }
}
