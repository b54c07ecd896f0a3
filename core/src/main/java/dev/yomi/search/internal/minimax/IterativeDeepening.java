package dev.yomi.search.internal.minimax;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.ActionList;
import dev.yomi.search.internal.QuickestWin;
import dev.yomi.search.internal.Variation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Iterative deepening: searches the root to depth 1, 2, 3 and so on, and keeps the best action so
 * far, so that there is a move whenever the budget ends.
 */
abstract class IterativeDeepening<S, A extends Action> {
  final GameTask<S, A> task;
  final Meter meter;

  /** Whether the table supplied a value from a deeper search than was asked for. */
  boolean sawBeyondHorizon;

  /** The root player's best outcome at any chance node whose outcomes differ. */
  double bestChanceOutcome = Double.NEGATIVE_INFINITY;

  // Extra return values: whether a value depends on finished games alone, and its best line.
  boolean proved;
  @Nullable Variation line;

  /** The index of the root's action that the next depth starts with, or -1. */
  int firstTried = -1;

  // The index of the root's best action so far, and whether its value is exact.
  int choice = -1;
  boolean choiceProved;
  private @Nullable Variation variation;
  private double value;

  // The index of the action that wins soonest, and the value for which that was searched.
  private int quickest = -1;
  private double valueOfQuickest = Double.NaN;

  IterativeDeepening(GameTask<S, A> task, Meter meter) {
    this.task = task;
    this.meter = meter;
  }

  abstract ActionList<A> rootActions();

  abstract double rootPayoff();

  /** Searches the root. Returns whether its value is exact: it depends on finished games alone. */
  abstract boolean searchRoot(int depth);

  /** The value of an action of the root, which is exact if it is above alpha. */
  abstract double searchAction(A action, int depth, double alpha, boolean fullWindow);

  /** The index of the root's best action in the table, or -1. */
  abstract int storedChoice();

  final Decision<A> deepen() {
    int stored = task.continues ? storedChoice() : -1;
    ActionList<A> actions = rootActions();
    if (actions.size == 0) {
      meter.countExpansion();
      return Decision.of(
          List.<A>of(), rootPayoff(), List.of(), meter.statistics(StopReason.SPACE_EXHAUSTED, 0));
    }
    int depth = 0;
    double valueAtDepthOne = 0;
    StopReason reason = null;
    while (reason == null) {
      boolean isExact =
          task.multiPv == null
              ? searchRoot(depth + 1)
              : task.multiPv.searchRoot(this, actions, depth + 1);
      if (meter.isStopped()) {
        return decision(actions, meter.statistics(StopReason.BUDGET_SPENT, depth));
      }
      depth++;
      valueAtDepthOne = depth == 1 ? value : valueAtDepthOne;
      if (isExact) {
        reason = StopReason.SPACE_EXHAUSTED;
      } else if (task.decisive != null && task.decisive.test(value)) {
        reason = StopReason.GOAL_FOUND;
      } else if (depth == task.depth) {
        reason = StopReason.DEPTH_REACHED;
      }
      if (sawBeyondHorizon
          && value >= bestChanceOutcome // so the value is certain, not an average over chance
          && value > valueAtDepthOne
          && (choiceProved || reason != null)) {
        findQuickestWin(depth);
      }
      firstTried = choice;
      // The table has the exact value of its own choice, but that must not displace a win at once.
      if (task.continues
          && depth == 1
          && stored >= 0
          && stored < actions.size
          && Double.isFinite(value)
          && !mayEnd(task.root, List.of(actions.get(choice)))) {
        firstTried = stored;
      }
      if (task.reporter != null && reason == null) {
        task.reporter.report(decision(actions, meter.statisticsSoFar(depth)));
      }
    }
    meter.stop(reason); // the value stands, even if the search for a quicker win was cut short
    return decision(actions, meter.statistics(reason, depth));
  }

  /**
   * Deepening normally meets the quickest of equal wins first. A deep table entry can reveal a
   * slower one earlier, so in that case the quickest is searched for separately.
   */
  private void findQuickestWin(int depth) {
    if (value != valueOfQuickest && variation != null) {
      var wins = new QuickestWin<>(task, task.root, value, meter);
      List<A> line = variation.toList();
      if (choiceProved || Double.isInfinite(value)) {
        quickest = wins.find(choice, task.depth, Long.MAX_VALUE);
      } else if (mayEnd(task.root, line)) {
        quickest = wins.find(choice, Math.max(depth, line.size()) + 2, Long.MAX_VALUE);
      } else {
        quickest = -1;
      }
      valueOfQuickest = value;
    }
  }

  /** Whether a line ends the game, or ends where chance moves and the game may end. */
  private boolean mayEnd(S state, List<A> line) {
    if (line.isEmpty()) {
      return task.actions(state).isEmpty() || task.player(state) == TurnBased.CHANCE;
    }
    return meter.spend()
        && task.afterPlaying(
            state, line.get(0), child -> mayEnd(child, line.subList(1, line.size())));
  }

  /**
   * Records the root's best action. The last one is tried first, so a partial iteration is safe.
   */
  final void choose(int index, double newValue, boolean proved, @Nullable Variation line) {
    value = newValue + 0.0;
    choice = index;
    choiceProved = proved;
    variation = line;
  }

  private Decision<A> decision(ActionList<A> actions, Statistics statistics) {
    if (choice < 0) {
      return Decision.of(List.of(actions.get(0)), rootPayoff(), List.of(), statistics);
    }
    int best = quickest >= 0 && value == valueOfQuickest ? quickest : choice;
    List<A> line =
        best == choice && variation != null ? variation.toList() : List.of(actions.get(best));
    List<Decision.Candidate<A>> candidates = new ArrayList<>();
    candidates.add(Decision.Candidate.of(line.get(0), value, 0));
    if (task.multiPv != null) {
      task.multiPv.addOthers(best, actions, candidates);
    }
    return Decision.of(line, value, candidates, statistics);
  }
}
