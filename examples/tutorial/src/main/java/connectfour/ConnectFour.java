package connectfour;

import dev.yomi.game.Game;
import dev.yomi.game.Referee;

/** Names the game for the arena. */
public final class ConnectFour implements Game {
  @Override
  public String name() {
    return "connect4";
  }

  @Override
  public int seats() {
    return 2;
  }

  @Override
  public Referee newReferee(long seed, int league) {
    return new ConnectFourReferee(seed);
  }
}
