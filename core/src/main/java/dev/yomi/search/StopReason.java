package dev.yomi.search;

/** Why a search ended. Later versions may add reasons, so give a switch a default branch. */
public enum StopReason {
  /** A goal was reached. */
  GOAL_FOUND,
  /** No line that the search kept could be extended. */
  SPACE_EXHAUSTED,
  /** The search went as deep as it was asked to. */
  DEPTH_REACHED,
  /** The time or the children of the budget ran out. */
  BUDGET_SPENT,
  /** The search reached its limit on stored states. */
  MEMORY_LIMIT,
  /** The thread was interrupted. Its interrupt flag stays set. */
  INTERRUPTED,
  /** The budget was {@linkplain Budget#cancel cancelled}. */
  CANCELLED,
  /** The search goes on: this is a {@linkplain TurnBasedSearch.Query#reporting report}. */
  NOT_STOPPED
}
