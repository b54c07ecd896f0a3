package dev.yomi.search.internal.local;

import dev.yomi.search.Meter;
import dev.yomi.search.Neighborhood;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The inputs of one annealing search, which a query fills in. */
public final class AnnealingTask<S> {
  final AnnealingEngine engine;
  final S state;
  final List<Neighborhood<? super S>> neighborhoods = new ArrayList<>();
  public @Nullable ToDoubleFunction<? super S> evaluation;
  public long seed;

  private double[] weights = {};
  private double allWeights;

  record Run<S, B>(AnnealingTask<S> task, Function<? super S, ? extends B> copy) {}

  public AnnealingTask(AnnealingEngine engine, S state) {
    Require.nonNull("state", state);
    this.engine = engine;
    this.state = state;
  }

  public void add(double weight, Neighborhood<? super S> neighborhood) {
    allWeights += weight;
    Require.that(Double.isFinite(allWeights), "the weights add up to more than a double can hold");
    weights = Arrays.copyOf(weights, neighborhoods.size() + 1);
    weights[neighborhoods.size()] = weight;
    neighborhoods.add(neighborhood);
  }

  public <B> AnnealingReport<B> search(Function<? super S, ? extends B> copy, Meter meter) {
    Require.that(allWeights > 0, "no neighbourhood: call trying(...) with a weight above 0 first");
    var run = new Run<S, B>(this, copy);
    return Loop.of(
            AnnealingLoop.class, AnnealingLoop<S, B>::new, run, meter, neighborhoods.toArray())
        .run();
  }

  /** The share of all steps that a neighbourhood is to make. */
  double share(int index) {
    return weights[index] / allWeights;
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
