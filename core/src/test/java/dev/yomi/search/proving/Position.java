package dev.yomi.search.proving;

/** The rules of a problem, written as a record. {@link Node} presents them to the searches. */
interface Position {
  /** Lists the positions that follow. There are none when the game is over. */
  void moves(Moves moves);

  default int player() {
    return 0;
  }

  /** The result of a finished game, and otherwise an evaluation. */
  default double payoff(int player) {
    return 0;
  }

  default boolean isGoal() {
    return false;
  }

  /** The cost left to a goal, never overestimated. */
  default double estimate() {
    return 0;
  }

  interface Moves {
    /** Adds a move. Its weight is its cost, its reward or its odds, whichever the problem has. */
    void add(Position next, double weight);

    default void add(Position next) {
      add(next, 1);
    }
  }
}
