package dev.yomi.check;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Simultaneous;
import dev.yomi.search.State;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Walks a {@link State} or a {@link Simultaneous}, and holds {@code apply} to being pure. */
final class ImmutableWalker<S, A extends Action> implements Walker<A> {
  private final S root;
  private final Function<S, List<List<A>>> actions;
  private final BiFunction<S, List<A>, S> apply;
  private S state;
  private boolean hasEquality;

  private ImmutableWalker(
      S root, Function<S, List<List<A>>> actions, BiFunction<S, List<A>, S> apply) {
    this.root = root;
    this.actions = actions;
    this.apply = apply;
    this.state = root;
  }

  static <S extends State<S, A>, A extends Action> Walker<A> of(State<S, A> root) {
    return new ImmutableWalker<State<S, A>, A>(
        root,
        state -> List.of(Actions.of(state::forEachAction)),
        (state, move) -> state.apply(move.get(0)));
  }

  static <S extends Simultaneous<S, A>, A extends Action> Walker<A> of(Simultaneous<S, A> root) {
    return new ImmutableWalker<Simultaneous<S, A>, A>(
        root,
        state -> List.of(Actions.of(state, 0), Actions.of(state, 1)),
        (state, move) -> state.apply(move.get(0), move.get(1)));
  }

  @Override
  public void restart() {
    state = root;
  }

  @Override
  public List<List<A>> actions() {
    return actions.apply(state);
  }

  @Override
  public Position look() {
    return Position.of(state, actions());
  }

  @Override
  public void play(List<A> move, Position before) {
    int hashCode = state.hashCode();
    S child = Objects.requireNonNull(apply.apply(state, move), "apply returned null");
    Position after = look();
    Rule.MUTATES.require(after.equals(before) && state.hashCode() == hashCode, before, after);

    Position once = Position.of(child, actions.apply(child));
    S copy = apply.apply(state, move);
    Position again = Position.of(copy, actions.apply(copy));
    boolean equal = child.equals(copy);
    if (equal) {
      Rule.KEYS_DIFFER.require(Objects.equals(once.key(), again.key()), once, again);
      Rule.HASH_CODES_DIFFER.require(child.hashCode() == copy.hashCode(), once);
    }
    Rule.UNREPEATABLE.require(
        once.contents().equals(again.contents()) && Objects.equals(once.key(), again.key()),
        once,
        again);
    Rule.UNSTABLE.require(
        once.equals(again), once, again, "(actions need equals: a record or enum has it)");
    Rule.NO_EQUALITY.require(
        equal || child instanceof Keyed, once, "(a record compares its arrays by address)");
    // An action that returns its own state, or a cached one, says nothing about equals.
    if (!isSameObject(child, copy)) {
      hasEquality = equal;
    }
    state = child;
  }

  @Override
  public @Nullable Object comparable() {
    return hasEquality || !(state instanceof Keyed) ? state : null;
  }

  @Override
  public boolean isNamedByContents() {
    return state instanceof Record;
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isSameObject(Object first, Object second) {
    return first == second;
  }
}
