package dev.yomi.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search (UCT) for games with turns and any number of players. It needs no
 * evaluation, only the result of a finished game.
 *
 * <pre>{@code
 * var uct = MonteCarloTreeSearch.create(); // owns its tree: keep it, on one thread
 * Decision<Column> decision = uct.from(board).maximizing(Board::score).seed(7).search(budget);
 * }</pre>
 *
 * <p>The decision is the most visited action, with its mean payoff; a tie goes to the better mean,
 * then to the seed. The same seed and children budget give the same decision on every machine.
 * States are never compared, so they need neither {@code equals} nor a key. The depth in the
 * statistics is the tree's.
 */
public final class MonteCarloTreeSearch {
  private final Simulations.Engine engine;

  private MonteCarloTreeSearch(Simulations.Engine engine) {
    this.engine = engine;
  }

  /** Starts a query on behalf of the player to move. */
  public <S extends TurnBased<S, A>, A extends Action> MonteCarloQuery<S, A> from(S root) {
    return new MonteCarloQuery<S, A>(root, root.player(), Run::new);
  }

  /** An engine with the default settings. */
  public static MonteCarloTreeSearch create() {
    return builder().build();
  }

  /** Starts on an engine with settings of your own. */
  public static MonteCarloBuilder<MonteCarloTreeSearch> builder() {
    return new MonteCarloBuilder<>(MonteCarloTreeSearch::new);
  }

  /** A position is one bandit, and an arm links to the bandit of the position that it leads to. */
  private final class Run<S extends TurnBased<S, A>, A extends Action> extends Simulations<S, A> {
    private final List<A> actions = new ArrayList<>();
    private final Consumer<A> collector = actions::add;
    private int rootBandit;

    Run(MonteCarloQuery<S, A> query, Budget budget) {
      super(MonteCarloTreeSearch.this.engine, query, budget);
    }

    @Override
    List<A> rootActions() {
      list(query.root);
      return actions;
    }

    @Override
    int plant() {
      rootBandit = addListed();
      return rootBandit;
    }

    @Override
    @Nullable S simulate() {
      S state = query.root;
      int bandit = rootBandit;
      for (int ply = 1; bandit != Arms.NONE && arms.count(bandit) > 0; ply++) {
        if (!spend()) {
          return null;
        }
        int arm = select(bandit, 1);
        state = state.apply(pull(bandit, arm, state.player()));
        depth = Math.max(depth, ply);
        // Most leaves are visited once, so a position joins the tree on its second visit.
        if (arms.link(arm) == Arms.NONE && arms.visits(arm) > 0 && arms.hasRoomFor(1)) {
          list(state);
          arms.setLink(arm, addListed());
        }
        bandit = arms.link(arm);
      }
      return bandit == Arms.NONE ? playOut(state) : state;
    }

    private @Nullable S playOut(S leaf) {
      S state = leaf;
      for (int left = engine.playoutDepth(); left > 0 && list(state); left--) {
        if (!spend()) {
          return null;
        }
        state = state.apply(query.playout.choose(state, state.player(), actions, random));
      }
      return state;
    }

    /** Lists a state's actions, and returns whether the game goes on. */
    private boolean list(S state) {
      expanded++;
      actions.clear();
      state.forEachAction(collector);
      return !actions.isEmpty();
    }

    private int addListed() {
      return arms.hasRoomFor(actions.size() + 1) ? arms.addBandit(actions, random) : Arms.NONE;
    }
  }
}
