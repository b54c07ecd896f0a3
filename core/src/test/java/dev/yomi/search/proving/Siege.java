package dev.yomi.search.proving;

import dev.yomi.search.Joint;
import dev.yomi.search.proving.Rounds.Pick;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * A simultaneous game that can go on for ever. Player 0 wins by breaking a wall, and each turn
 * repairs it by one, waits, or takes one off it. Player 1 moves too, but can do nothing about it.
 */
record Siege(int wall) implements Joint<Siege, Pick> {
  double score(int player) {
    return wall > 0 ? 0 : player == 0 ? 1 : -1;
  }

  @Override
  public int players() {
    return 2;
  }

  @Override
  public void forEachAction(int player, Consumer<? super Pick> consumer) {
    for (int number = 1; number >= -1 && wall > 0; number--) {
      consumer.accept(new Pick(number));
    }
  }

  @Override
  public Siege apply(List<Pick> picks, RandomGenerator chance) {
    return new Siege(Math.min(4, wall + picks.get(0).number()));
  }
}
