package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.QuickestWin;
import dev.yomi.search.internal.TurnTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the quickest forced win between UCT's simulations. To a mean, a win that is put off is
 * as good as one that is made, so where positions repeat UCT alone may never make it.
 *
 * <p>A look is due whenever the children spent have grown by half. It searches only if most
 * simulations since the last one were won, or if a few random walks have shown that positions
 * repeat.
 */
final class WinSearch<S extends TurnBased<S, A>, A extends Action> extends TurnTree<S, A> {
  private static final int DEEPEST = 200;
  private static final double MOSTLY = 0.7;
  private static final int LEAST_AFTER_A_PROOF = 4096;

  /** After how many children the next look is due. */
  long dueAt = 64;

  private final Turns<S, A> run;
  private final int me;
  private final List<A> rootActions = new ArrayList<>();
  private @Nullable QuickestWin<S, A> quickest;
  private int found = -1;
  private long lastEndedAt;

  // The simulations since the last look, and those with the highest payoff seen.
  private int simulations;
  private int won;

  WinSearch(Turns<S, A> run, List<Integer> rootArms) {
    this.run = run;
    this.me = run.task.root.player();
    for (int arm : rootArms) {
      rootActions.add(run.arms.action(arm));
    }
  }

  /** Counts a simulation that has just ended. */
  void count() {
    simulations++;
    won += run.payoffs.isHighest(run.payoffs.result(me), me) ? 1 : 0;
  }

  /** Goes on where the last look stopped. */
  void look() {
    long simulated = run.meter.children() - lastEndedAt;
    walk(run.task.root, simulated / 16, run.meter);
    boolean mostlyWon = found >= 0 || won >= MOSTLY * simulations;
    if (winner() < 0 && (mostlyWon || repeats)) {
      boolean urgent = won == simulations || (mostlyWon && repeats);
      search(urgent ? simulated : simulated / (repeats ? 4 : 8));
    }
    lastEndedAt = run.meter.children();
    dueAt = lastEndedAt + lastEndedAt / 2;
    simulations = 0;
    won = 0;
  }

  /** Looks for a quicker win than the one that the tree has proved. */
  void shortenProof() {
    search(Math.max(LEAST_AFTER_A_PROOF, run.meter.children()));
    if (repeats && found < 0) {
      search(Long.MAX_VALUE);
    }
  }

  private void search(long children) {
    if (quickest == null || quickest.value != leastWin()) {
      quickest = new QuickestWin<>(this, run.task.root, leastWin(), run.meter);
    }
    found = quickest.find(0, Math.min(DEEPEST, run.engine.depth), children);
    repeats |= quickest.sawRepetition;
  }

  /** The user's word for it, or else the best result so far, or else anything better than that. */
  private double leastWin() {
    if (run.task.proofs != null) {
      return run.task.proofs.win / Payoffs.SCALE;
    }
    double highest = run.payoffs.highest(me) / Payoffs.SCALE;
    return run.payoffs.outcome(me) > 0 ? highest : Math.nextUp(highest);
  }

  /** The quickest win's index in the root's arms; -1 if none is known, or it has been bettered. */
  int winner() {
    return found >= 0 && value() >= leastWin() ? found : -1;
  }

  List<A> line() {
    return Objects.requireNonNull(Objects.requireNonNull(quickest).line).toList();
  }

  /** What that win pays at least. */
  double value() {
    return Objects.requireNonNull(quickest).leastWin;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // an equal state may offer actions that are not equal
  public List<A> actions(S state) {
    if (state == run.task.root) {
      return rootActions;
    }
    run.offered.size = 0;
    state.forEachAction(run.offered);
    if (run.task.filters != null && state.player() != TurnBased.CHANCE) {
      run.task.filters.narrow(run.offered, state, state.player());
    }
    return List.copyOf(run.offered);
  }

  @Override
  public double payoff(S state, int player) {
    return run.evaluate(state, player) / Payoffs.SCALE;
  }
}
