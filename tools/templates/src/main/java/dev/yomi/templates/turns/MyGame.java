package dev.yomi.templates.turns;

import dev.yomi.game.Game;
import dev.yomi.game.Referee;

/**
 * Names the game for the yomi command. An answer is due in 1,000 ms on the first turn and 50 ms
 * after it; for other limits, override {@code timeLimits} both here and in each bot.
 */
public final class MyGame implements Game {
  @Override
  public String name() {
    return "mygame";
  }

  @Override
  public int seats() {
    return Position.PLAYERS;
  }

  @Override
  public Referee newReferee(long seed, int league) {
    return new MyReferee(seed);
  }
}
