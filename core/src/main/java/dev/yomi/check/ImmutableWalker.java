package dev.yomi.check;

import static java.util.Objects.requireNonNull;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Walks immutable states, and holds {@code apply} to being pure. */
final class ImmutableWalker<S, A extends Action> implements Walker<S, A> {
  private final Kind<S, A> kind;
  private final S root;
  private final boolean isCompared;
  private @Nullable Function<SplittableRandom, ? extends S> worlds;
  private S state;
  private int turn;
  private boolean hasEquality;

  /** States that a search compares must have a key or a working {@code equals}. */
  ImmutableWalker(Kind<S, A> kind, S root, boolean isCompared) {
    this.kind = kind;
    this.root = root;
    this.isCompared = isCompared;
    this.state = root;
  }

  /** Starts each playout in a world that this function deals, if there is one. */
  ImmutableWalker<S, A> sampling(@Nullable Function<SplittableRandom, ? extends S> worlds) {
    this.worlds = worlds;
    return this;
  }

  @Override
  public Kind<S, A> kind() {
    return kind;
  }

  @Override
  public void start(long luck) {
    state = worlds == null ? root : deal(worlds, luck);
    turn = 0;
  }

  private S deal(Function<SplittableRandom, ? extends S> sample, long luck) {
    Position<A> known = kind.look(root);
    S world = sample.apply(new SplittableRandom(luck));
    Rule.RETURNS_NULL.require(world != null, "sampling");
    Position<A> after = kind.look(root);
    Rule.FUNCTION_MUTATES.require(after.equals(known), "sampling", known, after);
    Position<A> once = kind.look(world);
    Rule.BAD_WORLD.require(once.offersTheSameAs(known), known, once);
    Position<A> again = kind.look(sample.apply(new SplittableRandom(luck)));
    Rule.FUNCTION_UNREPEATABLE.require(once.equals(again), "sampling", once, again);
    Rule.RETURNS_NULL.require(sample.apply(new SplittableRandom(~luck)) != null, "sampling");
    Position<A> later = kind.look(world);
    Rule.WORLDS_SHARE.require(later.equals(once), once, later);
    return world;
  }

  @Override
  public String showStart(long luck) {
    return worlds == null ? "the root" : "the world of new SplittableRandom(" + luck + ")";
  }

  @Override
  public S state() {
    return state;
  }

  @Override
  public void play(Move<A> move, Position<A> before) {
    int hashCode = state.hashCode();
    S child = requireNonNull(kind.applyWatched(state, move, turn), "apply returned null");
    Position<A> after = look();
    Rule.MUTATES.require(after.equals(before) && state.hashCode() == hashCode, before, after);

    Position<A> once = kind.look(child);
    S copy = kind.apply(state, move, turn);
    Position<A> again = kind.look(copy);
    boolean equal = child.equals(copy);
    if (equal) {
      Rule.KEYS_DIFFER.require(Objects.equals(once.key(), again.key()), once, again);
      Rule.HASH_CODES_DIFFER.require(child.hashCode() == copy.hashCode(), once);
    }
    // Without a toString, an equals that has worked so far is all that there is to go by.
    boolean differs =
        !equal && hasEquality && !isCompared && !isNamedByContents() && isOpaque(once);
    Rule.UNREPEATABLE.require(
        !differs
            && once.contents().equals(again.contents())
            && Objects.equals(once.key(), again.key()),
        once,
        again);
    Rule.UNSTABLE.require(
        once.equals(again), once, again, "(actions need equals: a record or enum has it)");
    Rule.NO_EQUALITY.require(
        equal || !needsEquality(child), once, "(a record compares its arrays by address)");
    // An action that returns its own state, or a cached one, says nothing about equals.
    if (!isSameObject(child, copy)) {
      hasEquality = equal;
    }
    state = child;
    turn++;
  }

  @Override
  public <T> T peek(Move<A> move, Position<A> before, Function<S, T> question) {
    return question.apply(requireNonNull(kind.apply(state, move, turn), "apply returned null"));
  }

  @Override
  public @Nullable Object comparable() {
    return hasEquality || needsEquality(state) ? state : null;
  }

  @Override
  public boolean isNamedByContents() {
    return state instanceof Record;
  }

  private boolean needsEquality(S some) {
    return isCompared && !(some instanceof Keyed);
  }

  private boolean isOpaque(Position<A> position) {
    return !Contents.areWhole(position.contents());
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isSameObject(Object first, Object second) {
    return first == second;
  }
}
