package dev.yomi.search;

import dev.yomi.search.internal.Seeds;
import java.util.function.Consumer;

/**
 * A game drawn from a seed, with uneven branching, early ends, and players who often move twice in
 * a row. A ply has at most {@code width} positions, so a small width gives many transpositions.
 */
record RandomGame(long seed, int players, long width, int pliesLeft, long id)
    implements TurnBased<RandomGame, RandomGame.Branch> {
  record Branch(int index) implements Action {}

  @Override
  public void forEachAction(Consumer<? super Branch> consumer) {
    int count = pliesLeft == 0 || draw(0, 12) == 0 ? 0 : 1 + (int) draw(1, 4);
    for (int index = 0; index < count; index++) {
      consumer.accept(new Branch(index));
    }
  }

  @Override
  public RandomGame apply(Branch branch) {
    return new RandomGame(seed, players, width, pliesLeft - 1, draw(10 + branch.index(), width));
  }

  @Override
  public int player() {
    return (int) draw(2, players);
  }

  /** From -10 to 10 for player 0, with the extremes made infinite; the opposite for the others. */
  double score(int player) {
    double score = draw(3, 21) - 10;
    score = Math.abs(score) == 10 ? score * Double.POSITIVE_INFINITY : score;
    return player == 0 ? score : -score;
  }

  /** Collides all the time, so that a table which trusted it would be caught. */
  @Override
  public int hashCode() {
    return (int) id & 3;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof RandomGame game && id == game.id && pliesLeft == game.pliesLeft;
  }

  private long draw(int purpose, long bound) {
    return Math.floorMod(
        Seeds.derive(Seeds.derive(Seeds.derive(seed, id), pliesLeft), purpose), bound);
  }
}
