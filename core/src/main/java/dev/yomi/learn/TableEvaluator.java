package dev.yomi.learn;

import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Bundled;
import java.util.function.ToDoubleFunction;

/** Adds up the weights of a position's features in a table. */
final class TableEvaluator<S> implements ToDoubleFunction<S> {
  private final int[] table;
  private final double step;
  private final Features<S> features;
  private final FeatureList list = new FeatureList();

  /** Whether the table was trained only where chance is to move. */
  boolean needsChanceToMove;

  TableEvaluator(int[] table, double step, Features<S> features) {
    this.table = table;
    this.step = step;
    this.features = features;
  }

  @Override
  public double applyAsDouble(S state) {
    if (!Bundled.IN_BUNDLE
        && needsChanceToMove
        && state instanceof TurnBased<?, ?> turn
        && turn.player() != TurnBased.CHANCE) {
      throw new IllegalArgumentException(
          "n-tuples value only the positions just after a move, where chance is to move: look"
              + " one move ahead, or search by alpha-beta with rewarding. It was asked about "
              + state);
    }
    list.fill(features, state);
    long whole = 0;
    for (int i = 0; i < list.size; i++) {
      whole += table[list.on[i]];
    }
    double sum = (double) whole;
    for (int i = list.size; i < list.total(); i++) {
      sum += (double) list.amount(i) * table[list.feature(i)];
    }
    return step * sum;
  }
}
