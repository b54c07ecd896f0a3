package dev.yomi.search;

import org.jspecify.annotations.Nullable;

/** What every search in progress keeps: its budget, its counts and why it stopped. */
abstract class Walk {
  Budget budget = Budget.unlimited();
  @Nullable StopReason stopped;
  long children;
  long expanded;

  /** Draws one child from the budget, or notes why the search must stop. */
  final boolean spend() {
    if (budget.spend()) {
      children++;
      return true;
    }
    stopped = budget.stopReason();
    return false;
  }

  /** Whether the search may do a step that makes no child. */
  final boolean proceed() {
    if (stopped == null && !budget.inTime()) {
      stopped = budget.stopReason();
    }
    return stopped == null;
  }

  final Statistics statistics(StopReason unlessStopped, int depth) {
    return new Statistics(stopped == null ? unlessStopped : stopped, children, expanded, depth);
  }
}
