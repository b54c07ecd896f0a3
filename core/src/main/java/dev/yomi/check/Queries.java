package dev.yomi.check;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.internal.beam.LineTask;
import dev.yomi.search.internal.local.EvolutionTask;
import dev.yomi.search.internal.mcts.MonteCarloTask;
import dev.yomi.search.internal.minimax.GameTask;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what a search's query was given, and checks that. */
final class Queries {
  private final Settings settings;

  Queries(Settings settings) {
    this.settings = settings;
  }

  <S, A extends Action> void verifyBeam(Object query, boolean isInPlace) {
    LineTask<S, A> task = taskOf(query, LineTask.class);
    Walker<S, A> walker =
        isInPlace
            ? new ReversibleWalker<>(task.root, null)
            : new ImmutableWalker<>(new TurnKind<S, A>(), task.root, task.expander == null);
    walker.kind().filter = task.filter;
    List<Probe<S, A>> probes = List.of(new SinglePlayerProbe<>(task), new ExpandingProbe<>(task));
    new Playouts<>(settings, walker, probes).verify();
  }

  <S, A extends Action> void verifyMonteCarlo(Object query) {
    MonteCarloTask<S, A> task = taskOf(query, MonteCarloTask.class);
    Kind<S, A> kind = task.sides.length == 0 ? new TurnKind<>() : new JointKind<>(task.root);
    List<Probe<S, A>> probes = new ArrayList<>();
    if (task.payoff != null) {
      probes.add(new PayoffProbe<>(task.payoff, true));
    }
    if (task.finish != null) {
      probes.add(new FinishingProbe<>(task.finish, needed(task.payoff, "finishing"), settings));
    } else if (task.draw != null || task.playout != null) {
      probes.add(new DrawingProbe<>(task, Boolean.TRUE.equals(settings.uniform())));
    }
    var walker = new ImmutableWalker<>(kind, task.root, task.kept != null).sampling(task.worlds);
    new Playouts<>(settings, walker, probes).verify();
  }

  <S, A extends Action> void verifyAlphaBeta(Object query) {
    GameTask<S, A> task = taskOf(query, GameTask.class);
    Walker<S, A> walker =
        task.mover == null
            ? new ImmutableWalker<>(new TurnKind<S, A>(), task.root, true)
            : new ReversibleWalker<>(task.root, task.mover);
    walker.kind().filter = task.filter;
    List<Probe<S, A>> probes = new ArrayList<>();
    if (task.payoff != null) {
      probes.add(new PayoffProbe<>(task.payoff, false));
    }
    if (task.bound != null) {
      probes.add(new BoundingProbe<>(task.bound, needed(task.payoff, "bounding")));
    }
    new Playouts<>(settings, walker, probes).verify();
  }

  <S, A extends Action> void verifyEvolution(Object query) {
    EvolutionTask<S, A> task = taskOf(query, EvolutionTask.class);
    var walker =
        new ImmutableWalker<>(new EvolutionKind<>(task), task.root, false).sampling(task.sample);
    new Playouts<>(settings, walker, List.of(new EvolutionProbe<>(task))).verify();
  }

  private static <S> Payoff<S> needed(@Nullable Payoff<S> payoff, String function) {
    checkArgument(
        payoff != null, "%s is checked by the payoffs: call maximizing(...) first", function);
    return payoff;
  }

  /** A query's task is no part of its API, so it is read from a field of its topmost class. */
  @SuppressWarnings("unchecked") // a task has the type arguments of its query
  private static <T> T taskOf(Object query, Class<? super T> type) {
    try {
      Class<?> owner = requireNonNull(query, "query").getClass();
      while (owner.getSuperclass() != Object.class) {
        owner = owner.getSuperclass();
      }
      Field task = owner.getDeclaredField("task");
      task.setAccessible(true);
      return (T) type.cast(task.get(query));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot read the task of " + query.getClass(), e);
    }
  }
}
