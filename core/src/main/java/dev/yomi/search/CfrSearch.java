package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.regret.InformationSet;
import dev.yomi.search.internal.regret.RegretMinimizer;
import dev.yomi.search.internal.regret.SequenceForm;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Counterfactual regret minimization (CFR+): finds a way to play a game of hidden information that
 * no opponent can exploit, bluffs included.
 *
 * <pre>{@code
 * Policy<Bet> policy =
 *     CfrSearch.create().from(deal).seeing(Poker::known).maximizing(Poker::chips).search();
 * Bet bet = policy.draw(position.known(), random);
 * }</pre>
 *
 * <p>It is for players 0 and 1, where one's gain is the other's loss. The root is the start of the
 * game, before {@linkplain TurnBased#CHANCE chance} has dealt. It walks every way to play the game
 * once, and then each iteration takes time in proportion to their number.
 */
public final class CfrSearch {
  private final int maxPositions;

  private CfrSearch(int maxPositions) {
    this.maxPositions = maxPositions;
  }

  /** A search for games of up to two million positions, counting each way to reach one. */
  public static CfrSearch create() {
    return upTo(2_000_000);
  }

  /** A search for games of up to this many positions. */
  public static CfrSearch upTo(int positions) {
    Require.atLeast("positions", positions, 1);
    return new CfrSearch(positions);
  }

  public <S extends TurnBased<S, A>, A extends Action> Query<S, A> from(S root) {
    Require.nonNull("root", root);
    return new Query<>(root, maxPositions);
  }

  /** The inputs of one search, set by chained calls. */
  public static final class Query<S extends TurnBased<S, A>, A extends Action> {
    private final S root;
    private final int maxPositions;
    private @Nullable Function<? super S, ?> knowledge;
    private @Nullable Payoff<? super S> payoff;

    private Query(S root, int maxPositions) {
      this.root = root;
      this.maxPositions = maxPositions;
    }

    /**
     * All that the player to move knows, as a value with {@code equals}; required. It includes all
     * that the player has done and seen before, and nothing that is hidden from them.
     */
    public Query<S, A> seeing(Function<? super S, ?> informationSet) {
      Require.nonNull("informationSet", informationSet);
      knowledge = informationSet;
      return this;
    }

    /** What a finished game pays each player; required. */
    public Query<S, A> maximizing(Payoff<? super S> payoff) {
      Require.nonNull("payoff", payoff);
      this.payoff = payoff;
      return this;
    }

    public Policy<A> search() {
      return search(Budget.unlimited());
    }

    /**
     * Searches until the budget ends or, with {@link StopReason#GOAL_FOUND}, until the
     * exploitability is 1/100,000 of the range of payoffs. An iteration draws a child for each way
     * to finish the game.
     *
     * @throws IllegalArgumentException if the game is too large or not of this kind, or the budget
     *     does not cover one walk through it
     */
    public Policy<A> search(Budget budget) {
      Require.nonNull("budget", budget);
      Meter meter = budget.meter();
      SequenceForm<S, A> game = walk(knowledge(), meter);
      var minimizer = new RegretMinimizer(game);
      double[] strategy = minimizer.newStrategy();
      Statistics statistics = minimizer.minimize(strategy, meter);
      Map<Object, Map<A, Double>> odds = new HashMap<>();
      game.sets.forEach((known, set) -> odds.put(known, oddsOf(strategy, set)));
      return new Policy<>(
          odds, minimizer.value(strategy), minimizer.exploitability(strategy), statistics);
    }

    /**
     * The {@linkplain Policy#exploitability exploitability} of any way to play. The function gives
     * an action's weight, in proportion to the others'.
     *
     * @throws IllegalArgumentException if a weight is negative or not finite, or all are 0; or if
     *     they differ between positions that the mover cannot tell apart
     */
    public double exploitabilityOf(ToDoubleBiFunction<? super S, ? super A> weight) {
      Require.nonNull("weight", weight);
      SequenceForm<S, A> game = walk(refusingPeeks(weight), Budget.unlimited().meter());
      var minimizer = new RegretMinimizer(game);
      double[] strategy = minimizer.newStrategy();
      for (InformationSet<S, A> set : game.sets.values()) {
        double sum = 0;
        for (int i = 0; i < set.actions().size(); i++) {
          double given = weight.applyAsDouble(set.example(), set.actions().get(i));
          strategy[set.first() + i] = Require.cost(given, "a weight", set.example());
          sum += given;
        }
        if (sum == 0 || Double.isInfinite(sum)) {
          throw new IllegalArgumentException(
              "the weights add up to " + sum + " at " + set.example());
        }
      }
      return minimizer.exploitability(strategy);
    }

    /** The knowledge function, which also checks that the weights depend on nothing else. */
    private Function<S, ?> refusingPeeks(ToDoubleBiFunction<? super S, ? super A> weight) {
      Function<? super S, ?> seeing = knowledge();
      Map<Object, S> examples = new HashMap<>();
      return state -> {
        Object known = seeing.apply(state);
        S other = examples.computeIfAbsent(known, absent -> state);
        List<A> actions = State.actionsOf(state);
        if (actions.equals(State.actionsOf(other))
            && actions.stream()
                .anyMatch(
                    action ->
                        Double.compare(
                                weight.applyAsDouble(state, action),
                                weight.applyAsDouble(other, action))
                            != 0)) {
          throw new IllegalArgumentException(
              "the weights use what the mover cannot see: they differ at "
                  + other
                  + " and "
                  + state);
        }
        return known;
      };
    }

    private Function<? super S, ?> knowledge() {
      if (knowledge == null) {
        throw new IllegalStateException("call seeing(...) first");
      }
      return knowledge;
    }

    private SequenceForm<S, A> walk(Function<? super S, ?> seeing, Meter meter) {
      if (payoff == null) {
        throw new IllegalStateException("call maximizing(...) first");
      }
      return new SequenceForm<>(root, seeing, payoff, maxPositions, meter);
    }

    private Map<A, Double> oddsOf(double[] strategy, InformationSet<S, A> set) {
      double[] odds = RegretMinimizer.odds(strategy, set);
      Map<A, Double> byAction = new LinkedHashMap<>();
      for (int i = 0; i < odds.length; i++) {
        byAction.put(set.actions().get(i), odds[i]);
      }
      return Collections.unmodifiableMap(byAction);
    }
  }
}
