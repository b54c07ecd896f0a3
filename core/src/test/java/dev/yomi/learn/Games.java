package dev.yomi.learn;

import dev.yomi.search.Action;
import dev.yomi.search.State;
import dev.yomi.search.TurnBased;
import java.util.function.Consumer;

/** Small games whose right values are known. */
final class Games {
  private Games() {}

  record Pick(int number) implements Action {}

  /** Take 1 to 3; whoever takes the last wins. The mover loses at a multiple of four. */
  record Nim(int left, int player) implements TurnBased<Nim, Pick> {
    static final int MOST = 30;
    static final Features<Nim> FEATURES = Features.of(MOST + 1, (nim, on) -> on.accept(nim.left));
    private static final Pick[] TAKES = {new Pick(1), new Pick(2), new Pick(3)};

    static SelfPlay selfPlay() {
      return SelfPlay.toWin(FEATURES, random -> new Nim(MOST, 0), Nim::result).withUnits(16);
    }

    @Override
    public void forEachAction(Consumer<? super Pick> consumer) {
      for (int take = 0; take < Math.min(3, left); take++) {
        consumer.accept(TAKES[take]);
      }
    }

    @Override
    public Nim apply(Pick take) {
      return new Nim(left - take.number(), 1 - player);
    }

    double result(int asked) {
      return asked == player ? 20 : 70;
    }
  }

  /** Each turn, take 100, or invest, which adds 60 to every later taking. */
  record Farm(int turnsLeft, int invested) implements State<Farm, Pick> {
    static final int TURNS = 14;
    static final Features<Farm> FEATURES =
        Features.of(
            2 * TURNS + 2,
            (farm, on) -> {
              on.accept(farm.turnsLeft);
              on.accept(TURNS + 1 + farm.invested);
            });

    @Override
    public void forEachAction(Consumer<? super Pick> consumer) {
      for (int choice = 0; choice < 2 && turnsLeft > 0; choice++) {
        consumer.accept(new Pick(choice));
      }
    }

    @Override
    public Farm apply(Pick pick) {
      return new Farm(turnsLeft - 1, invested + pick.number());
    }

    static double reward(Farm from, Pick pick, Farm to, int depth) {
      return pick.number() == 0 ? 100 + 60 * from.invested : 0;
    }
  }

  /** Two partners take turns to keep 1, or to roll for 8 at odds of one to three. */
  record Dice(int turnsLeft, boolean rolling) implements TurnBased<Dice, Pick> {
    static final Features<Dice> FEATURES =
        Features.of(26, (dice, on) -> on.accept(2 * dice.turnsLeft + (dice.rolling ? 1 : 0)));

    @Override
    public int player() {
      return rolling ? CHANCE : turnsLeft % 2;
    }

    @Override
    public void forEachAction(Consumer<? super Pick> consumer) {
      if (turnsLeft > 0) {
        consumer.accept(new Pick(0));
        consumer.accept(new Pick(rolling ? 8 : 1));
      }
    }

    @Override
    public double chanceWeight(Pick outcome) {
      return outcome.number() == 8 ? 1 : 3;
    }

    @Override
    public Dice apply(Pick pick) {
      boolean rolls = !rolling && pick.number() == 0;
      return new Dice(rolls ? turnsLeft : turnsLeft - 1, rolls);
    }
  }
}
