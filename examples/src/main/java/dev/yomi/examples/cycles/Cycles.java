package dev.yomi.examples.cycles;

import dev.yomi.search.Joint;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The rules. Each turn all cycles move one cell at once, and leave a trail for good. A cycle
 * crashes if it meets the wall, a trail or another cycle. The last one riding wins.
 *
 * @param low one bit for each taken cell from 0 to 63, numbered row by row
 * @param high the same for the cells from 64
 * @param heads one byte for each player: the cell where they are
 * @param crashes one byte for each player: the turn in which they crashed, or 0
 * @param turn the turn to be played, from 1
 */
public record Cycles(int players, long low, long high, int heads, int crashes, int turn)
    implements Joint<Cycles, Direction> {
  static final int SIDE = 11;

  /** The cell beyond the edge, which is always taken. */
  static final int WALL = 127;

  /** An empty grid with each player in a cell of their own. */
  public static Cycles start(int... cells) {
    var grid = new Cycles(cells.length, 0, 0, 0, 0, 1).taking(WALL);
    int heads = 0;
    for (int player = 0; player < cells.length; player++) {
      grid = grid.taking(cells[player]);
      heads |= cells[player] << (8 * player);
    }
    return new Cycles(cells.length, grid.low, grid.high, heads, 0, 1);
  }

  /** Offers the moves into free cells. A cycle without one is about to crash. */
  @Override
  public void forEachAction(int player, Consumer<? super Direction> consumer) {
    if (isRiding(player) && !isOver()) {
      for (int i = 0; i < 4; i++) {
        if (isFree(Direction.ALL.get(i).from(head(player)))) {
          consumer.accept(Direction.ALL.get(i));
        }
      }
    }
  }

  @Override
  public Cycles apply(List<@Nullable Direction> actions, RandomGenerator chance) {
    int targets = 0;
    for (int player = 0; player < players; player++) {
      Direction direction = actions.get(player);
      targets |= (direction == null ? WALL : direction.from(head(player))) << (8 * player);
    }
    long newLow = low;
    long newHigh = high;
    int newHeads = heads;
    int newCrashes = crashes;
    for (int player = 0; player < players; player++) {
      int target = byteOf(targets, player);
      boolean crashed = !isFree(target);
      if (!crashed) {
        newLow |= target < 64 ? 1L << target : 0;
        newHigh |= target < 64 ? 0 : 1L << target;
        newHeads ^= (head(player) ^ target) << (8 * player);
        for (int other = 0; other < players; other++) {
          crashed |= other != player && byteOf(targets, other) == target;
        }
      }
      newCrashes |= crashed && isRiding(player) ? turn << (8 * player) : 0;
    }
    return new Cycles(players, newLow, newHigh, newHeads, newCrashes, turn + 1);
  }

  /** The share of the others that a player has outlasted, with half for each tie: from 0 to 1. */
  public double result(int player) {
    int lead = 0;
    for (int other = 0; other < players; other++) {
      lead += Integer.signum(turnsSurvived(player) - turnsSurvived(other));
    }
    return 0.5 + 0.5 * lead / (players - 1);
  }

  int turnsSurvived(int player) {
    return (isRiding(player) ? turn : byteOf(crashes, player)) - 1;
  }

  boolean isOver() {
    int riding = 0;
    for (int player = 0; player < players; player++) {
      riding += isRiding(player) ? 1 : 0;
    }
    return riding < 2;
  }

  boolean isRiding(int player) {
    return byteOf(crashes, player) == 0;
  }

  int head(int player) {
    return byteOf(heads, player);
  }

  boolean isFree(int cell) {
    return (((cell < 64 ? low : high) >>> cell) & 1) == 0;
  }

  Cycles taking(int cell) {
    long bit = 1L << cell;
    return new Cycles(
        players, cell < 64 ? low | bit : low, cell < 64 ? high : high | bit, heads, crashes, turn);
  }

  private static int byteOf(int bytes, int player) {
    return (bytes >>> (8 * player)) & 255;
  }
}
