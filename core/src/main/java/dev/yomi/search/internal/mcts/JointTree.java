package dev.yomi.search.internal.mcts;

/** How the bandits of a search of simultaneous moves follow one another. */
interface JointTree {
  /** Forgets the last search. */
  void clear();

  /** Whether the path to a bandit holds every player's actions. */
  boolean isShared();

  /**
   * Moves each player's bandit on by one turn, to NONE where the tree ends.
   *
   * @param pulled each player's arm, or NONE for one who did not choose in the tree
   * @param grow whether bandits may be added
   * @return whether any player still has a bandit
   */
  boolean advance(int[] bandits, int[] pulled, boolean grow);
}
