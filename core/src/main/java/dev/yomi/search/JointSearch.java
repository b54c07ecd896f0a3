package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.mcts.MonteCarloEngine;
import dev.yomi.search.internal.mcts.MonteCarloTask;
import java.util.List;

/**
 * Monte Carlo tree search for any number of players or units who move at once, with chance. Each
 * keeps statistics of their own actions and chooses by UCB1, without seeing what the others pick,
 * so the combinations of actions are never listed.
 *
 * <pre>{@code
 * var joint = JointSearch.smitsimax().depth(12).build(); // owns its trees: reuse it, on one thread
 * List<Decision<Move>> all = joint.from(race).maximizing(Race::score).seed(7).search(budget);
 * Move mine = all.get(me).action().orElseThrow();
 * }</pre>
 *
 * <p>It runs in two ways. {@link #smitsimax} grows a tree for each player, of that player's actions
 * alone, which gets deep however many players there are. {@link #decoupled} grows one tree of
 * everybody's actions, so that a player's later choices can answer the others' earlier ones. In
 * neither does the tree branch on chance: a player chooses among the actions that are legal in the
 * simulation at hand, by their means over all simulations.
 *
 * <p>The payoffs need not sum to zero. The same seed and children budget give the same decisions on
 * every machine.
 */
public final class JointSearch {
  // Each choice scales its exploration at random, and the largest draws set how wide the trees get.
  private static final double EXPLORATION = 0.5;
  private final MonteCarloEngine engine;

  private JointSearch(MonteCarloEngine engine) {
    this.engine = engine;
  }

  /** Starts building an engine with a tree for each player. Try this one first. */
  public static MonteCarloBuilder<JointSearch> smitsimax() {
    return new MonteCarloBuilder<JointSearch>(engine -> new JointSearch(engine.withSeparateTrees()))
        .exploration(EXPLORATION);
  }

  /** Starts building an engine with one tree for all, which is decoupled UCT. */
  public static MonteCarloBuilder<JointSearch> decoupled() {
    return new MonteCarloBuilder<JointSearch>(engine -> new JointSearch(engine.withSharedTree()))
        .exploration(EXPLORATION);
  }

  /** Starts a query on behalf of all players. */
  public <S extends Joint<S, A>, A extends Action> Query<S, A> from(S root) {
    MonteCarloTask<S, A> task = new MonteCarloTask<>(engine, root);
    Require.atLeast("players()", root.players(), 1);
    task.sides = new int[root.players()];
    for (int player = 0; player < task.sides.length; player++) {
      task.sides[player] = root.side(player);
      Require.atLeast("side(player)", task.sides[player], 0);
    }
    return new Query<>(engine, task);
  }

  /** The inputs of one {@link JointSearch}. */
  public static final class Query<S, A extends Action> extends SimulationQuery<Query<S, A>, S, A> {
    private final MonteCarloEngine engine;

    private Query(MonteCarloEngine engine, MonteCarloTask<S, A> task) {
      super(task);
      this.engine = engine;
    }

    /**
     * Simulates until the budget is spent or cancelled. Every {@code apply} draws one child from
     * it, however many players there are.
     *
     * @return by player, the most visited action, which is empty for a player who has none. A
     *     principal variation holds that player's own actions, turn by turn; chance or the others
     *     may make the later ones illegal. All share one {@link Statistics}.
     * @throws IllegalArgumentException if a payoff is not finite, or an action does not equal
     *     itself when offered again
     */
    public List<Decision<A>> search(Budget budget) {
      Require.nonNull("budget", budget);
      task.check();
      return engine.joint(task, budget.monteCarloMeter());
    }
  }
}
