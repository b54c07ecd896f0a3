package dev.yomi.game.internal;

import dev.yomi.bot.TimeLimits;
import dev.yomi.game.Rules;
import dev.yomi.game.RulesBot;
import dev.yomi.search.Action;
import dev.yomi.search.TurnBased;
import java.util.ArrayList;
import java.util.List;

/** Decides which bots a game has. */
public final class StandardBots {
  /** The limits of a game that no judge runs, which only catch a bot that hangs. */
  public static final TimeLimits NO_JUDGE = TimeLimits.of(10_000, 10_000);

  private StandardBots() {}

  public static <S, A extends Action> List<RulesBot<S, A>> of(Rules<S, A> rules) {
    var random = new WatchedRandom(0);
    S start = rules.start(random);
    boolean hidesSomething = new Model<>(rules).hidesSomething();
    List<RulesBot<S, A>> bots =
        new ArrayList<>(List.of(new RandomBot<>(rules), new UctBot<>(rules)));
    AsTurns.of(rules, start).ifPresent(turns -> addMinimaxBots(rules, turns, bots));
    if (hidesSomething && start instanceof TurnBased && rules.seats() == 2 && !random.wasUsed) {
      bots.add(new CfrBot<>(rules));
    }
    return List.copyOf(bots);
  }

  private static <S, A extends Action, T extends TurnBased<T, B>, B extends Action>
      void addMinimaxBots(Rules<S, A> rules, AsTurns<S, A, T, B> turns, List<RulesBot<S, A>> bots) {
    rules
        .evaluation()
        .ifPresent(evaluation -> bots.add(new AlphaBetaBot<>(rules, turns, evaluation)));
    if (turns.isOneTeam() || rules.seats() == 2) {
      rules.features().ifPresent(features -> bots.add(new LearnedBot<>(rules, turns, features)));
    }
  }
}
