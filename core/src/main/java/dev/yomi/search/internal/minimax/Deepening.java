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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Deepens a minimax search one ply at a time, and keeps what it learns about the root. */
abstract class Deepening<S, A extends Action> {
  final GameTask<S, A> task;
  final Meter meter;

  /** Whether some position was valued by a deeper search than its line had plies left for. */
  boolean sawBeyondHorizon;

  /** The most that the root's player could get from any gamble seen. */
  double bestGamble = Double.NEGATIVE_INFINITY;

  // The root's best action so far.
  int choice = -1;
  boolean choiceProved;
  private @Nullable Variation variation;
  private double value;

  // The quickest way to a win that several actions may share, and that win's value.
  private int quickest = -1;
  private double valueOfQuickest = Double.NaN;

  Deepening(GameTask<S, A> task, Meter meter) {
    this.task = task;
    this.meter = meter;
  }

  /** Lists the root's actions. */
  abstract ActionList<A> rootActions();

  abstract double rootPayoff();

  /** Searches the root. Returns whether its value rests on finished games alone. */
  abstract boolean searchRoot(int depth);

  final Decision<A> deepen() {
    task.engine.table.clear();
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
      boolean proved = searchRoot(depth + 1);
      if (meter.isStopped()) {
        return decision(actions, meter.statistics(StopReason.BUDGET_SPENT, depth));
      }
      depth++;
      valueAtDepthOne = depth == 1 ? value : valueAtDepthOne;
      if (proved) {
        reason = StopReason.SPACE_EXHAUSTED;
      } else if (task.decisive != null && task.decisive.test(value)) {
        reason = StopReason.GOAL_FOUND;
      } else if (depth == task.engine.depth) {
        reason = StopReason.DEPTH_REACHED;
      }
      if (sawBeyondHorizon
          && value >= bestGamble // so it is no mere mean
          && value > valueAtDepthOne
          && (choiceProved || reason != null)) {
        findQuickestWin(depth);
      }
    }
    meter.stop(reason); // the value stands, even if the search for a quicker win was cut short
    return decision(actions, meter.statistics(reason, depth));
  }

  /**
   * Deepening finds the quickest of equal wins first, unless the table let a slower one show early.
   * So where that may have happened, the quickest is looked for.
   */
  private void findQuickestWin(int depth) {
    if (value != valueOfQuickest && variation != null) {
      var wins = new QuickestWin<>(task, task.root, value, meter);
      List<A> line = variation.toList();
      if (choiceProved || Double.isInfinite(value)) {
        quickest = wins.find(choice, task.engine.depth, Long.MAX_VALUE);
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

  /** The last choice is tried first, so even an unfinished iteration can only improve on it. */
  final void choose(int index, double worth, boolean proved, @Nullable Variation line) {
    value = worth + 0.0;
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
    return Decision.of(
        line, value, List.of(Decision.Candidate.of(line.get(0), value, 0)), statistics);
  }
}
