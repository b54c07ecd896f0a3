package dev.yomi.templates.interactive;

import dev.yomi.bot.TimeLimits;
import dev.yomi.game.Game;
import dev.yomi.game.Referee;
import java.util.Optional;

/** Names the problem for the yomi command. Override {@code lowerIsBetter} if the lowest wins. */
public final class MyGame implements Game {
  @Override
  public String name() {
    return "mygame";
  }

  @Override
  public TimeLimits timeLimits() {
    return Protocol.LIMITS;
  }

  @Override
  public int seats() {
    return 1;
  }

  @Override
  public Referee newReferee(long seed, int league) {
    return new MyReferee(MyReferee.generate(seed));
  }

  /** Plays the contest's own input files, for {@code cases:DIR}. */
  @Override
  public Optional<Referee> newCaseReferee(String text) {
    return Optional.of(new MyReferee(text));
  }
}
