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

  private MonteCarloTreeSearch(MonteCarloSettings settings) {
    engine = settings.newEngine();
  }

  /** Starts a query on behalf of the player to move. */
  public <S extends TurnBased<S, A>, A extends Action> Query<S, A> from(S root) {
    return new Query<>(root, root.player());
  }

  /** An engine with the default settings. */
  public static MonteCarloTreeSearch create() {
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
     * The most actions to play beyond the tree before the payoff is taken: 1,000 by default. With 0
     * there are no playouts, and the payoff evaluates each new leaf.
     */
    public Builder playoutDepth(int playoutDepth) {
      settings.playoutDepth(playoutDepth);
      return this;
    }

    /**
     * The slots of the tree, at 24 bytes each: 262,144 by default. An action takes one, and a
     * position one more. A full tree stops growing, and the search goes on.
     */
    public Builder treeSize(int treeSize) {
      settings.treeSize(treeSize);
      return this;
    }

    /** Makes the engine and its tree. */
    public MonteCarloTreeSearch build() {
      return new MonteCarloTreeSearch(settings);
    }
  }

  /**
   * One question to the engine.
   *
   * @param <S> the states
   * @param <A> their actions
   */
  public final class Query<S extends TurnBased<S, A>, A extends Action> {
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

  /** A position is one bandit, and an arm links to the bandit of the position that it leads to. */
  private final class Run<S extends TurnBased<S, A>, A extends Action> extends Simulations<S, A> {
    private final List<A> actions = new ArrayList<>();
    private final Consumer<A> collector = actions::add;
    private int rootBandit;

    Run(Question<S, A> question, Budget budget) {
      super(MonteCarloTreeSearch.this.engine, question, budget);
    }

    @Override
    List<A> rootActions() {
      list(question.root);
      return actions;
    }

    @Override
    int plant() {
      rootBandit = addListed();
      return rootBandit;
    }

    @Override
    @Nullable S simulate() {
      S state = question.root;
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
        state = state.apply(question.playout.choose(state, state.player(), actions, random));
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
