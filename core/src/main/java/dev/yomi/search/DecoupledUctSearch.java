package dev.yomi.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search for simultaneous moves. In each position both players keep statistics of
 * their own actions and choose by UCB1, neither seeing what the other picks.
 *
 * <pre>{@code
 * var duct = DecoupledUctSearch.builder().playoutDepth(8).build(); // keep it, on one thread
 * Decision<Move> decision = duct.from(duel, 0).maximizing(Duel::score).seed(7).search(budget);
 * }</pre>
 *
 * <p>The decision is the player's most visited action, as in {@link MonteCarloTreeSearch}. Where
 * being predictable loses, draw an action by {@link Decision#share} instead; those shares need not
 * converge to an equilibrium. The payoffs need not sum to zero. States are never compared.
 */
public final class DecoupledUctSearch {
  private final Simulations.Engine engine;
  // A position is two bandits side by side, and is named by the first. Player 0's arm links to a
  // list of the positions that it has led to, one for each reply. By position: the arm of player 1
  // that leads to it, and the next position in its list.
  private final int[] replies;
  private final int[] siblings;

  private DecoupledUctSearch(Simulations.Engine engine) {
    this.engine = engine;
    replies = new int[engine.arms().capacity()];
    siblings = new int[engine.arms().capacity()];
  }

  /** Starts a query on behalf of player 0 or 1. */
  public <S extends Simultaneous<S, A>, A extends Action> MonteCarloQuery<S, A> from(
      S root, int player) {
    Require.that(player == 0 || player == 1, "player must be 0 or 1, but is " + player);
    return new MonteCarloQuery<S, A>(root, player, Run::new);
  }

  /** An engine with the default settings. */
  public static DecoupledUctSearch create() {
    return builder().build();
  }

  /** Starts on an engine with settings of your own. */
  public static MonteCarloBuilder<DecoupledUctSearch> builder() {
    return new MonteCarloBuilder<>(DecoupledUctSearch::new);
  }

  private final class Run<S extends Simultaneous<S, A>, A extends Action>
      extends Simulations<S, A> {
    private final List<A> firsts = new ArrayList<>();
    private final List<A> seconds = new ArrayList<>();
    private final Consumer<A> firstCollector = firsts::add;
    private final Consumer<A> secondCollector = seconds::add;
    private int rootNode;

    Run(MonteCarloQuery<S, A> query, Budget budget) {
      super(DecoupledUctSearch.this.engine, query, budget);
    }

    @Override
    List<A> rootActions() {
      list(query.root);
      return query.player == 0 ? firsts : seconds;
    }

    @Override
    int plant() {
      rootNode = addListed();
      return query.player == 0 || rootNode == Arms.NONE ? rootNode : secondBandit(rootNode);
    }

    @Override
    @Nullable S simulate() {
      S state = query.root;
      int node = rootNode;
      for (int ply = 1; arms.count(node) > 0; ply++) {
        if (!spend()) {
          return null;
        }
        int first = choose(node);
        int second = choose(secondBandit(node));
        state = state.apply(pull(node, first, 0), pull(secondBandit(node), second, 1));
        depth = Math.max(depth, ply);
        node = arms.link(first);
        while (node != Arms.NONE && replies[node] != second) {
          node = siblings[node];
        }
        if (node == Arms.NONE) {
          grow(state, first, second);
          return playOut(state);
        }
      }
      return state;
    }

    /**
     * Two players who both follow UCB1 to the letter explore at the same moments, so an action is
     * judged against the other's experiments alone: in about one random matrix game in 25 that hid
     * the dominant move. Scaling each choice's exploration at random breaks the step.
     */
    private int choose(int bandit) {
      // Close to an exponential distribution of mean 1, with no logarithm.
      double scale = (Integer.numberOfTrailingZeros(random.nextInt()) + random.nextDouble()) / 1.5;
      return select(bandit, scale);
    }

    private void grow(S state, int first, int second) {
      // A position with an untried action may never be met again, and is not worth its slots yet.
      if (arms.visits(first) == 0 || arms.visits(second) == 0 || !arms.hasRoomFor(2)) {
        return;
      }
      list(state);
      int node = addListed();
      if (node != Arms.NONE) {
        replies[node] = second;
        siblings[node] = arms.link(first);
        arms.setLink(first, node);
      }
    }

    private @Nullable S playOut(S leaf) {
      S state = leaf;
      for (int left = engine.playoutDepth(); left > 0 && list(state); left--) {
        if (!spend()) {
          return null;
        }
        A first = query.playout.choose(state, 0, firsts, random);
        state = state.apply(first, query.playout.choose(state, 1, seconds, random));
      }
      return state;
    }

    /** Lists both players' actions, or none if the game is over, and returns whether it goes on. */
    private boolean list(S state) {
      expanded++;
      firsts.clear();
      seconds.clear();
      state.forEachAction(0, firstCollector);
      if (!firsts.isEmpty()) {
        state.forEachAction(1, secondCollector);
      }
      if (seconds.isEmpty()) {
        firsts.clear();
      }
      return !firsts.isEmpty();
    }

    private int addListed() {
      if (!arms.hasRoomFor(firsts.size() + seconds.size() + 2)) {
        return Arms.NONE;
      }
      int node = arms.addBandit(firsts, random);
      arms.addBandit(seconds, random);
      return node;
    }

    private int secondBandit(int node) {
      return node + 1 + arms.count(node);
    }
  }
}
