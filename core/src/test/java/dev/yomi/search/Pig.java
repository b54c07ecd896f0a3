package dev.yomi.search;

import java.util.List;
import java.util.function.Consumer;

/** Pig: roll a die and add it to the turn's total, which a 1 loses, or hold and bank the total. */
record Pig(int faces, int goal, int mine, int theirs, int total, int mover, boolean rolling)
    implements TurnBased<Pig, Pig.Step> {
  /** Two choices and six outcomes. */
  enum Step implements Action {
    HOLD,
    ONE,
    TWO,
    THREE,
    FOUR,
    FIVE,
    SIX,
    ROLL
  }

  private static final List<Step> FACES = List.of(Step.values()).subList(1, 7);

  @Override
  public int player() {
    return rolling ? CHANCE : mover;
  }

  @Override
  public void forEachAction(Consumer<? super Step> consumer) {
    if (rolling) {
      FACES.subList(0, faces).forEach(consumer);
    } else if (mine + total < goal) {
      consumer.accept(Step.ROLL);
      if (total > 0) {
        consumer.accept(Step.HOLD);
      }
    }
  }

  @Override
  public Pig apply(Step step) {
    return switch (step) {
      case ROLL -> new Pig(faces, goal, mine, theirs, total, mover, true);
      case HOLD -> new Pig(faces, goal, theirs, mine + total, 0, 1 - mover, false);
      case ONE -> new Pig(faces, goal, theirs, mine, 0, 1 - mover, false);
      default -> new Pig(faces, goal, mine, theirs, total + step.ordinal(), mover, false);
    };
  }

  /** Whoever is to move at the end has reached the goal. */
  double result(int player) {
    return player == mover ? 1 : 0;
  }

  /** The mover's chances of winning under best play, by value iteration. */
  static final class Solution {
    private final int faces;
    private final int goal;
    private final double[][][] chances;

    Solution(int faces, int goal) {
      this.faces = faces;
      this.goal = goal;
      chances = new double[goal][goal][goal];
      for (int sweep = 0; sweep < 100; sweep++) {
        for (int mine = goal - 1; mine >= 0; mine--) {
          for (int theirs = goal - 1; theirs >= 0; theirs--) {
            for (int total = goal - 1 - mine; total >= 0; total--) {
              double hold = total == 0 ? 0 : holding(mine, theirs, total);
              chances[mine][theirs][total] = Math.max(hold, rolling(mine, theirs, total));
            }
          }
        }
      }
    }

    double holding(int mine, int theirs, int total) {
      return 1 - chances[theirs][mine + total][0];
    }

    double rolling(int mine, int theirs, int total) {
      double sum = 1 - chances[theirs][mine][0];
      for (int face = 2; face <= faces; face++) {
        sum += mine + total + face >= goal ? 1 : chances[mine][theirs][total + face];
      }
      return sum / faces;
    }
  }
}
