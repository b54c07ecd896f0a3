package dev.yomi.search;

/** Takes a state's children without their being built. See {@link LineQuery#expanding}. */
public interface Children<A> {
  /** Offers an action, with the evaluation and the {@linkplain Keyed key} of the child it makes. */
  void offer(A action, double evaluation, long key);

  /** The same with the step's reward, for a search whose lines collect rewards. */
  void offer(A action, double reward, double evaluation, long key);

  /**
   * The same with the child's group, and whether it is a goal, so that it is not built to find
   * those out. Use it for every child or for none. What the query lacks may be 0 or false.
   */
  void offer(A action, double reward, double evaluation, long key, long group, boolean isGoal);

  /**
   * A child whose evaluation plus reward is below this cannot survive, and may be {@linkplain #skip
   * skipped}. It is minus infinity while any child may matter: until the beam is full, in chokudai
   * search, and with a goal or a filter.
   */
  double cutoff();

  /** Counts children that are not offered because they are below the {@link #cutoff}. */
  void skip(int children);

  /** The depth of these steps, as a {@link Reward} is told it: 0 for the root's actions. */
  int depth();
}
