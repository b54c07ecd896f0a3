package dev.yomi.templates.solo;

import dev.yomi.search.State;
import dev.yomi.templates.turns.Move;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * REPLACE with your game's rules. The bot and the referee both play by them. In the placeholder, a
 * walker picks up the coins that it steps on.
 *
 * <p>A position never changes. If yours holds an array, copy it in {@code apply}, and implement
 * {@code Keyed} so that the beam can drop duplicates.
 *
 * @param coins a bit for each cell that holds a coin
 */
record Position(int turn, long coins, int cell, int taken) implements State<Position, Move> {
  static final int PLAYERS = 1;
  static final int TURNS = 40;
  private static final List<Move> MOVES = List.of(Move.values());

  /** The start of a match. Draw all that is random from the seed. */
  static Position start(long seed) {
    return new Position(0, new SplittableRandom(seed).nextLong(), 0, 0);
  }

  /** Offers every legal move, and none once the game is over. */
  @Override
  public void forEachAction(Consumer<? super Move> consumer) {
    for (Move move : MOVES) {
      if (turn < TURNS && move.from(cell) >= 0) {
        consumer.accept(move);
      }
    }
  }

  @Override
  public Position apply(Move move) {
    int to = move.from(cell);
    return new Position(turn + 1, coins & ~(1L << to), to, taken + (int) (coins >>> to & 1));
  }

  /** The score, as the judge counts it. The only seat is 0. */
  int score(int seat) {
    return taken;
  }

  /** The seat that the referee asks. */
  int player() {
    return 0;
  }
}
