package dev.yomi.search;

import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.beam.LineTask;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * What the queries of {@link BeamSearch}, {@link UndoBeamSearch} and {@link ChokudaiSearch} share.
 *
 * <p>A search with no depth watches for a line that returns to a position. From then on, it drops a
 * line if a shorter one has reached the same position with as high a score, and remembers positions
 * for that. A line that could go on for ever is returned only as far as its best score, and must
 * beat the finished ones.
 *
 * <p>A {@linkplain Keyed key} may leave out the turn. So where only keys repeat, the search plays
 * the cycle for up to 20,000 steps, and trusts the keys if the game neither ends nor changes. On
 * the way to a goal it trusts them first. If its lines then run out, it starts again and drops
 * none: for up to 50,000 children if the cycle held, and otherwise to the end.
 *
 * @param <S> the states, or the reversible position
 * @param <Q> the query's own class
 */
public abstract class LineQuery<S, A extends Action, Q extends LineQuery<S, A, Q>> {
  final LineTask<S, A> task;

  LineQuery(S root, int depth) {
    this.task = new LineTask<>(root, depth);
  }

  /** Scores the state at the end of a line. */
  public Q maximizing(ToDoubleFunction<? super S> evaluation) {
    Require.nonNull("evaluation", evaluation);
    task.evaluation = evaluation;
    return self();
  }

  /**
   * Tries only the actions that pass this test. A line that is left without any is dropped, not
   * finished; a root that is left without any is expanded unfiltered.
   */
  public Q filtering(BiPredicate<? super S, ? super A> filter) {
    Require.nonNull("filter", filter);
    task.filter = filter;
    return self();
  }

  /**
   * Returns the shortest line found to a state that passes this test, and of those the best, with
   * {@link StopReason#GOAL_FOUND}. The root may pass it too. A beam stops at the first depth at
   * which any child passes, and chokudai search uses the rest of its budget to look for a shorter
   * line. Neither says whether a shorter one exists. Without a goal in sight, the search returns
   * its best line as usual.
   */
  public Q until(Predicate<? super S> goal) {
    Require.nonNull("goal", goal);
    task.goal = goal;
    return self();
  }

  /**
   * The fast form: scores and keys children without building them, so that only those expanded are
   * built. The function must offer what {@code forEachAction} does, in that order, each with the
   * reward, the evaluation and the key that its child would have. The plan is then that of the
   * plain form, whose functions are no longer asked, except to score a root without actions. A goal
   * or a group has children built, unless the offers carry them. An offered or skipped child counts
   * as a child. The deadline is looked at between states, and not within the function. Chokudai
   * search finds duplicates by the key or {@code equals} of the states that it builds.
   */
  public Q expanding(BiConsumer<? super S, Children<A>> expander) {
    Require.nonNull("expander", expander);
    task.expander = expander;
    return self();
  }

  @SuppressWarnings("unchecked") // each subclass gives itself as Q
  private Q self() {
    return (Q) this;
  }
}
