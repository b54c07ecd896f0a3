package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.internal.Require;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What alpha-beta is asked. A query fills it in.
 *
 * @param <S> the states
 * @param <A> the actions
 */
public final class GameTask<S, A extends Action> {
  final S root;
  public @Nullable Payoff<? super S> payoff;
  public @Nullable ToDoubleBiFunction<? super S, ? super A> ordering;
  public DoublePredicate decisive = value -> false;

  /** Starts a task. */
  public GameTask(S root) {
    Require.nonNull("root", root);
    this.root = root;
  }
}
