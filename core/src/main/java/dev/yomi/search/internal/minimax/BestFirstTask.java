package dev.yomi.search.internal.minimax;

import dev.yomi.search.Payoff;
import dev.yomi.search.internal.Require;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/**
 * What best-first minimax is asked. A query fills it in.
 *
 * @param <S> the states
 */
public final class BestFirstTask<S> {
  final S root;
  public @Nullable Payoff<? super S> payoff;
  public DoublePredicate decisive = value -> false;

  /** The most leaves to expand. Self-play sets it, to think alike in games of any width. */
  public int expansions = Integer.MAX_VALUE;

  @Nullable BestFirstTree tree;

  /** Starts a task. */
  public BestFirstTask(S root) {
    Require.nonNull("root", root);
    this.root = root;
  }
}
