package dev.yomi.arena.internal.referee.cases;

/**
 * How long a bot ran on a case.
 *
 * @param processorNanos of a program and all that it started; 0 for a bot in this JVM
 */
record RunTime(long wallNanos, long processorNanos) {
  static final RunTime NONE = new RunTime(0, 0);

  /** What AtCoder charges: the greater of the two. */
  long chargedNanos() {
    return Math.max(wallNanos, processorNanos);
  }
}
