package dev.yomi.templates.turns;

import dev.yomi.bot.TimeLimits;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;

/** Names the game for the yomi command. Override {@code lowerIsBetter} if the lowest wins. */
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
  public TimeLimits timeLimits() {
    return Protocol.LIMITS;
  }

  @Override
  public Referee newReferee(long seed, int league) {
    return new MyReferee(seed);
  }
}
