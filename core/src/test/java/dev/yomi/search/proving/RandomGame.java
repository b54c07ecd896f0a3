package dev.yomi.search.proving;

import static dev.yomi.search.TurnBased.CHANCE;

import java.util.SplittableRandom;

/** A random game in layers. Lines merge, games end at any depth, and a player may move twice. */
record RandomGame(long seed, Kind kind, int layer, int place) implements Position {
  /**
   * With scores, one player gains what the other loses, up to 9, and unfinished games have an
   * evaluation. Otherwise the winner gets 1 and the others -1.
   */
  enum Kind {
    SCORES(2, true, false),
    SCORES_AND_DICE(2, true, true),
    ONE_WINNER(2, false, false),
    ONE_WINNER_AND_DICE(2, false, true),
    THREE_PLAYERS(3, false, false);

    final int players;
    final boolean scores;
    final boolean dice;

    Kind(int players, boolean scores, boolean dice) {
      this.players = players;
      this.scores = scores;
      this.dice = dice;
    }
  }

  static RandomGame start(long seed, Kind kind) {
    return new RandomGame(seed, kind, 0, 0);
  }

  @Override
  public void moves(Moves moves) {
    SplittableRandom random = random(0);
    for (int i = 0, count = isOver() ? 0 : random.nextInt(2, 4); i < count; i++) {
      RandomGame next = new RandomGame(seed, kind, layer + 1, 4 * i + random.nextInt(4));
      moves.add(next, random.nextInt(1, 10) / 10.0);
    }
  }

  private boolean isOver() {
    return layer == 5 || (layer > 0 && random(1).nextInt(5) == 0);
  }

  @Override
  public int player() {
    int player = layer == 0 ? 0 : random(2).nextInt(kind.players + (kind.dice ? 1 : 0));
    return player == kind.players ? CHANCE : player;
  }

  @Override
  public double payoff(int asked) {
    if (kind.scores) {
      return random(3).nextInt(-9, 10) * (asked == 0 ? 1 : -1);
    }
    return !isOver() ? 0 : asked == random(3).nextInt(kind.players) ? 1 : -1;
  }

  private SplittableRandom random(int purpose) {
    return Seeds.random(seed, layer, place, purpose);
  }
}
