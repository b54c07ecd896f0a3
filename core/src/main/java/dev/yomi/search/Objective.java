package dev.yomi.search;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What a beam or chokudai search is asked: where it starts, and how lines are scored. */
final class Objective<S extends State<S, A>, A extends Action> {
  static final String NO_SCORE = "no score: call maximizing(...) or rewarding(...) first";

  final S root;
  ToDoubleFunction<? super S> evaluation = state -> 0;
  boolean evaluated;
  @Nullable Reward<? super S, ? super A> reward;
  @Nullable BiPredicate<? super S, ? super A> filter;

  Objective(S root) {
    this.root = root;
  }

  void check(boolean distinct) {
    Require.that(evaluated || reward != null, NO_SCORE);
    if (distinct) {
      Identity.check(root);
    }
  }

  /** The plan from a root that has no action. */
  Plan<S, A> emptyPlan(Statistics statistics) {
    double score = evaluation.applyAsDouble(root);
    if (Double.isNaN(score)) {
      throw Require.notANumber(root);
    }
    return new Plan<>(List.<A>of(), root, score, statistics);
  }
}
