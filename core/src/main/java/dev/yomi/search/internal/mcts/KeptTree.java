package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Keyed;
import dev.yomi.search.Meter;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Identity;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Carries the part of a tree that is still of use from one search of an engine to the next. */
public final class KeptTree {
  /** A tree's root is its first bandit. */
  private static final int ROOT = 1;

  /**
   * How much the search owes to the last one: the states of its tree that it looked at, which drew
   * on the budget even if in vain, and the simulations that it took over.
   */
  public long inherited;

  private record Node<S>(S state, int bandit) {}

  /** Asks for the last search's tree. */
  public KeptTree() {}

  /**
   * Cuts the last tree down to the new root's part, and returns its bandit, or NONE.
   *
   * @param before the search whose tree stands in the engine
   * @param offered the new root's actions
   */
  @SuppressWarnings("unchecked") // the roots are of one class
  <S extends TurnBased<S, A>, A extends Action> int inherit(
      @Nullable Simulations<?, ?> before, Simulations<S, A> run, Offered<A> offered) {
    MonteCarloTask<S, A> task = run.task;
    Filters<S, A> filters = task.filters;
    Identity.check(
        task.root,
        (state, action) -> filters == null || filters.allows(state, state.player(), action));
    if (before == null || !isAlike(before.task, task)) {
      return Arms.NONE;
    }
    int bandit = find((S) before.task.root, run);
    if (bandit == Arms.NONE
        || (filters != null && !hasArms(bandit, offered, run.arms))
        || !moveToFront(bandit, run.arms, run.meter)) {
      return Arms.NONE;
    }
    run.arms.resume(run.meter);
    run.payoffs = before.payoffs;
    inherited += run.arms.visits[ROOT];
    return ROOT;
  }

  private static boolean isAlike(MonteCarloTask<?, ?> old, MonteCarloTask<?, ?> task) {
    return old.root.getClass() == task.root.getClass()
        && (old.prior == null) == (task.prior == null)
        && (old.filters == null) == (task.filters == null)
        && Double.compare(win(old), win(task)) == 0;
  }

  private static double win(MonteCarloTask<?, ?> task) {
    return task.proofs == null ? Double.NaN : task.proofs.win;
  }

  /** Looks breadth first, and follows a line no further than the new root's player's next turn. */
  private <S extends TurnBased<S, A>, A extends Action> int find(S oldRoot, Simulations<S, A> run) {
    S wanted = run.task.root;
    int unlessBelow = isSame(oldRoot, wanted) ? ROOT : Arms.NONE;
    // Means that were taken at an earlier horizon cannot be compared with new ones. And where a
    // position repeats, the proof further down is the one that has made progress.
    if (run.engine.depth != Integer.MAX_VALUE || (unlessBelow == ROOT && run.task.proofs == null)) {
      return unlessBelow;
    }
    Arms arms = run.arms;
    ArrayDeque<Node<S>> open = new ArrayDeque<>();
    for (Node<S> node = new Node<>(oldRoot, ROOT); node != null; node = open.poll()) {
      for (int arm = node.bandit + 1; arm <= node.bandit + arms.count(node.bandit); arm++) {
        int child = arms.links[arm];
        if (child == Arms.NONE || arms.count(child) == 0) {
          continue;
        } else if (!run.meter.spend()) {
          return unlessBelow;
        }
        inherited++;
        S state = node.state.apply(arms.<A>action(arm));
        if (state.player() != wanted.player()) {
          open.add(new Node<>(state, child));
        } else if (isSame(state, wanted)) {
          return child;
        }
      }
    }
    return unlessBelow;
  }

  private static boolean isSame(Object state, Object wanted) {
    return (state instanceof Keyed one && wanted instanceof Keyed other)
        ? one.key() == other.key()
        : state.equals(wanted);
  }

  /** Whether this turn's filter leaves the root the actions that the old one did. */
  private static boolean hasArms(int bandit, Offered<?> offered, Arms arms) {
    boolean same = arms.count(bandit) == offered.size;
    for (int i = 1; same && i <= offered.size; i++) {
      same = offered.contains(arms.actions[bandit + i]);
    }
    return same;
  }

  /**
   * Slides a subtree to the front of the slots in one pass, which works because a bandit always
   * stands after its parent. When an arm has moved, it marks its child as one to keep: the child's
   * visits become minus the arm's new place, and the arm's link holds them until the child follows.
   */
  private static boolean moveToFront(int top, Arms arms, Meter meter) {
    if (top == ROOT) {
      return true;
    }
    int to = ROOT;
    for (int bandit = top, slots; bandit < arms.size; bandit += slots) {
      slots = arms.count(bandit) + 1;
      int parentArm = -arms.visits[bandit];
      if (bandit != top && parentArm <= 0) {
        continue;
      } else if (!meter.inTime()) {
        return false;
      } else if (bandit != top) {
        arms.visits[bandit] = arms.links[parentArm];
        arms.links[parentArm] = to;
      }
      move(bandit, to, slots, arms);
      for (int arm = to + 1; arm < to + slots; arm++) {
        int child = arms.links[arm];
        if (child != Arms.NONE) {
          arms.links[arm] = arms.visits[child];
          arms.visits[child] = -arm;
        }
      }
      to += slots;
    }
    arms.size = to;
    return true;
  }

  private static void move(int from, int to, int slots, Arms arms) {
    System.arraycopy(arms.actions, from, arms.actions, to, slots);
    System.arraycopy(arms.visits, from, arms.visits, to, slots);
    System.arraycopy(arms.means, from, arms.means, to, slots);
    System.arraycopy(arms.inverseSqrtVisits, from, arms.inverseSqrtVisits, to, slots);
    System.arraycopy(arms.links, from, arms.links, to, slots);
    if (arms.priors.length > 0) {
      System.arraycopy(arms.priors, from, arms.priors, to, slots);
    }
    if (arms.ends.length > 0) {
      System.arraycopy(arms.ends, from, arms.ends, to, slots);
    }
  }
}
