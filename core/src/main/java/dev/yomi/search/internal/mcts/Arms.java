package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The statistics of a Monte Carlo tree. An arm is one player's action in one position, and a bandit
 * is that player's arms there, side by side after a header slot that counts them and their visits.
 * A bandit is named by its header's index, so its arms are {@code bandit + 1} onwards.
 */
final class Arms {
  /** No bandit. Slot 0 is never given out. */
  static final int NONE = 0;

  private static final int TABULATED_VISITS = 1024;

  private final @Nullable Action[] actions;
  private final int[] visits;
  private final double[] means;
  // 1 / sqrt(visits), so that choosing an arm takes no root and no division.
  private final float[] doubts;
  // For a header the number of its arms; for an arm, whatever the search links to it.
  private final int[] links;
  private final double[] rootLogs = new double[TABULATED_VISITS];
  private int size;

  Arms(int capacity) {
    actions = new Action[capacity];
    visits = new int[capacity];
    means = new double[capacity];
    doubts = new float[capacity];
    links = new int[capacity];
    for (int n = 1; n < TABULATED_VISITS; n++) {
      rootLogs[n] = rootLog(n);
    }
  }

  int capacity() {
    return actions.length;
  }

  void clear() {
    size = 1;
  }

  boolean hasRoomFor(int slots) {
    return slots <= actions.length - size;
  }

  /** Adds a bandit, which takes a slot more than it has actions. Its arms are shuffled. */
  int addBandit(List<? extends Action> offered, SplittableRandom random) {
    int bandit = size++;
    visits[bandit] = 0;
    links[bandit] = offered.size();
    for (int i = 0; i < offered.size(); i++) {
      int arm = size++;
      int other = bandit + 1 + random.nextInt(i + 1);
      actions[arm] = actions[other];
      actions[other] = offered.get(i);
      visits[arm] = 0;
      means[arm] = 0;
      links[arm] = NONE;
    }
    return bandit;
  }

  int count(int bandit) {
    return links[bandit];
  }

  int visits(int banditOrArm) {
    return visits[banditOrArm];
  }

  double mean(int arm) {
    return means[arm];
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"}) // the search put it
  <A extends Action> A action(int arm) {
    return (A) actions[arm];
  }

  int link(int arm) {
    return links[arm];
  }

  void setLink(int arm, int link) {
    links[arm] = link;
  }

  /** UCB1: each arm once, and then the highest mean + weight * sqrt(ln(all visits) / visits). */
  int select(int bandit, double weight) {
    int total = visits[bandit];
    if (total < links[bandit]) {
      return bandit + 1 + total;
    }
    double bonus = weight * (total < TABULATED_VISITS ? rootLogs[total] : rootLog(total));
    int best = bandit + 1;
    double bestBound = Double.NEGATIVE_INFINITY;
    for (int arm = bandit + 1, last = bandit + links[bandit]; arm <= last; arm++) {
      double bound = means[arm] + bonus * doubts[arm];
      if (bound > bestBound) {
        bestBound = bound;
        best = arm;
      }
    }
    return best;
  }

  void update(int bandit, int arm, double payoff) {
    visits[bandit]++;
    double weight = 1.0 / ++visits[arm];
    means[arm] += (payoff - means[arm]) * weight;
    doubts[arm] = (float) Math.sqrt(weight);
  }

  // StrictMath gives the same bits on every machine, and so the same search.
  private static double rootLog(int n) {
    return Math.sqrt(StrictMath.log(n));
  }
}
