package dev.yomi.templates.oneshot;

import dev.yomi.search.Neighborhood;
import java.util.SplittableRandom;

/**
 * REPLACE with a small random change to your solution, and write a class like this for each further
 * kind. The placeholder reverses a stretch of the trip.
 */
final class Change implements Neighborhood<Solution> {
  private int first;
  private int last;

  /** Picks a change, and returns what it would add to the worth. Nearly all time is spent here. */
  @Override
  public double propose(Solution solution, SplittableRandom random, double threshold) {
    Problem problem = solution.problem;
    int[] order = solution.order;
    first = random.nextInt(1, order.length);
    last = random.nextInt(first, order.length);
    int before = order[first - 1];
    int after = order[(last + 1) % order.length];
    return problem.distance(before, order[first])
        + problem.distance(order[last], after)
        - problem.distance(before, order[last])
        - problem.distance(order[first], after);
  }

  /** Makes the change last proposed. */
  @Override
  public void accept(Solution solution) {
    int[] order = solution.order;
    for (int i = first, j = last; i < j; i++, j--) {
      int town = order[i];
      order[i] = order[j];
      order[j] = town;
    }
  }
}
