package dev.yomi.search.proving;

import java.util.List;
import java.util.SplittableRandom;

/** Problems in which one player collects a score. A move's weight is its reward. */
final class Solitaires {
  private Solitaires() {}

  /** Takes or leaves each of 30 items. Taking all that fit is a trap. */
  record Knapsack(int item, int room) implements Position {
    @Override
    public void moves(Moves moves) {
      if (item < 30) {
        SplittableRandom random = Seeds.random(item);
        int size = random.nextInt(5, 40);
        moves.add(new Knapsack(item + 1, room), 0);
        if (size <= room) {
          moves.add(new Knapsack(item + 1, room - size), size + random.nextInt(15));
        }
      }
    }
  }

  /** A shortest route through nine cities, so every reward is negative. */
  record Salesman(int visited, int city) implements Position {
    @Override
    public void moves(Moves moves) {
      for (int to = 0; to < 9; to++) {
        if ((visited & 1 << to) == 0) {
          moves.add(new Salesman(visited | 1 << to, to), -Seeds.random(city, to).nextInt(1, 100));
        }
      }
    }
  }

  /** A road with a reward on every change of lane, where one may move so many lanes at a step. */
  record Road(int stepsLeft, int lanes, int reach, int lane) implements Position {
    @Override
    public void moves(Moves moves) {
      for (int to = 0; to < lanes && stepsLeft > 0; to++) {
        if (Math.abs(to - lane) <= reach) {
          int reward = Seeds.random(stepsLeft, lane, to).nextInt(100);
          moves.add(new Road(stepsLeft - 1, lanes, reach, to), reward);
        }
      }
    }
  }

  /** Tunnels that end at any depth. Digging costs on average, and each end holds a treasure. */
  record Mine(long seed, int level, int tunnel) implements Position {
    @Override
    public void moves(Moves moves) {
      SplittableRandom random = Seeds.random(seed, level, tunnel);
      boolean ends = level == 20 || (level > 2 && random.nextInt(5) == 0);
      for (int branch = 0; branch < 3 && !ends; branch++) {
        moves.add(
            new Mine(seed, level + 1, 10 * branch + random.nextInt(10)), random.nextInt(-20, 8));
      }
    }

    @Override
    public double payoff(int player) {
      return Seeds.random(seed, level, tunnel, 1).nextInt(60);
    }

    @Override
    public boolean isGoal() {
      return level > 5 && tunnel == 17;
    }
  }

  /** A tree with so many moves at each depth. No two lines merge. */
  record Fan(List<Integer> branching, int depth, long line) implements Position {
    @Override
    public void moves(Moves moves) {
      for (int i = 0; depth < branching.size() && i < branching.get(depth); i++) {
        SplittableRandom random = Seeds.random(line, i);
        moves.add(new Fan(branching, depth + 1, random.nextLong()), random.nextInt(100));
      }
    }
  }

  /** A prize lies a few steps away, and waiting costs nothing. */
  record Errand(int stepsLeft) implements Position {
    @Override
    public void moves(Moves moves) {
      if (stepsLeft > 0) {
        moves.add(this, 0);
        moves.add(new Errand(stepsLeft - 1), 0);
      }
    }

    @Override
    public double payoff(int player) {
      return stepsLeft == 0 ? 1 : 0;
    }
  }

  /**
   * Never ends. Pick a fruit for 1, or tend the tree for three turns and harvest 12 on the next.
   */
  record Orchard(int tended) implements Position {
    @Override
    public void moves(Moves moves) {
      moves.add(new Orchard(0), tended == 3 ? 12 : 1);
      if (tended < 3) {
        moves.add(new Orchard(tended + 1), 0);
      }
    }
  }
}
