package dev.yomi.search.internal.local;

import dev.yomi.search.Meter;
import dev.yomi.search.Neighborhood;
import dev.yomi.search.internal.Require;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Carries out the changes that pass their threshold, adds up their gains, and keeps the best state.
 *
 * @param <S> the state
 * @param <B> what is copied of it
 */
final class BestKeeper<S, B> {
  final long[] accepted;
  double bestScore;

  private final AnnealingTask<S> task;
  private final Function<? super S, ? extends B> copy;
  private final Meter meter;
  private double startScore;
  private double score;
  private double moved;

  // Null while the state itself is the best.
  private @Nullable B best;

  BestKeeper(AnnealingTask<S> task, Function<? super S, ? extends B> copy, Meter meter) {
    this.meter = meter;
    this.task = task;
    this.copy = copy;
    accepted = new long[task.neighborhoods.size()];
  }

  void start() {
    startScore = task.score();
    score = startScore;
    bestScore = startScore;
  }

  /**
   * Takes a proposal whose gain is not below its threshold. A loss that would leave the best state
   * is rejected instead, since the proposal may have changed the state that is to be copied.
   */
  void pass(int index, Neighborhood<? super S> neighborhood, double gain) {
    if (!Double.isFinite(gain)) {
      throw notFinite(index, gain);
    }
    if (gain < 0 && best == null) {
      neighborhood.reject(task.state);
      best = best();
      meter.spend(0); // a copy may take far longer than a step, so look at the clock
      return;
    }
    neighborhood.accept(task.state);
    accepted[index]++;
    score += gain;
    moved += Math.abs(gain);
    if (score > bestScore) {
      bestScore = score;
      best = null;
    }
  }

  /** How far the score is below the best. */
  double deficit() {
    return bestScore - score;
  }

  /** The sum of all losses accepted. */
  double lost() {
    return (moved - (score - startScore)) / 2;
  }

  private IllegalArgumentException notFinite(int index, double gain) {
    return new IllegalArgumentException(
        "the gain of " + task.names().get(index) + " is " + gain + " at " + task.state);
  }

  @SuppressWarnings("ReferenceEquality")
  B best() {
    if (best != null) {
      return best;
    }
    B copied = copy.apply(task.state);
    Require.nonNull("the copy of the state", copied);
    Require.that(copied != task.state, "copy returned the state itself, which goes on changing");
    return copied;
  }

  void checkGains() {
    double full = task.score();
    if (!Gains.addUp(startScore, moved, score, full)) {
      throw new IllegalStateException(
          "the gains add up to a score of "
              + score
              + ", but the full score is "
              + full
              + ": a gain is wrong, or a change was not made or not taken back."
              + " AnnealingCheck finds the neighbourhood at fault");
    }
  }
}
