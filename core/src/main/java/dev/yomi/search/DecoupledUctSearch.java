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

  private DecoupledUctSearch(MonteCarloSettings settings) {
    engine = settings.newEngine();
    replies = new int[settings.treeSize()];
    siblings = new int[settings.treeSize()];
  }

  /** Starts a query on behalf of player 0 or 1. */
  public <S extends Simultaneous<S, A>, A extends Action> Query<S, A> from(S root, int player) {
    Require.that(player == 0 || player == 1, "player must be 0 or 1, but is " + player);
    return new Query<>(root, player);
  }

  /** An engine with the default settings. */
  public static DecoupledUctSearch create() {
    return builder().build();
  }

  /** Starts on an engine with settings of your own. */
  public static Builder builder() {
    return new Builder();
  }

  /** The settings of an engine. */
  public static final class Builder {
    private final MonteCarloSettings settings = new MonteCarloSettings();

    private Builder() {}

    /**
     * UCB1's constant, as a multiple of the spread of the payoffs seen: 0.7 by default. Less makes
     * the tree deeper and narrower.
     */
    public Builder exploration(double exploration) {
      settings.exploration(exploration);
      return this;
    }

    /**
     * The most turns to play beyond the tree before the payoff is taken: 1,000 by default. With 0
     * there are no playouts, and the payoff evaluates each new leaf.
     */
    public Builder playoutDepth(int playoutDepth) {
      settings.playoutDepth(playoutDepth);
      return this;
    }

    /**
     * The slots of the tree, at 32 bytes each: 262,144 by default. An action takes one, and a
     * position two more. A full tree stops growing, and the search goes on.
     */
    public Builder treeSize(int treeSize) {
      settings.treeSize(treeSize);
      return this;
    }

    /** Makes the engine and its tree. */
    public DecoupledUctSearch build() {
      return new DecoupledUctSearch(settings);
    }
  }

  /**
   * One question to the engine.
   *
   * @param <S> the states
   * @param <A> their actions
   */
  public final class Query<S extends Simultaneous<S, A>, A extends Action> {
    private final Simulations.Question<S, A> question;

    private Query(S root, int player) {
      question = new Simulations.Question<>(root, player);
    }

    /** What the end of a simulation is worth; required. Each player maximizes their own. */
    public Query<S, A> maximizing(Payoff<? super S> payoff) {
      question.payoff = payoff;
      return this;
    }

    /** How the players move beyond the tree. By default every action is as likely. */
    public Query<S, A> playingOut(Playout<? super S, A> playout) {
      question.playout = playout;
      return this;
    }

    /** Seeds every random choice: 0 by default. A bot passes {@code turn.random().nextLong()}. */
    public Query<S, A> seed(long seed) {
      question.seed = seed;
      return this;
    }

    /**
     * Simulates until the budget is spent. Every {@code apply} draws a child from it.
     *
     * @throws IllegalArgumentException if the budget is unlimited, or a payoff is not finite
     */
    public Decision<A> search(Budget budget) {
      return new Run<>(question, budget).run();
    }
  }

  private final class Run<S extends Simultaneous<S, A>, A extends Action>
      extends Simulations<S, A> {
    private final List<A> firsts = new ArrayList<>();
    private final List<A> seconds = new ArrayList<>();
    private final Consumer<A> firstCollector = firsts::add;
    private final Consumer<A> secondCollector = seconds::add;
    private int rootNode;

    Run(Question<S, A> question, Budget budget) {
      super(DecoupledUctSearch.this.engine, question, budget);
    }

    @Override
    List<A> rootActions() {
      list(question.root);
      return question.player == 0 ? firsts : seconds;
    }

    @Override
    int plant() {
      rootNode = addListed();
      return question.player == 0 || rootNode == Arms.NONE ? rootNode : secondBandit(rootNode);
    }

    @Override
    @Nullable S simulate() {
      S state = question.root;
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
        A first = question.playout.choose(state, 0, firsts, random);
        state = state.apply(first, question.playout.choose(state, 1, seconds, random));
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
