package dev.yomi.check;

import static com.google.common.base.Preconditions.checkArgument;

import dev.yomi.search.Action;
import dev.yomi.search.Payoff;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Holds alpha-beta's {@code bounding} to how the playouts end, and the game to being solvable. */
final class BoundingProbe<S, A extends Action> implements Probe<S, A> {
  private record Bound(double most, int depth, Position<?> position) {}

  private static final int LARGEST_PAYOFF = 8_000_000;

  private final Payoff<? super S> most;
  private final Payoff<? super S> payoff;
  // By player, the lowest bound of the line so far.
  private final Map<Integer, Bound> lowest = new HashMap<>();
  private boolean metAnEnd;

  BoundingProbe(Payoff<? super S> most, Payoff<? super S> payoff) {
    this.most = most;
    this.payoff = payoff;
  }

  @Override
  public void check(Visit<S, A> visit) {
    Position<A> position = visit.position;
    Rule.UNSOLVABLE.require(
        position.key() != null && (position.player() == 0 || position.player() == 1), position);
    if (visit.depth == 0) {
      lowest.clear();
    }
    for (int player = 0; player < 2; player++) {
      var bound = new Bound(most.of(visit.state, player), visit.depth, position);
      Rule.BAD_SCORE.require(
          !Double.isNaN(bound.most), "the bound of " + player + " is NaN", position);
      lowest.merge(player, bound, (old, now) -> now.most <= old.most ? now : old);
    }
    visit.requireUnchanged("bounding");
    if (position.isOver()) {
      metAnEnd = true;
      checkEnd(new double[] {payoff.of(visit.state, 0), payoff.of(visit.state, 1)}, position);
    }
  }

  private void checkEnd(double[] payoffs, Position<A> end) {
    String both = "payoffs " + Arrays.toString(payoffs);
    for (double value : payoffs) {
      Rule.NOT_WHOLE.require(
          value == Math.rint(value) && Math.abs(value) <= LARGEST_PAYOFF, both, end);
    }
    Rule.NOT_ZERO_SUM.require(payoffs[0] + payoffs[1] == 0, both, end);
    lowest.forEach(
        (player, bound) ->
            Rule.BOUND_TOO_LOW.require(
                payoffs[player] <= bound.most,
                "after "
                    + bound.depth
                    + " actions, player "
                    + player
                    + " could get at most "
                    + bound.most,
                bound.position,
                "but got " + payoffs[player],
                end));
  }

  @Override
  public void requireThatItChecked() {
    checkArgument(
        metAnEnd,
        "no playout reached the end of the game, so bounding was not checked: raise maxLength");
  }
}
