package dev.yomi.examples.scheduling;

/** An answer that changes in place, with tables that give the gain of a change at once. */
final class Schedule {
  private static final int ROW = 512;

  final Problem problem;
  private final byte[] types;

  // For each type, a row of the nearest other day that holds it, before and after each day. Day 0
  // and the day after the last stand for none.
  private final short[] previous = new short[Problem.TYPES * ROW];
  private final short[] next = new short[Problem.TYPES * ROW];

  /** Starts with the types in rotation. */
  Schedule(Problem problem) {
    this.problem = problem;
    types = new byte[problem.days + 1];
    for (int type = 0; type < Problem.TYPES; type++) {
      link(type, 0, problem.days + 1);
    }
    for (int day = 1; day <= problem.days; day++) {
      add(day, day % Problem.TYPES);
    }
  }

  int type(int day) {
    return types[day];
  }

  byte[] copyTypes() {
    return types.clone();
  }

  long score() {
    return problem.score(types);
  }

  /** What holding a type on a day adds to the score. */
  int worth(int type, int day) {
    return problem.worth(type, day, previous[type * ROW + day], next[type * ROW + day]);
  }

  /** The gain from holding a type on day {@code to} in place of day {@code from}. */
  int shiftGain(int type, int from, int to) {
    int beforeFrom = previous[type * ROW + from];
    int afterFrom = next[type * ROW + from];
    int beforeTo = previous[type * ROW + to];
    int afterTo = next[type * ROW + to];
    return problem.worth(
            type,
            to,
            beforeTo == from ? beforeFrom : beforeTo,
            afterTo == from ? afterFrom : afterTo)
        - problem.worth(type, from, beforeFrom, afterFrom);
  }

  void set(int day, int type) {
    int old = types[day];
    link(old, previous[old * ROW + day], next[old * ROW + day]);
    add(day, type);
  }

  private void add(int day, int type) {
    link(type, previous[type * ROW + day], day);
    link(type, day, next[type * ROW + day]);
    types[day] = (byte) type;
  }

  /** Notes that a type is held on these two days, and on none between them. */
  private void link(int type, int first, int second) {
    for (int day = first; day < second; day++) {
      next[type * ROW + day] = (short) second;
      previous[type * ROW + day + 1] = (short) first;
    }
  }
}
