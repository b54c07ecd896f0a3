package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.internal.Reporter;
import dev.yomi.search.internal.Require;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/** The inputs of one best-first minimax search, which a query fills in. */
public final class BestFirstTask<S, A extends Action> {
  final S root;
  public @Nullable Payoff<? super S> payoff;
  public DoublePredicate decisive = value -> false;
  public @Nullable Reporter<A> reporter;

  /** The most leaves to expand. Self-play sets it, so that effort does not depend on branching. */
  public int expansions = Integer.MAX_VALUE;

  @Nullable BestFirstTree tree;

  public BestFirstTask(S root) {
    Require.nonNull("root", root);
    this.root = root;
  }
}
