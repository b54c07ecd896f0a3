package dev.yomi.search.internal.local;

import dev.yomi.search.Meter;
import dev.yomi.search.Neighborhood;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What an annealing search is asked: the state, its score and its neighbourhoods. A query fills it
 * in.
 *
 * @param <S> the state
 */
public final class AnnealingTask<S> {
  final AnnealingEngine engine;
  final S state;
  final List<Neighborhood<? super S>> neighborhoods = new ArrayList<>();
  public @Nullable ToDoubleFunction<? super S> evaluation;
  public long seed;

  // For each neighbourhood, the sum of the weights up to and including its own.
  private double[] weightsUpTo = {};
  private double allWeights;

  /** A task, and the function that copies its state for one search. */
  record Copying<S, B>(AnnealingTask<S> task, Function<? super S, ? extends B> copy) {}

  /** Starts a task. */
  public AnnealingTask(AnnealingEngine engine, S state) {
    Require.nonNull("state", state);
    this.engine = engine;
    this.state = state;
  }

  /** Adds a neighbourhood. */
  public void add(double weight, Neighborhood<? super S> neighborhood) {
    allWeights += weight;
    weightsUpTo = Arrays.copyOf(weightsUpTo, neighborhoods.size() + 1);
    weightsUpTo[neighborhoods.size()] = allWeights;
    neighborhoods.add(neighborhood);
  }

  /** Searches. */
  public <B> AnnealingReport<B> search(Function<? super S, ? extends B> copy, Meter meter) {
    Require.that(allWeights > 0, "no neighbourhood: call trying(...) with a weight above 0 first");
    return Loop.<Copying<S, B>, AnnealingReport<B>>of(
            AnnealingLoop.class,
            AnnealingLoop::new,
            new Copying<>(this, copy),
            meter,
            neighborhoods.toArray())
        .run();
  }

  /** Draws the index of a neighbourhood. */
  int pick(SplittableRandom random) {
    double drawn = random.nextDouble() * allWeights;
    int index = 0;
    while (index < weightsUpTo.length - 1 && weightsUpTo[index] <= drawn) {
      index++;
    }
    return index;
  }

  /** The full score of the state as it is now. */
  double score() {
    if (evaluation == null) {
      throw new IllegalArgumentException("no score: call maximizing(...) first");
    }
    double score = evaluation.applyAsDouble(state);
    if (!Double.isFinite(score)) {
      throw new IllegalArgumentException("the score is " + score + " at " + state);
    }
    return score;
  }

  List<String> names() {
    List<String> names = new ArrayList<>();
    for (Neighborhood<? super S> neighborhood : neighborhoods) {
      names.add(Gains.name(names.size(), neighborhood));
    }
    return names;
  }
}
