package dev.yomi.check.internal.query;

import dev.yomi.check.internal.Rule;
import dev.yomi.check.internal.state.GameKind;
import dev.yomi.check.internal.state.Probe;
import dev.yomi.check.internal.state.Visit;
import dev.yomi.search.Action;
import dev.yomi.search.Recycler;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows each playout a second time in two states that recycle each other, as a beam of width 1
 * does. Each must show and score what the plain state does, and stay so while the other is filled
 * in.
 */
final class RecyclingProbe<S, A extends Action> implements Probe<S, A> {
  private final GameKind<S, A> kind;
  private final Supplier<? extends S> spares;
  private final Recycler<S, A> recycler;
  private final Function<S, List<Object>> scores;
  private @Nullable S current;
  private @Nullable S spare;

  RecyclingProbe(
      GameKind<S, A> kind,
      Supplier<? extends S> spares,
      Recycler<S, A> recycler,
      Function<S, List<Object>> scores) {
    this.scores = scores;
    this.kind = kind;
    this.spares = spares;
    this.recycler = recycler;
  }

  @Override
  public void check(Visit<S, A> visit) {
    S parent = current;
    if (visit.lastMove == null || parent == null) {
      current = visit.state;
      return;
    }
    S target = spare == null ? spares.get() : spare;
    var before = kind.snapshot(parent);
    S child = recycler.apply(parent, visit.lastMove.action(), target);
    Rule.RETURNS_NULL.require(child != null, "recycling", before);
    Rule.RECYCLING_SHARES.require(
        child != parent && kind.snapshot(parent).equals(before), before, kind.snapshot(parent));
    Rule.WRONG_RECYCLING.require(
        kind.snapshot(child).equals(kind.snapshot(visit.state)),
        "recycled: " + kind.snapshot(child),
        "applied: " + kind.snapshot(visit.state));
    Rule.WRONG_RECYCLING.require(
        scores.apply(child).equals(scores.apply(visit.state)),
        "recycled, it and its children score " + scores.apply(child),
        "applied, " + scores.apply(visit.state),
        visit.position);
    spare = visit.depth == 1 ? null : parent; // the root is never a spare
    current = child;
  }
}
