package dev.yomi.examples.game2048;

import dev.yomi.game.Game;
import dev.yomi.game.Referee;

/** The puzzle 2048, played until no tile can move. */
public final class TilesGame implements Game {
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

  @Override
  public Referee newReferee(long seed, int league) {
    return new TilesReferee(seed);
  }
}
