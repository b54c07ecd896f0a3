package dev.yomi.check;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.yomi.check.internal.query.QueryChecks;
import dev.yomi.check.internal.state.ImmutableWalker;
import dev.yomi.check.internal.state.JointKind;
import dev.yomi.check.internal.state.Playouts;
import dev.yomi.check.internal.state.ReversibleFormProbe;
import dev.yomi.check.internal.state.ReversibleWalker;
import dev.yomi.check.internal.state.Settings;
import dev.yomi.check.internal.state.TurnKind;
import dev.yomi.check.internal.state.Walker;
import dev.yomi.search.Action;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.EvolutionSearch;
import dev.yomi.search.Joint;
import dev.yomi.search.LineQuery;
import dev.yomi.search.QueryTasks;
import dev.yomi.search.Reversible;
import dev.yomi.search.SimulationQuery;
import dev.yomi.search.State;
import dev.yomi.search.UndoBeamSearch;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Plays random playouts to check that a game's states, and a query's functions, behave as the
 * searches require. Immutable.
 *
 * <pre>{@code
 * StateCheck.standard().verify(Board.EMPTY);
 * StateCheck.standard().verify(uct.from(Board.EMPTY).maximizing(Board::result).drawing(draw));
 * }</pre>
 *
 * <p>It checks that {@code apply} leaves its state unchanged and is repeatable, that equal states
 * have equal hash codes, keys and actions, that no two different positions met share a key, and
 * that no action is listed twice or has a negative cost. A failure is an {@link AssertionError}
 * with the seed and a short sequence of actions that reproduces it.
 *
 * <p>Given a query, as it stands before {@code search}, it checks the states from the query's root,
 * and also compares the query's fast forms with its plain ones. Nothing is searched, and the query
 * can still be used. A class that is several kinds of state is checked as the kind that the query
 * searches; to check it without a query, cast it to one of them.
 *
 * <p>Positions are told apart by {@code equals}. Where a state has only a key, they are told apart
 * by a record's components or another class's {@code toString}, which should then show the whole
 * position and nothing else.
 */
@CheckReturnValue
@SuppressWarnings("exports") // callers need not read the annotation's module
public final class StateCheck {
  private final long seed;
  private final int playouts;
  private final int maxLength;
  private final boolean isKeyCoarse;
  private final @Nullable Boolean uniform;
  private final Settings settings;

  private StateCheck(
      long seed, int playouts, int maxLength, boolean isKeyCoarse, @Nullable Boolean uniform) {
    this.seed = seed;
    this.playouts = playouts;
    this.maxLength = maxLength;
    this.isKeyCoarse = isKeyCoarse;
    this.uniform = uniform;
    this.settings = new Settings(seed, playouts, maxLength, isKeyCoarse, uniform);
  }

  /** 200 playouts of at most 100 actions, from seed 1. */
  public static StateCheck standard() {
    return new StateCheck(1, 200, 100, false, null);
  }

  public StateCheck seed(long seed) {
    return new StateCheck(seed, playouts, maxLength, isKeyCoarse, uniform);
  }

  /** The same check with this many playouts. Every position met is kept until the end. */
  public StateCheck playouts(int playouts) {
    return new StateCheck(seed, playouts, maxLength, isKeyCoarse, uniform);
  }

  /** The same check with each playout cut off after this many actions. */
  public StateCheck maxLength(int maxLength) {
    return new StateCheck(seed, playouts, maxLength, isKeyCoarse, uniform);
  }

  /**
   * The same check for a key that different positions share on purpose, so that a beam keeps only
   * the best of them. Equal states must still have equal keys.
   */
  public StateCheck coarseKey() {
    return new StateCheck(seed, playouts, maxLength, true, uniform);
  }

  /**
   * Says whether a query's playouts are meant to pick each action equally often, which is then
   * tested. Unless this is called, {@code finishing} is meant to and {@code drawing} need not.
   */
  public StateCheck uniform(boolean uniform) {
    return new StateCheck(seed, playouts, maxLength, isKeyCoarse, uniform);
  }

  /** Checks a puzzle or a game with turns, chance's included, from a root that has actions. */
  public <S extends State<S, A>, A extends Action> void verify(State<S, A> root) {
    walk(new ImmutableWalker<>(new TurnKind<Object, A>(), requireNonNull(root, "root"), true));
  }

  /**
   * Checks a game of any number of players who move at once. Its players and sides must stay as
   * they are, and {@code apply} must neither change nor keep the list, and draw only from its
   * generator. The states need no {@code equals}.
   */
  public <S extends Joint<S, A>, A extends Action> void verify(Joint<S, A> root) {
    walk(
        new ImmutableWalker<>(new JointKind<Object, A>(requireNonNull(root, "root")), root, false));
  }

  /** Checks a position that changes in place, and that {@code undo} restores it. */
  public <A extends Action> void verify(Reversible<A> position) {
    walk(new ReversibleWalker<Object, A>(requireNonNull(position, "position"), null));
  }

  /**
   * Checks two forms of one game, and compares the reversible one with the immutable one. After the
   * same actions they must offer the same actions, and pass the test given. Their keys may differ,
   * but must tell the same positions apart.
   *
   * @param agree compares what else matters, such as the score and the player to move
   */
  public <P extends Reversible<A>, S extends State<S, A>, A extends Action> void verify(
      P position, S root, BiPredicate<? super P, ? super S> agree) {
    var form =
        new ReversibleFormProbe<P, S, A>(
            requireNonNull(position, "position"), requireNonNull(agree, "agree"));
    verify(root);
    verify(position);
    var walker = new ImmutableWalker<>(new TurnKind<S, A>(), root, true);
    new Playouts<>(settings, walker, List.of(form)).verify();
  }

  /**
   * Checks the states and scores of a beam, an undo beam or a chokudai search. Its {@code
   * expanding} must offer the actions of {@code forEachAction} in their order, each with its
   * child's reward, evaluation and key. Scores that are not whole may differ by a billionth, for
   * rounding. The playouts keep to its {@code filtering}, and go on to {@link #maxLength} whatever
   * its depth.
   *
   * @throws IllegalArgumentException if the query has neither {@code maximizing} nor {@code
   *     rewarding}
   */
  public void verify(LineQuery<?, ?, ?> query) {
    Object task = QueryTasks.of(requireNonNull(query, "query"));
    new QueryChecks(settings).verifyBeam(task, query instanceof UndoBeamSearch.Query);
  }

  /**
   * Checks the states and payoffs of a Monte Carlo or joint search. Its {@code drawing} or {@code
   * playingOut} must give legal actions, its {@code finishing} the payoffs of plain playouts, and
   * its {@code sampling} worlds with the root's player and actions. Each must be repeatable from
   * its generator and leave the state unchanged. See also {@link #uniform}.
   */
  public void verify(SimulationQuery<?, ?, ?> query) {
    new QueryChecks(settings).verifyMonteCarlo(QueryTasks.of(requireNonNull(query, "query")));
  }

  /**
   * Checks alpha-beta's states. With {@code bounding}, payoffs must be whole and sum to zero, and
   * no playout may give a player more than a bound on its way. A reversible position's {@code undo}
   * must restore the player to move.
   *
   * @throws IllegalArgumentException if there are bounds, and no playout ends within the length
   */
  public void verify(AlphaBetaSearch.Query<?, ?> query) {
    new QueryChecks(settings).verifyAlphaBeta(QueryTasks.of(requireNonNull(query, "query")));
  }

  /**
   * Checks an evolution's steps, on lines of its drawn and mutated actions. Steps, draws, mutations
   * and sampled worlds must be repeatable, and change neither their state nor their action.
   */
  public void verify(EvolutionSearch.Query<?, ?> query) {
    new QueryChecks(settings).verifyEvolution(QueryTasks.of(requireNonNull(query, "query")));
  }

  private <A extends Action> void walk(Walker<Object, A> walker) {
    new Playouts<>(settings, walker, List.of()).verify();
  }
}
