package dev.yomi.search;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A one-player game whose positions are numbers, in each form that beams and chokudai search take.
 */
record NumberGame(
    long start, LongFunction<long[]> next, LongToDoubleFunction value, LongUnaryOperator key) {
  record Go(long from, long to) implements Action {}

  NumberGame(long start, LongFunction<long[]> next, LongToDoubleFunction value) {
    this(start, next, value, at -> at);
  }

  NumberGame from(long position) {
    return new NumberGame(position, next, value, key);
  }

  List<Go> moves(long at) {
    return Arrays.stream(next.apply(at)).mapToObj(to -> new Go(at, to)).toList();
  }

  /** Where a line ends, which must be legal. */
  long replay(Line<Go> line) {
    long at = start;
    for (Go go : line.actions()) {
      if (!moves(at).contains(go)) {
        throw new AssertionError(go + " is not legal at " + at);
      }
      at = go.to;
    }
    return at;
  }

  /** The searches at their defaults, each on states that equal their copies and on keys alone. */
  enum Form {
    BEAM,
    BEAM_BY_KEYS,
    UNDO_BY_KEYS,
    CHOKUDAI,
    CHOKUDAI_BY_KEYS;

    Line<Go> search(NumberGame game, @Nullable LongPredicate goal, Budget budget) {
      if (this == UNDO_BY_KEYS) {
        var query = UndoBeamSearch.create().from(game.new Token());
        return ask(query, game, goal).search(budget);
      }
      At root = name().endsWith("KEYS") ? game.new KeyedAt(game.start) : game.root();
      Plan<At, Go> plan =
          name().startsWith("BEAM")
              ? ask(BeamSearch.create().from(root), game, goal).search(budget)
              : ask(ChokudaiSearch.create().from(root), game, goal).search(budget);
      if (plan.end().at != game.replay(plan)) {
        throw new AssertionError("the plan does not lead to its end");
      }
      return plan;
    }

    private static <S extends Position, Q extends LineQuery<S, Go, Q>> Q ask(
        Q query, NumberGame game, @Nullable LongPredicate goal) {
      query.maximizing(position -> game.value.applyAsDouble(position.at));
      return goal == null ? query : query.until(position -> goal.test(position.at));
    }
  }

  At root() {
    return new EqualAt(start);
  }

  abstract class Position {
    long at = start;

    public void forEachAction(Consumer<? super Go> consumer) {
      moves(at).forEach(consumer);
    }
  }

  abstract class At extends Position implements State<At, Go> {}

  private final class EqualAt extends At {
    EqualAt(long at) {
      this.at = at;
    }

    @Override
    public At apply(Go go) {
      return new EqualAt(go.to);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof EqualAt that && that.at == at;
    }

    @Override
    public int hashCode() {
      return (int) Keys.mix(at);
    }
  }

  private final class KeyedAt extends At implements Keyed {
    KeyedAt(long at) {
      this.at = at;
    }

    @Override
    public At apply(Go go) {
      return new KeyedAt(go.to);
    }

    @Override
    public long key() {
      return key.applyAsLong(at);
    }
  }

  final class Token extends Position implements Reversible<Go> {
    final ArrayDeque<Go> played = new ArrayDeque<>();

    @Override
    public void perform(Go go) {
      if (go.from != at) {
        throw new AssertionError(go + " performed at " + at);
      }
      played.push(go);
      at = go.to;
    }

    @Override
    public void undo(Go go) {
      at = played.pop().from;
    }

    @Override
    public long key() {
      return key.applyAsLong(at);
    }
  }
}
