package dev.yomi.games.codealamode;

import static com.google.common.base.Preconditions.checkArgument;

import dev.yomi.game.Game;
import dev.yomi.game.Referee;

/**
 * Code a la Mode: three players cook in pairs, one round for each pair.
 *
 * <p>As on CodinGame, a disqualified player scores -1 and vanishes; its partners cook on alone, and
 * awards drop only on their turns. One difference is deliberate: a line separator such as U+2028 in
 * an answer aborts the official match, and is an ordinary character here.
 */
public final class CodeALaMode implements Game {
  /** Made by the service loader, or by anybody who wants a referee. */
  public CodeALaMode() {}

  @Override
  public String name() {
    return "codealamode";
  }

  @Override
  public int seats() {
    return KitchenReferee.SEATS;
  }

  @Override
  public Referee newReferee(long seed, int league) {
    checkArgument(league >= 1, "league must be at least 1, but is %s", league);
    return new KitchenReferee(Setup.deal(seed, league));
  }

  @Override
  public String description() {
    return "Code a la Mode: three chefs take turns to cook desserts in pairs";
  }
}
