package dev.yomi.game.internal;

import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Rules;
import dev.yomi.search.Action;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.Decision;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import java.util.List;

/** Alpha-beta on the game's evaluation. */
final class AlphaBetaBot<S, A extends Action, T extends TurnBased<T, B>, B extends Action>
    extends StandardBot<S, A> {
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 1000, 1, 1000, "the most moves to look ahead");

  /** What winning adds to a lead. Evaluations are kept within half of it. */
  private static final double WIN = 1e12;

  private final AsTurns<S, A, T, B> turns;
  private final Payoff<S> evaluation;
  private final int seats;

  AlphaBetaBot(Rules<S, A> rules, AsTurns<S, A, T, B> turns, Payoff<S> evaluation) {
    super(rules, "alphabeta", "alpha-beta search on the game's evaluation", 20);
    this.turns = turns;
    this.evaluation = evaluation;
    seats = rules.seats();
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(DEPTH);
  }

  @Override
  Chooser<S, A> chooser(Parameters parameters) {
    var search = AlphaBetaSearch.builder().depth(parameters.get(DEPTH)).build();
    Payoff<S> result = rules()::result;
    return (position, player, random, budget, log) -> {
      var query = search.from(turns.root(position, player, random));
      Decision<B> decision =
          turns.isOneTeam()
              ? query
                  .rewarding((from, action, to, depth) -> 0)
                  .maximizing(
                      leaf -> (isOver(leaf) ? result : evaluation).of(turns.position(leaf), player))
                  .search(budget)
              : query
                  .maximizing((leaf, who) -> value(leaf, who, result))
                  .until(value -> Math.abs(value) >= WIN)
                  .search(budget);
      return turns.action(logged(decision, log));
    };
  }

  @Override
  double shownValue(double value) {
    return Math.abs(value) < WIN ? value : value * Double.POSITIVE_INFINITY;
  }

  private double value(T leaf, int player, Payoff<S> result) {
    if (isOver(leaf)) {
      double lead = lead(result, turns.position(leaf), player);
      return lead + WIN * Math.signum(lead);
    }
    return Math.max(-WIN / 2, Math.min(WIN / 2, lead(evaluation, turns.position(leaf), player)));
  }

  /** The lead over the best of the others, so that 0 is even on any scale. */
  private double lead(Payoff<S> payoff, S position, int player) {
    double best = Double.NEGATIVE_INFINITY;
    for (int other = 0; other < seats; other++) {
      best = other == player ? best : Math.max(best, payoff.of(position, other));
    }
    return payoff.of(position, player) - best;
  }

  private boolean isOver(T leaf) {
    boolean[] isOver = {true};
    leaf.forEachAction(action -> isOver[0] = false);
    return isOver[0];
  }
}
