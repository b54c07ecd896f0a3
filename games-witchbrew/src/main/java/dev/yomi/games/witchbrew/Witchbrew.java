package dev.yomi.games.witchbrew;

import static com.google.common.base.Preconditions.checkArgument;

import dev.yomi.game.Game;
import dev.yomi.game.Referee;

/**
 * The game as the arena finds it. The same seed and answers give CodinGame's own lines. Two of its
 * referee's defects are left out: a cast so often repeated that its items overflow 32 bits is an
 * impossible move, and U+0085, U+2028 and U+2029 are ordinary text in a message.
 */
public final class Witchbrew implements Game {
  /** For {@code ServiceLoader}, and for running matches by hand. */
  public Witchbrew() {}

  @Override
  public String name() {
    return "witchbrew";
  }

  @Override
  public String description() {
    return "Two witches race to brew potions (CodinGame Fall Challenge 2020)";
  }

  @Override
  public int seats() {
    return 2;
  }

  @Override
  public Referee newReferee(long seed, int league) {
    checkArgument(league >= 1, "league must be at least 1, but is %s", league);
    return new WitchbrewReferee(seed, League.values()[Math.min(league, 3) - 1]);
  }
}
