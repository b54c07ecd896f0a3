package dev.yomi.check.internal.query;

import dev.yomi.check.internal.Rule;
import dev.yomi.check.internal.state.GameKind;
import dev.yomi.check.internal.state.Move;
import dev.yomi.check.internal.state.Probe;
import dev.yomi.check.internal.state.Settings;
import dev.yomi.check.internal.state.Visit;
import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;

/**
 * Checks that a Monte Carlo query's {@code finishing} is repeatable, and that its payoffs have the
 * same distribution as those of plain random playouts.
 */
final class FinishingProbe<S, A extends Action> implements Probe<S, A> {
  // A small sample in each position finds gross faults in rare positions. A large one at the root
  // finds slight faults anywhere.
  private static final int FIRST_SAMPLE = 8;
  private static final int ROOT_SAMPLE_PER_PLAYOUT = 50;
  // In a game of long playouts only some positions are sampled, to keep to this mean.
  private static final int STEPS_PER_POSITION = 500;
  private static final int MAX_PLAYOUT_LENGTH = 100_000;

  private final BiFunction<? super S, SplittableRandom, ? extends S> finish;
  private final Payoff<? super S> payoff;
  private final Settings settings;
  private boolean sampledRoot;
  private long stepsLeft;

  FinishingProbe(
      BiFunction<? super S, SplittableRandom, ? extends S> finish,
      Payoff<? super S> payoff,
      Settings settings) {
    this.finish = finish;
    this.payoff = payoff;
    this.settings = settings;
  }

  @Override
  public void check(Visit<S, A> visit) {
    List<Integer> sides = List.copyOf(visit.walker.kind().sides);
    visit.<double[]>callTwice(
        "finishing", random -> finished(visit, sides, random), Arrays::toString);
    if (Boolean.FALSE.equals(settings.uniform())) {
      return;
    }
    if (!sampledRoot) {
      sampledRoot = true;
      compare(visit, FIRST_SAMPLE); // meets the players who have not moved yet
      compare(
          visit, (int) Math.min(1_000_000, (long) ROOT_SAMPLE_PER_PLAYOUT * settings.playouts()));
      stepsLeft = 0;
    }
    stepsLeft += STEPS_PER_POSITION;
    if (stepsLeft > 0 || visit.position.isOver()) {
      compare(visit, FIRST_SAMPLE);
    }
  }

  private void compare(Visit<S, A> visit, int firstSize) {
    var random = new SplittableRandom(visit.seed);
    Evidence skew = Evidence.gather(firstSize, size -> sample(visit, size, random));
    visit.requireUnchanged("finishing, or a step of a plain playout");
    Rule.SKEWED_PAYOFFS.require(
        !skew.isSignificant(),
        skew.finding(),
        visit.position,
        "(if that is on purpose, call uniform(false))");
  }

  private Evidence sample(Visit<S, A> visit, int size, SplittableRandom random) {
    List<Integer> sides = List.copyOf(visit.walker.kind().sides);
    double[][] fast = new double[sides.size()][size];
    double[][] plain = new double[sides.size()][size];
    for (int game = 0; game < size; game++) {
      double[] fastPayoffs = finished(visit, sides, random);
      double[] plainPayoffs = payoffs(playedOut(visit, random), sides);
      for (int side = 0; side < sides.size(); side++) {
        fast[side][game] = fastPayoffs[side];
        plain[side][game] = plainPayoffs[side];
      }
    }
    Evidence strongest = Evidence.NONE;
    for (int side = 0; side < sides.size(); side++) {
      Evidence own =
          Evidence.againstSameDistribution(fast[side], plain[side]).correctedFor(sides.size());
      if (own.strength() > strongest.strength()) {
        strongest =
            new Evidence(
                own.strength(), "the payoff of " + sides.get(side) + " was " + own.finding());
      }
    }
    return strongest;
  }

  private double[] finished(Visit<S, A> visit, List<Integer> sides, SplittableRandom random) {
    S end = finish.apply(visit.state, random);
    Rule.RETURNS_NULL.require(end != null, "finishing", visit.position);
    return payoffs(end, sides);
  }

  private S playedOut(Visit<S, A> visit, SplittableRandom random) {
    GameKind<S, A> kind = visit.walker.kind();
    S state = visit.state;
    for (int turn = 0; ; turn++, stepsLeft--) {
      state = kind.afterChance(state, random);
      List<List<A>> actions = kind.actions(state);
      if (kind.isOver(state, actions)) {
        return state;
      }
      Rule.ENDLESS_PLAYOUT.require(
          turn < MAX_PLAYOUT_LENGTH, visit.position, "(to check the rest, call uniform(false))");
      var move = new Move<A>(kind.choose(state, actions, random), random.nextLong());
      state = kind.apply(state, move, turn);
    }
  }

  private double[] payoffs(S end, List<Integer> sides) {
    return sides.stream().mapToDouble(side -> PayoffProbe.finite(payoff, end, side)).toArray();
  }
}
