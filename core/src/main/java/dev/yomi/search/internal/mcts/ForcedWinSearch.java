package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.ImmutableGameTree;
import dev.yomi.search.internal.QuickestWin;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@link QuickestWin} between UCT's simulations. A delayed win has the same mean as an
 * immediate one, so where positions repeat, UCT alone may delay it for ever.
 *
 * <p>It gets a time slice whenever the children spent have grown by half. It searches only if most
 * simulations since the last slice were won, or if random walks have shown that positions repeat.
 */
final class ForcedWinSearch<S extends TurnBased<S, A>, A extends Action>
    extends ImmutableGameTree<S, A> {
  private static final int MAX_PLIES = 200;
  private static final double MOSTLY_WON_SHARE = 0.7;
  private static final int MIN_CHILDREN_AFTER_PROOF = 4096;

  /** The meter's count of children at which the next slice is due. */
  long nextSliceAt = 64;

  private final TurnBasedSimulations<S, A> run;
  private final int rootPlayer;
  private final List<A> rootActions = new ArrayList<>();
  private @Nullable QuickestWin<S, A> quickest;
  private int winningIndex = -1;
  private long lastEndedAt;

  // The simulations since the last slice, and those of them with the highest payoff seen.
  private int simulations;
  private int won;

  ForcedWinSearch(TurnBasedSimulations<S, A> run, List<Integer> rootArms) {
    this.run = run;
    this.rootPlayer = run.task.root.player();
    for (int arm : rootArms) {
      rootActions.add(run.arms.action(arm));
    }
  }

  void countSimulation() {
    simulations++;
    won += run.payoffs.isHighest(run.payoffs.result(rootPlayer), rootPlayer) ? 1 : 0;
  }

  /** Continues the search, for a share of the children that UCT has spent since the last slice. */
  void runSlice() {
    long simulated = run.meter.children() - lastEndedAt;
    sampleForRepetition(run.task.root, simulated / 16, run.meter);
    boolean mostlyWon = winningIndex >= 0 || won >= MOSTLY_WON_SHARE * simulations;
    if (winningAction() < 0 && (mostlyWon || repeats)) {
      boolean urgent = won == simulations || (mostlyWon && repeats);
      search(urgent ? simulated : simulated / (repeats ? 4 : 8));
    }
    lastEndedAt = run.meter.children();
    nextSliceAt = lastEndedAt + lastEndedAt / 2;
    simulations = 0;
    won = 0;
  }

  /** Looks for a quicker win than the one that the tree has proved. */
  void shortenProof() {
    search(Math.max(MIN_CHILDREN_AFTER_PROOF, run.meter.children()));
    if (repeats && winningIndex < 0) {
      search(Long.MAX_VALUE);
    }
  }

  private void search(long children) {
    if (quickest == null || quickest.value != leastWin()) {
      quickest = new QuickestWin<>(this, run.task.root, leastWin(), run.meter);
    }
    winningIndex = quickest.find(0, Math.min(MAX_PLIES, run.engine.depth), children);
    repeats |= quickest.sawRepetition;
  }

  /**
   * The least payoff that is a win: the user's, or else the highest seen if that is a win, or else
   * anything above it.
   */
  private double leastWin() {
    if (run.task.proofs != null) {
      return run.task.proofs.winThreshold / PayoffRanges.SCALE;
    }
    double highest = run.payoffs.highest(rootPlayer) / PayoffRanges.SCALE;
    return run.payoffs.winOrLoss(rootPlayer) > 0 ? highest : Math.nextUp(highest);
  }

  /** The winning action's index at the root; -1 if there is none, or a higher payoff was seen. */
  int winningAction() {
    return winningIndex >= 0 && value() >= leastWin() ? winningIndex : -1;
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
      run.task.filters.removeRejected(run.offered, state, state.player());
    }
    return run.offered.copy();
  }

  @Override
  public double payoff(S state, int player) {
    return run.evaluate(state, player) / PayoffRanges.SCALE;
  }
}
