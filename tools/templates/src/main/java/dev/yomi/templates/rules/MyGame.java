package dev.yomi.templates.rules;

import dev.yomi.game.Rules;
import dev.yomi.learn.Features;
import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Players take one to three stones from a heap in turn, and whoever takes the last one wins. */
public final class MyGame implements Rules<MyGame.Position, MyGame.Move> {
  private static final int STONES = 30;

  /** REPLACE: a move. People type its components, or its toString if you give it one. */
  public record Move(int stones) implements Action {}

  /** REPLACE: a position, which never changes. Hold a board in a String, a List or some longs. */
  public record Position(int stones, int player) implements TurnBased<Position, Move> {
    /** Offers the legal moves, and none once the game is over. */
    @Override
    public void forEachAction(Consumer<? super Move> consumer) {
      for (int taken = 1; taken <= Math.min(3, stones); taken++) {
        consumer.accept(new Move(taken));
      }
    }

    @Override
    public Position apply(Move move) {
      return new Position(stones - move.stones(), 1 - player);
    }

    /** What people, programs and the replay page are shown. It may have several lines. */
    @Override
    public String toString() {
      return stones + " left: " + "o".repeat(stones);
    }
  }

  @Override
  public String name() {
    return "mygame";
  }

  /** REPLACE: the first position. */
  @Override
  public Position start(RandomGenerator random) {
    return new Position(STONES, 0);
  }

  /** REPLACE: 1 for a win, -1 for a loss and 0 for a draw, or else a score. */
  @Override
  public double result(Position end, int player) {
    return end.stones() > 0 ? 0 : end.player() == player ? -1 : 1;
  }

  /** REPLACE or remove: how good a position is for a player. It gives the bot alphabeta. */
  @Override
  public Optional<Payoff<Position>> evaluation() {
    return Optional.of(
        (position, player) ->
            (position.stones() % 4 == 0) == (position.player() == player) ? -1 : 1);
  }

  /** REPLACE or remove: numbered facts, as the mover sees them. They give the bot learned. */
  @Override
  public Optional<Features<Position>> features() {
    return Optional.of(Features.of(STONES + 1, (position, on) -> on.accept(position.stones())));
  }
}
