package dev.yomi.check;

import dev.yomi.search.Action;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A playout's stay in one position, as a {@link Probe} sees it. */
final class Visit<S, A extends Action> {
  final Walker<S, A> walker;
  final S state;
  final Position<A> position;
  final int depth;

  /** The move that led here, or null at the start. */
  final @Nullable Move<A> arrival;

  /** Seeds what is drawn here, so that a replay draws the same. */
  final long luck;

  private final int hashCode;

  Visit(Walker<S, A> walker, Position<A> position, Route<A> line) {
    this.walker = walker;
    this.state = walker.state();
    this.position = position;
    this.depth = line.moves().size();
    this.arrival = depth == 0 ? null : line.moves().get(depth - 1);
    this.luck = arrival == null ? line.luck() : arrival.luck();
    this.hashCode = state.hashCode();
  }

  /** Blames this function of the query if the position is no longer what it was. */
  void requireUnchanged(String function) {
    Position<A> now = walker.look();
    Rule.FUNCTION_MUTATES.require(
        now.equals(position) && state.hashCode() == hashCode, function, position, now);
  }

  /**
   * Calls a function twice on equal generators, and requires that it changes nothing and returns
   * the same, as far as the description shows.
   */
  <T extends @Nullable Object> T callTwice(
      String function, Function<SplittableRandom, T> call, Function<T, String> description) {
    T result = call.apply(new SplittableRandom(luck));
    String once = description.apply(result);
    requireUnchanged(function);
    String again = description.apply(call.apply(new SplittableRandom(luck)));
    Rule.FUNCTION_UNREPEATABLE.require(
        once.equals(again), seeded(function, luck), once, again, position);
    return result;
  }

  static String seeded(String function, long seed) {
    return function + " with new SplittableRandom(" + seed + ")";
  }
}
