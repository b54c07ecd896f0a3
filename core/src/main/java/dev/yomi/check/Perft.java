package dev.yomi.check;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import dev.yomi.search.Keyed;
import dev.yomi.search.Reversible;
import dev.yomi.search.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts a game's states by depth, to compare with published numbers or with a second
 * implementation. Element d of a result is the count after exactly d actions, so element 0 is 1.
 *
 * <pre>{@code
 * Perft.lines(TicTacToe.EMPTY, 3);     // [1, 9, 72, 504]
 * Perft.positions(TicTacToe.EMPTY, 3); // [1, 9, 72, 252]
 * }</pre>
 */
public final class Perft {
  private Perft() {}

  /** The sequences of actions of each length up to {@code depth}. */
  public static <S extends State<S, A>, A extends Action> List<Long> lines(
      State<S, A> root, int depth) {
    return countLines(requireNonNull(root, "root"), depth, Perft::children);
  }

  /**
   * The sequences of turns of each length up to {@code depth}, where a turn is any combination of
   * the players' actions.
   *
   * @throws IllegalArgumentException if {@code apply} draws from chance
   */
  public static <S extends Joint<S, A>, A extends Action> List<Long> lines(
      Joint<S, A> root, int depth) {
    return countLines(requireNonNull(root, "root"), depth, Perft::jointChildren);
  }

  /** The sequences of actions of each length up to {@code depth}. Leaves the position as it was. */
  public static <A extends Action> List<Long> lines(Reversible<A> position, int depth) {
    return countLines(requireNonNull(position, "position"), depth, Perft::visitInPlace);
  }

  /** The different positions at each depth, by key or {@code equals}. Holds a depth in memory. */
  public static <S extends State<S, A>, A extends Action> List<Long> positions(
      State<S, A> root, int depth) {
    return countPositions(requireNonNull(root, "root"), depth, Perft::children);
  }

  /** The same for a game of simultaneous moves, whose {@code apply} must not draw from chance. */
  public static <S extends Joint<S, A>, A extends Action> List<Long> positions(
      Joint<S, A> root, int depth) {
    return countPositions(requireNonNull(root, "root"), depth, Perft::jointChildren);
  }

  private static <S> List<Long> countLines(S root, int depth, BiConsumer<S, Consumer<S>> children) {
    long[] counts = newCounts(depth);
    descend(root, 0, counts, children);
    return List.copyOf(Longs.asList(counts));
  }

  private static <S> void descend(
      S state, int ply, long[] counts, BiConsumer<S, Consumer<S>> children) {
    counts[ply]++;
    if (ply + 1 < counts.length) {
      children.accept(state, child -> descend(child, ply + 1, counts, children));
    }
  }

  private static <S> List<Long> countPositions(
      S root, int depth, BiConsumer<S, Consumer<S>> children) {
    long[] counts = newCounts(depth);
    counts[0] = 1;
    Iterable<S> layer = List.of(root);
    for (int ply = 1; ply <= depth; ply++) {
      Map<Object, S> next = new HashMap<>();
      for (S state : layer) {
        children.accept(
            state, child -> next.put(child instanceof Keyed keyed ? keyed.key() : child, child));
      }
      counts[ply] = next.size();
      layer = next.values();
    }
    return List.copyOf(Longs.asList(counts));
  }

  private static long[] newCounts(int depth) {
    checkArgument(depth >= 0, "depth must be at least 0, but is %s", depth);
    return new long[depth + 1];
  }

  private static <S extends State<S, A>, A extends Action> void children(
      State<S, A> state, Consumer<State<S, A>> visitor) {
    for (A action : State.actionsOf(state)) {
      visitor.accept(state.apply(action));
    }
  }

  private static <S extends Joint<S, A>, A extends Action> void jointChildren(
      Joint<S, A> state, Consumer<Joint<S, A>> visitor) {
    List<List<Optional<A>>> choices = new ArrayList<>();
    boolean isOver = true;
    for (int player = 0; player < state.players(); player++) {
      List<Optional<A>> actions =
          Joint.actionsOf(state, player).stream().map(Optional::of).toList();
      isOver &= actions.isEmpty();
      choices.add(actions.isEmpty() ? List.of(Optional.empty()) : actions);
    }
    if (isOver) {
      return;
    }
    for (List<Optional<A>> combination : Lists.cartesianProduct(choices)) {
      List<@Nullable A> actions = new ArrayList<>();
      combination.forEach(action -> actions.add(action.orElse(null)));
      visitor.accept(state.apply(actions, Perft::refuseChance));
    }
  }

  private static long refuseChance() {
    throw new IllegalArgumentException(
        "Perft cannot count the outcomes of chance, and this game's apply draws from it");
  }

  private static <A extends Action> void visitInPlace(
      Reversible<A> position, Consumer<Reversible<A>> visitor) {
    List<A> actions = new ArrayList<>();
    position.forEachAction(actions::add);
    for (A action : actions) {
      position.perform(action);
      try {
        visitor.accept(position);
      } finally {
        position.undo(action);
      }
    }
  }
}
