package dev.yomi.search.proving;

import dev.yomi.search.Action;
import dev.yomi.search.Joint;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** A game of several rounds, in each of which all players pick a number at once and score. */
record Rounds(Rules rules, double unit, int left, int[] last, double[] scores)
    implements Joint<Rounds, Rounds.Pick> {
  record Pick(int number) implements Action {}

  /** The rules of a round. In each, one pick is known to be right for a player. */
  enum Rules {
    /** Zero-sum. Row 1 and column 2 are the saddle point, though row 0 has the best mean. */
    SADDLE_POINT(3, 1, 2) {
      @Override
      double gain(int player, int[] picks, int[] last, RandomGenerator chance) {
        int[][] table = {{9, 9, -4}, {3, 4, 1}, {-6, 5, -3}};
        return table[picks[0]][picks[1]] * (player == 0 ? 1 : -1);
      }
    },
    /** Three players. A gift costs 4 and pays everybody a die's roll of 0 to 2, so give nothing. */
    PUBLIC_GOODS(3, 0, 0, 0) {
      @Override
      double gain(int player, int[] picks, int[] last, RandomGenerator chance) {
        return (picks[0] + picks[1] + picks[2]) * chance.nextInt(3) - 4 * picks[player];
      }
    },
    /** Two partners. Pick 0 pays 1 at once, and pick 1 pays 5 a round later. */
    INVESTMENT(2, 1, 1) {
      @Override
      double gain(int player, int[] picks, int[] last, RandomGenerator chance) {
        return 2 - picks[0] - picks[1] + 5 * (last[0] + last[1]);
      }
    };

    private final int choices;
    private final int[] right;

    Rules(int choices, int... right) {
      this.choices = choices;
      this.right = right;
    }

    abstract double gain(int player, int[] picks, int[] last, RandomGenerator chance);
  }

  static Rounds start(Rules rules, int rounds, double unit) {
    int players = rules.right.length;
    return new Rounds(rules, unit, rounds, new int[players], new double[players]);
  }

  /** An investment in the last round is never repaid. */
  Pick rightPick(int player) {
    return new Pick(rules == Rules.INVESTMENT && left == 1 ? 0 : rules.right[player]);
  }

  double score(int player) {
    return scores[player] * unit;
  }

  @Override
  public int players() {
    return scores.length;
  }

  @Override
  public void forEachAction(int player, Consumer<? super Pick> consumer) {
    for (int number = 0; number < rules.choices && left > 0; number++) {
      consumer.accept(new Pick(number));
    }
  }

  @Override
  public Rounds apply(List<Pick> actions, RandomGenerator chance) {
    int[] picks = new int[players()];
    for (int player = 0; player < picks.length; player++) {
      picks[player] = actions.get(player).number;
    }
    double[] after = scores.clone();
    for (int player = 0; player < picks.length; player++) {
      after[player] += rules.gain(player, picks, last, chance);
    }
    return new Rounds(rules, unit, left - 1, picks, after);
  }
}
