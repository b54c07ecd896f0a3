package dev.yomi.templates.oneshot;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;

/** REPLACE with an answer to your problem, in a form that is quick to change in place. */
final class Solution {
  final Problem problem;
  final int[] order;

  /** Any valid answer, from which the search starts. */
  Solution(Problem problem) {
    this.problem = problem;
    order = IntStream.range(0, problem.towns).toArray();
  }

  /** A copy, which the search takes of the best solution so far. */
  Solution(Solution other) {
    problem = other.problem;
    order = other.order.clone();
  }

  /** What the search raises, worked out from scratch. It need not be the judge's score. */
  double worth() {
    return -problem.length(order);
  }

  /** The answer as the judge takes it. */
  @Override
  public String toString() {
    return IntStream.of(order).mapToObj(Integer::toString).collect(joining("\n"));
  }
}
