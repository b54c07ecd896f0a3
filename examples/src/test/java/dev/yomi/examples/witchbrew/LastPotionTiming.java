package dev.yomi.examples.witchbrew;

import dev.yomi.games.witchbrew.Position;
import dev.yomi.search.Budget;
import dev.yomi.search.Statistics;
import dev.yomi.search.StopReason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Times the last-potion search on 1,000 positions with 14 spells. A measurement, not a test. */
final class LastPotionTiming {
  private static final int POSITIONS = 1000;

  private LastPotionTiming() {}

  public static void main(String[] args) {
    List<Position> positions = new ArrayList<>();
    for (int seed = 1; positions.size() < POSITIONS; seed++) {
      Games.play(seed, 4, "beam:nodes=100000,width=200", "beam:nodes=100000,width=100")
          .positions()
          .stream()
          .filter(position -> position.me().spells().size() == 14)
          .forEach(positions::add);
    }
    NextPotion search = new NextPotion();
    double[] millis = new double[POSITIONS];
    long mostChildren = 0;
    Map<StopReason, Integer> reasons = new EnumMap<>(StopReason.class);
    for (int i = 0; i < POSITIONS; i++) {
      long start = System.nanoTime();
      Statistics statistics = search.search(positions.get(i), Budget.unlimited()).statistics();
      millis[i] = (System.nanoTime() - start) / 1e6;
      mostChildren = Math.max(mostChildren, statistics.children());
      reasons.merge(statistics.stopReason(), 1, Integer::sum);
    }
    Arrays.sort(millis);
    System.out.printf(
        Locale.ROOT,
        "median %.2f ms, worst %.2f ms, most children %d, %s%n",
        millis[POSITIONS / 2],
        millis[POSITIONS - 1],
        mostChildren,
        reasons);
  }
}
