package dev.yomi.examples.scheduling;

import dev.yomi.bot.Input;
import dev.yomi.bot.TimeLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/**
 * One case, and the rules. One of 26 types of contest is held on each day, and earns that day's
 * satisfaction for its type. Each day, each type then loses its decay times the days since it was
 * last held. Days count from 1 and types from 0; an answer is an array of types by day.
 */
public final class Problem {
  /** The judge's one limit, which includes starting the JVM. */
  static final TimeLimits LIMITS = TimeLimits.oneShot(2000);

  static final int TYPES = 26;
  private static final int MOST_DAYS = 365;
  private static final int MOST_DECAY = 100;
  private static final int MOST_SATISFACTION = 20_000;
  private static final int BASE_SCORE = 1_000_000;

  final int days;
  private final int[] decay = new int[TYPES];
  private final int[] satisfaction;

  /** Reads the days, each type's decay, and a line of satisfactions for each day. */
  public Problem(Input input) {
    days = input.nextInt("the number of days", 1, MOST_DAYS);
    for (int type = 0; type < TYPES; type++) {
      decay[type] = input.nextInt("a decay", 0, MOST_DECAY);
    }
    satisfaction = new int[(days + 1) * TYPES];
    for (int i = TYPES; i < satisfaction.length; i++) {
      satisfaction[i] = input.nextInt("a satisfaction", 0, MOST_SATISFACTION);
    }
  }

  /** A case in the contest's format. As there, every number is uniform over its range. */
  public static List<String> generate(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> lines = new ArrayList<>();
    lines.add(Integer.toString(MOST_DAYS));
    lines.add(line(random, MOST_DECAY));
    for (int day = 1; day <= MOST_DAYS; day++) {
      lines.add(line(random, MOST_SATISFACTION));
    }
    return lines;
  }

  // The numbers are drawn as the C++ benchmark draws them, so that a seed is the same case in both.
  private static String line(SplittableRandom random, int most) {
    StringJoiner line = new StringJoiner(" ");
    for (int type = 0; type < TYPES; type++) {
      line.add(Long.toString(((random.nextLong() >>> 32) * (most + 1)) >>> 32));
    }
    return line.toString();
  }

  /** What holding a type on a day adds, if the nearest other days that hold it are these. */
  int worth(int type, int day, int previous, int next) {
    return satisfaction[day * TYPES + type] + decay[type] * (day - previous) * (next - day);
  }

  /** The score of an answer, by the rule itself. The judge counts a negative one as 0. */
  long score(byte[] types) {
    return scoresByDay(types)[days];
  }

  /** The score at the end of each day, from day 0. */
  long[] scoresByDay(byte[] types) {
    long[] scores = new long[days + 1];
    scores[0] = BASE_SCORE;
    int[] lastHeld = new int[TYPES];
    for (int day = 1; day <= days; day++) {
      scores[day] = scores[day - 1] + satisfaction[day * TYPES + types[day]];
      lastHeld[types[day]] = day;
      for (int type = 0; type < TYPES; type++) {
        scores[day] -= (long) decay[type] * (day - lastHeld[type]);
      }
    }
    return scores;
  }

  /** An answer as the judge takes it: a line for each day, with types counted from 1. */
  String format(byte[] types) {
    StringJoiner lines = new StringJoiner("\n");
    for (int day = 1; day <= days; day++) {
      lines.add(Integer.toString(types[day] + 1));
    }
    return lines.toString();
  }
}
