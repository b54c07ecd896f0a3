package dev.yomi.templates.turns;

import dev.yomi.search.TurnBased;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * REPLACE with your game's rules. The bot and the referee both play by them. In the placeholder,
 * two walkers take turns to step, and pick up the coin that they land on.
 *
 * <p>A position never changes. If yours holds an array, copy it in {@code apply}, and implement
 * {@code Keyed} so that the search can recognise a position.
 *
 * @param coins a bit for each cell that holds a coin
 */
record Position(int turn, long coins, Position.Walker first, Position.Walker second)
    implements TurnBased<Position, Move> {
  static final int PLAYERS = 2;
  static final int TURNS = 60;
  private static final List<Move> MOVES = List.of(Move.values());

  record Walker(int cell, int score) {}

  /** The start of a match. Draw all that is random from the seed. */
  static Position start(long seed) {
    return new Position(
        0, new SplittableRandom(seed).nextLong(), new Walker(0, 0), new Walker(63, 0));
  }

  /** The seat that moves now, counted from 0. */
  @Override
  public int player() {
    return turn % PLAYERS;
  }

  /** Offers every legal move, and none once the game is over. */
  @Override
  public void forEachAction(Consumer<? super Move> consumer) {
    for (Move move : MOVES) {
      if (turn < TURNS && move.from(walker(player()).cell()) >= 0) {
        consumer.accept(move);
      }
    }
  }

  @Override
  public Position apply(Move move) {
    int cell = move.from(walker(player()).cell());
    Walker moved = new Walker(cell, score(player()) + coinAt(cell));
    long left = coins & ~(1L << cell);
    return player() == 0
        ? new Position(turn + 1, left, moved, second)
        : new Position(turn + 1, left, first, moved);
  }

  /** A seat's score, as the judge counts it. The highest wins. */
  int score(int seat) {
    return walker(seat).score();
  }

  /** What a seat has in its favour that is not yet in its score: here, the coins next to it. */
  int prospects(int seat) {
    int count = 0;
    for (Move move : MOVES) {
      int cell = move.from(walker(seat).cell());
      count += turn < TURNS && cell >= 0 ? coinAt(cell) : 0;
    }
    return count;
  }

  private Walker walker(int seat) {
    return seat == 0 ? first : second;
  }

  private int coinAt(int cell) {
    return (int) (coins >>> cell & 1);
  }
}
