package dev.yomi.arena.internal.play;

import dev.yomi.arena.ArenaException;
import dev.yomi.arena.Catalog;
import dev.yomi.arena.GameSpec;
import dev.yomi.arena.internal.referee.BuiltInGame;
import dev.yomi.arena.internal.referee.GameKind;
import dev.yomi.arena.internal.referee.MatchContext;
import dev.yomi.arena.internal.referee.Timeouts;
import dev.yomi.arena.internal.referee.cases.CaseGame;
import dev.yomi.arena.internal.referee.forked.ForkedGame;
import dev.yomi.arena.internal.referee.sdk.SdkGame;

/** The one place that goes from a kind of {@link GameSpec} to the code that plays it. */
public final class GameKinds {
  private GameKinds() {}

  /** For asking about a game, outside any run. */
  public static GameKind of(Catalog catalog, GameSpec game) {
    return of(new MatchContext(catalog, Timeouts.USUAL, null), game);
  }

  /**
   * For playing a game's matches.
   *
   * @throws ArenaException if a built-in game is unknown or has no referee
   */
  public static GameKind of(MatchContext context, GameSpec game) {
    // Java 17 has no switch on types.
    if (game instanceof GameSpec.Forked forked) {
      return new ForkedGame(context, forked);
    } else if (game instanceof GameSpec.Sdk sdk) {
      return new SdkGame(context, sdk);
    } else if (game instanceof GameSpec.Cases cases) {
      return new CaseGame(context, cases);
    }
    return new BuiltInGame(context, context.catalog().game(game.name()));
  }
}
