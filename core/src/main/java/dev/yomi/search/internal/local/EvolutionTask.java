package dev.yomi.search.internal.local;

import dev.yomi.search.Action;
import dev.yomi.search.Meter;
import dev.yomi.search.Mutation;
import dev.yomi.search.OpposedStep;
import dev.yomi.search.Plan;
import dev.yomi.search.Reward;
import dev.yomi.search.internal.Loop;
import dev.yomi.search.internal.Require;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The inputs of one evolution search, which a query fills in. */
public final class EvolutionTask<S, A extends Action> {
  private static final int MAX_STEPS = 1_000_000;

  final int depth;
  final Cooling cooling;
  public final S root;
  public final BiFunction<S, A, S> apply;
  public @Nullable BiFunction<? super S, SplittableRandom, ? extends A> draw;
  public @Nullable Mutation<? super S, A> mutation;
  public List<A> start = List.of();
  public @Nullable ToDoubleFunction<? super S> evaluation;
  public @Nullable Reward<? super S, ? super A> reward;
  public @Nullable Predicate<? super S> isOver;
  public int worlds = 1;
  public @Nullable Function<SplittableRandom, ? extends S> sample;
  public long seed;
  boolean timed;

  public List<?> theirLine = List.of();
  public @Nullable OpposedStep<S, A, Object> opposedStep;

  public EvolutionTask(int depth, Cooling cooling, S root, BiFunction<S, A, S> apply) {
    Require.nonNull("root", root);
    Require.nonNull("apply", apply);
    this.depth = depth;
    this.cooling = cooling;
    this.root = root;
    this.apply = apply;
  }

  @SuppressWarnings("unchecked") // the step is given only the actions of this line
  public <B> void face(List<B> line, OpposedStep<S, A, B> step) {
    theirLine = line;
    opposedStep = (OpposedStep<S, A, Object>) step;
  }

  public Plan<S, A> search(Meter meter, boolean timed) {
    this.timed = timed;
    Require.that(draw != null, "no actions: call drawing(...) first");
    Require.that(
        evaluation != null || reward != null,
        "no score: call maximizing(...) or rewarding(...) first");
    Require.that(
        (long) depth * worlds <= MAX_STEPS, "depth times worlds must be at most " + MAX_STEPS);
    @Nullable Object[] inlined = {apply, draw, mutation, evaluation, reward, isOver, opposedStep};
    return Loop.of(EvolutionLoop.class, EvolutionLoop<S, A>::new, this, meter, inlined).run();
  }
}
