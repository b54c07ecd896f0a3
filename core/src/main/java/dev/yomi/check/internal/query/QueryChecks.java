package dev.yomi.check.internal.query;

import static com.google.common.base.Preconditions.checkArgument;

import dev.yomi.check.internal.state.GameKind;
import dev.yomi.check.internal.state.ImmutableWalker;
import dev.yomi.check.internal.state.JointKind;
import dev.yomi.check.internal.state.Playouts;
import dev.yomi.check.internal.state.Probe;
import dev.yomi.check.internal.state.ReversibleWalker;
import dev.yomi.check.internal.state.Settings;
import dev.yomi.check.internal.state.TurnKind;
import dev.yomi.check.internal.state.Walker;
import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import dev.yomi.search.internal.beam.LineTask;
import dev.yomi.search.internal.local.EvolutionTask;
import dev.yomi.search.internal.mcts.MonteCarloTask;
import dev.yomi.search.internal.minimax.GameTask;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the walker and the probes that suit each kind of query, and runs the playouts. */
@SuppressWarnings("unchecked") // a task has the type arguments of its query
public record QueryChecks(Settings settings) {
  public <S, A extends Action> void verifyBeam(Object queryTask, boolean isInPlace) {
    var task = (LineTask<S, A>) queryTask;
    Walker<S, A> walker =
        isInPlace
            ? new ReversibleWalker<>(task.root, null)
            : new ImmutableWalker<>(new TurnKind<S, A>(), task.root, task.expander == null);
    walker.kind().filter = task.filter;
    var scoring = new ExpandingProbe<>(task);
    List<Probe<S, A>> probes = new ArrayList<>(List.of(new SinglePlayerProbe<>(task), scoring));
    if (task.recycler != null && task.spares != null) {
      probes.add(
          new RecyclingProbe<>(walker.kind(), task.spares, task.recycler, scoring::scoresOf));
    }
    new Playouts<>(settings, walker, probes).verify();
  }

  public <S, A extends Action> void verifyMonteCarlo(Object queryTask) {
    var task = (MonteCarloTask<S, A>) queryTask;
    GameKind<S, A> kind = task.sides.length == 0 ? new TurnKind<>() : new JointKind<>(task.root);
    List<Probe<S, A>> probes = new ArrayList<>();
    if (task.payoff != null) {
      probes.add(new PayoffProbe<>(task.payoff, true));
    }
    if (task.finish != null) {
      probes.add(
          new FinishingProbe<>(task.finish, requirePayoff(task.payoff, "finishing"), settings));
    } else if (task.draw != null || task.playout != null) {
      probes.add(new DrawingProbe<>(task, Boolean.TRUE.equals(settings.uniform())));
    }
    var walker = new ImmutableWalker<>(kind, task.root, task.kept != null).sampling(task.worlds);
    new Playouts<>(settings, walker, probes).verify();
  }

  public <S, A extends Action> void verifyAlphaBeta(Object queryTask) {
    var task = (GameTask<S, A>) queryTask;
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
      probes.add(new BoundingProbe<>(task.bound, requirePayoff(task.payoff, "bounding")));
    }
    new Playouts<>(settings, walker, probes).verify();
  }

  public <S, A extends Action> void verifyEvolution(Object queryTask) {
    var task = (EvolutionTask<S, A>) queryTask;
    var walker =
        new ImmutableWalker<>(new EvolutionKind<>(task), task.root, false).sampling(task.sample);
    new Playouts<>(settings, walker, List.of(new EvolutionProbe<>(task))).verify();
  }

  private static <S> Payoff<S> requirePayoff(@Nullable Payoff<S> payoff, String function) {
    checkArgument(
        payoff != null, "%s is checked by the payoffs: call maximizing(...) first", function);
    return payoff;
  }
}
