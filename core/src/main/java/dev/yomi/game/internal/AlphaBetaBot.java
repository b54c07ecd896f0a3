package dev.yomi.game.internal;

import com.google.common.base.Suppliers;
import dev.yomi.bot.Parameter;
import dev.yomi.bot.Parameters;
import dev.yomi.game.Rules;
import dev.yomi.search.Action;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.Decision;
import dev.yomi.search.Payoff;
import dev.yomi.search.TurnBased;
import java.util.List;
import java.util.function.Supplier;

/** Alpha-beta on the game's evaluation. */
final class AlphaBetaBot<S, A extends Action, T extends TurnBased<T, B>, B extends Action>
    extends StandardBot<S, A> {
  private static final Parameter<Integer> DEPTH =
      Parameter.integer("depth", 1000, 1, 1000, "the most moves to look ahead");

  private static final double WIN_WITHOUT_CHANCE = 1e12;

  private final AsTurns<S, A, T, B> turns;
  private final Payoff<S> evaluation;
  private final int seats;

  /**
   * What a win is worth, which is more than any evaluation. Chance averages the two, so there a win
   * is only twice the usual largest lead: were it far more, any lead would be staked on a long
   * shot.
   */
  private final Supplier<Double> win;

  AlphaBetaBot(Rules<S, A> rules, AsTurns<S, A, T, B> turns, Payoff<S> evaluation) {
    super(rules, "alphabeta", "alpha-beta search on the game's evaluation", 20);
    this.turns = turns;
    this.evaluation = evaluation;
    seats = rules.seats();
    win =
        Suppliers.memoize(
            () -> {
              var survey = new Survey<>(new Model<>(rules));
              double lead = survey.largestLead();
              return survey.hasChance() && lead > 0 ? 2 * lead : WIN_WITHOUT_CHANCE;
            });
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(DEPTH);
  }

  @Override
  Chooser<S, A> chooser(Parameters parameters) {
    var search = AlphaBetaSearch.builder().depth(parameters.get(DEPTH)).build();
    Payoff<S> result = rules()::result;
    double win = this.win.get();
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
                  .maximizing((leaf, who) -> value(leaf, who, result, win))
                  .until(value -> Math.abs(value) >= win)
                  .search(budget);
      return turns.action(logged(decision, log));
    };
  }

  @Override
  double shownValue(double value) {
    return turns.isOneTeam() || Math.abs(value) < win.get()
        ? value
        : value * Double.POSITIVE_INFINITY;
  }

  private double value(T leaf, int player, Payoff<S> result, double win) {
    if (isOver(leaf)) {
      double lead = lead(result, turns.position(leaf), player);
      return win * (Math.signum(lead) + lead / WIN_WITHOUT_CHANCE);
    }
    // Past half a win, a lead counts for less and less.
    double lead = lead(evaluation, turns.position(leaf), player);
    double size = Math.abs(lead);
    return size <= win / 2
        ? lead
        : Math.copySign(Math.min(Math.nextDown(win), win - win * win / 4 / size), lead);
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
