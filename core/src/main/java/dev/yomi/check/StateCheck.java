package dev.yomi.check;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.yomi.search.Action;
import dev.yomi.search.Reversible;
import dev.yomi.search.Simultaneous;
import dev.yomi.search.State;

/**
 * Random playouts that hold a game's states to what the searches rely on. Immutable.
 *
 * <pre>{@code
 * StateCheck.standard().verify(Board.EMPTY);
 * }</pre>
 *
 * <p>It checks that {@code apply} leaves its state unchanged and is repeatable, that equal states
 * have equal hash codes, keys and actions, that no two different positions met share a key, and
 * that no action is listed twice or has a negative cost. A failure is an {@link AssertionError}
 * with the seed and a short sequence of actions that reproduces it.
 *
 * <p>Positions are told apart by {@code equals}. Where a state has only a key, they are told apart
 * by a record's components or another class's {@code toString}, which should then show the whole
 * position and nothing else.
 */
@CheckReturnValue
public final class StateCheck {
  private final long seed;
  private final int playouts;
  private final int maxLength;

  private StateCheck(long seed, int playouts, int maxLength) {
    checkArgument(playouts >= 1, "playouts must be at least 1, but is %s", playouts);
    checkArgument(maxLength >= 1, "maxLength must be at least 1, but is %s", maxLength);
    this.seed = seed;
    this.playouts = playouts;
    this.maxLength = maxLength;
  }

  /** 200 playouts of at most 100 actions, from seed 1. */
  public static StateCheck standard() {
    return new StateCheck(1, 200, 100);
  }

  /** The same check with other random choices. */
  public StateCheck seed(long seed) {
    return new StateCheck(seed, playouts, maxLength);
  }

  /** The same check with this many playouts. Every position met is kept until the end. */
  public StateCheck playouts(int playouts) {
    return new StateCheck(seed, playouts, maxLength);
  }

  /** The same check with each playout cut off after this many actions. */
  public StateCheck maxLength(int maxLength) {
    return new StateCheck(seed, playouts, maxLength);
  }

  /** Checks a puzzle or a game with turns, from a root that has actions. */
  public <S extends State<S, A>, A extends Action> void verify(State<S, A> root) {
    walk(ImmutableWalker.of(requireNonNull(root, "root")));
  }

  /** Checks a game of simultaneous moves, from a root that has actions. */
  public <S extends Simultaneous<S, A>, A extends Action> void verify(Simultaneous<S, A> root) {
    walk(ImmutableWalker.of(requireNonNull(root, "root")));
  }

  /** Checks a position that changes in place, and that {@code undo} restores it. */
  public <A extends Action> void verify(Reversible<A> position) {
    walk(new ReversibleWalker<>(requireNonNull(position, "position")));
  }

  private <A extends Action> void walk(Walker<A> walker) {
    new Playouts<>(walker, seed, playouts).verify(maxLength);
  }
}
