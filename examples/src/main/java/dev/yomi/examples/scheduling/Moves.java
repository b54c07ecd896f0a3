package dev.yomi.examples.scheduling;

import dev.yomi.search.Neighborhood;
import java.util.SplittableRandom;

/**
 * The neighbourhoods of a schedule. Each cuts its days and types out of one random number, since a
 * call of {@code nextInt} for each would cost as much as the rest of the step.
 */
final class Moves {
  private Moves() {}

  /** A day from 1 to {@code last}, from the upper half of a random number. */
  private static int day(long bits, int last) {
    return 1 + (int) (((bits >>> 32) * last) >>> 32);
  }

  /** Holds another type on one day. */
  static final class Change implements Neighborhood<Schedule> {
    private int day;
    private int type;

    @Override
    public double propose(Schedule schedule, SplittableRandom random, double threshold) {
      long bits = random.nextLong();
      day = day(bits, schedule.problem.days);
      type = (((int) bits & 0xFFFF) * Problem.TYPES) >> 16;
      int old = schedule.type(day);
      return type == old ? REFUSED : schedule.worth(type, day) - schedule.worth(old, day);
    }

    @Override
    public void accept(Schedule schedule) {
      schedule.set(day, type);
    }
  }

  /** Exchanges the types of two days at most 16 apart. */
  static final class Swap implements Neighborhood<Schedule> {
    private int first;
    private int second;

    @Override
    public double propose(Schedule schedule, SplittableRandom random, double threshold) {
      long bits = random.nextLong();
      int gap = 1 + ((int) bits & 15);
      if (gap >= schedule.problem.days) {
        return REFUSED;
      }
      first = day(bits, schedule.problem.days - gap);
      second = first + gap;
      int a = schedule.type(first);
      int b = schedule.type(second);
      return a == b
          ? REFUSED
          : schedule.shiftGain(a, first, second) + schedule.shiftGain(b, second, first);
    }

    @Override
    public void accept(Schedule schedule) {
      int moved = schedule.type(first);
      schedule.set(first, schedule.type(second));
      schedule.set(second, moved);
    }
  }

  /** Passes the types of three days round, either way. Each day is at most 8 after the last. */
  static final class Rotate implements Neighborhood<Schedule> {
    private int first;
    private int second;
    private int third;

    @Override
    public double propose(Schedule schedule, SplittableRandom random, double threshold) {
      long bits = random.nextLong();
      int gap = 1 + ((int) bits & 7);
      int span = gap + 1 + ((int) bits >> 3 & 7);
      if (span >= schedule.problem.days) {
        return REFUSED;
      }
      // Half of the time the later two days change roles. A branch here could not be predicted.
      int exchange = (span - gap) * ((int) bits >> 6 & 1);
      first = day(bits, schedule.problem.days - span);
      second = first + gap + exchange;
      third = first + span - exchange;
      int a = schedule.type(first);
      int b = schedule.type(second);
      int c = schedule.type(third);
      if (a == b || b == c || c == a) {
        return REFUSED;
      }
      return schedule.shiftGain(a, first, second)
          + schedule.shiftGain(b, second, third)
          + schedule.shiftGain(c, third, first);
    }

    @Override
    public void accept(Schedule schedule) {
      int a = schedule.type(first);
      int b = schedule.type(second);
      schedule.set(first, schedule.type(third));
      schedule.set(second, a);
      schedule.set(third, b);
    }
  }
}
