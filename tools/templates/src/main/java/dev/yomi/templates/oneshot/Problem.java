package dev.yomi.templates.oneshot;

import dev.yomi.bot.Input;
import dev.yomi.bot.TimeLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * REPLACE with your problem's input and score. The placeholder asks for the shortest round trip
 * through some towns, as one town a line.
 */
final class Problem {
  /** The judge's one limit, which includes starting the JVM. */
  static final TimeLimits LIMITS = TimeLimits.oneShot(2000);

  final int towns;
  private final int[] x;
  private final int[] y;

  /** Reads a case as the judge sends it. */
  Problem(Input input) {
    towns = input.nextInt("the number of towns", 2, 100_000);
    x = new int[towns];
    y = new int[towns];
    for (int town = 0; town < towns; town++) {
      x[town] = input.nextInt("a town's x", 0, 10_000);
      y[town] = input.nextInt("a town's y", 0, 10_000);
    }
  }

  /** Makes a case, as the statement says that the judge does. */
  static List<String> generate(long seed) {
    var random = new SplittableRandom(seed);
    int towns = random.nextInt(100, 201);
    List<String> lines = new ArrayList<>(List.of(Integer.toString(towns)));
    for (int town = 0; town < towns; town++) {
      lines.add(random.nextInt(10_001) + " " + random.nextInt(10_001));
    }
    return lines;
  }

  /** Reads an answer as the judge does, and scores it. An invalid one throws InputException. */
  long score(Input answer) {
    int[] order = new int[towns];
    boolean[] seen = new boolean[towns];
    for (int i = 0; i < towns; i++) {
      order[i] = answer.nextInt("a town", 0, towns - 1);
      if (seen[order[i]]) {
        throw answer.error("a town that has not been visited");
      }
      seen[order[i]] = true;
    }
    if (answer.hasNextWord() || answer.hasNextLine()) {
      throw answer.error("no more than " + towns + " towns");
    }
    return 1_000_000_000 / (1 + length(order));
  }

  long length(int[] order) {
    long length = 0;
    for (int i = 0; i < towns; i++) {
      length += distance(order[i], order[(i + 1) % towns]);
    }
    return length;
  }

  int distance(int from, int to) {
    return Math.abs(x[from] - x[to]) + Math.abs(y[from] - y[to]);
  }
}
