package dev.yomi.search.internal.beam;

import dev.yomi.search.Children;
import dev.yomi.search.Reward;
import dev.yomi.search.internal.Bundled;
import dev.yomi.search.internal.Rank;
import dev.yomi.search.internal.Require;
import dev.yomi.search.internal.Roundoff;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The children that compete for the next layer of a beam. A user's {@code expanding} function
 * writes straight into it, so everything that an offer needs is a field here.
 */
final class Candidates extends Layer implements Children<Object> {
  /** A child that scores less than this cannot survive. */
  double cutoff = Double.NEGATIVE_INFINITY;

  /** Whether lines have rewards. If the query has a {@link Reward}, each offer must give one. */
  boolean rewarded;

  boolean rewardsRequired;
  int depth;

  // The line being expanded: its index in its layer, and the sum of its rewards.
  int parent;
  double parentRewards;

  private int belowCutoff; // how many children scored less than the cut-off

  /** Whether the user's function may know the cut-off, and whether it has asked. */
  boolean tellsCutoff;

  boolean cutoffAsked;
  private boolean toldFiniteCutoff;

  /** Whether offers have carried a group and a goal, and whether one was a goal. */
  boolean described;

  boolean goalOffered;

  /** Rises like {@link #offers}, but not for an offer without a group and a goal. */
  int describedOffers;

  /** An action offered with a score of NaN, kept so that the error can name its child. */
  @Nullable Object notANumber;

  Candidates() {
    super(256);
  }

  void start(boolean withRewards) {
    rewarded = withRewards;
    rewardsRequired = withRewards;
    notANumber = null;
    described = false;
    cutoffAsked = false;
  }

  /** Replaces the rows with all of one state's offers. */
  <S, A> void takeAll(
      BiConsumer<? super S, Children<A>> expander,
      S state,
      int depth,
      double parentRewards,
      boolean rewardsRequired) {
    start(rewardsRequired);
    rewarded = true;
    size = 0;
    describedOffers = 0;
    goalOffered = false;
    this.depth = depth;
    this.parentRewards = parentRewards;
    expander.accept(state, asChildren());
  }

  /** After {@link #takeAll}: false only if every offer has said that it is no goal. */
  boolean mayHoldGoal() {
    return goalOffered || describedOffers < size;
  }

  @SuppressWarnings("unchecked") // it takes actions of any kind
  <A> Children<A> asChildren() {
    return (Children<A>) this;
  }

  @Override
  public int depth() {
    return depth;
  }

  @Override
  public void offer(Object action, double evaluation, long key) {
    if (!rewarded) {
      consider(action, evaluation, 0, key);
    } else if (rewardsRequired) {
      throw new IllegalStateException(
          "the query has rewards, so offer(action, reward, evaluation, key)");
    } else {
      consider(action, evaluation, parentRewards, key);
    }
  }

  @Override
  public void offer(Object action, double reward, double evaluation, long key) {
    if (!rewarded) {
      rewarded = true;
      Arrays.fill(rewards, 0);
    }
    consider(action, evaluation, parentRewards + reward, key);
  }

  @Override
  public void offer(
      Object action, double reward, double evaluation, long key, long group, boolean isGoal) {
    described = true;
    describedOffers++;
    if (isGoal) {
      goalOffered = true;
      cutoff = Double.NEGATIVE_INFINITY;
    }
    int row = size;
    offer(action, reward, evaluation, key);
    if (size > row) {
      groups[row] = group;
    }
  }

  @Override
  public double cutoff() {
    cutoffAsked = true;
    toldFiniteCutoff = tellsCutoff && cutoff > Double.NEGATIVE_INFINITY;
    if (!tellsCutoff) {
      return Double.NEGATIVE_INFINITY;
    } else if (parentRewards == 0) {
      return cutoff;
    }
    // The user's sum is rounded differently from the line's.
    double least = cutoff - parentRewards - 4 * (Math.ulp(cutoff) + Math.ulp(parentRewards));
    return Double.isNaN(least) ? Double.NEGATIVE_INFINITY : least;
  }

  @Override
  public void skip(int children) {
    Require.atLeast("children", children, 0);
    if (!Bundled.IN_BUNDLE && children > 0 && !toldFiniteCutoff) {
      throw new IllegalStateException(
          "no child may be skipped while the cut-off is minus infinity");
    }
    belowCutoff += children;
    describedOffers += children;
  }

  private void consider(Object action, double evaluation, double lineRewards, long key) {
    double score = evaluation + lineRewards;
    if (score >= cutoff) {
      if (size == ranks.length) {
        makeRoomFor(2 * size);
      }
      add(action, evaluation, lineRewards, key);
    } else if (Double.isNaN(score)) {
      notANumber = action;
    } else {
      belowCutoff++;
    }
  }

  /** A count that rises by one with each offer, whether the child is kept or not. */
  int offers() {
    return size + belowCutoff;
  }

  /** Adds a child, for which there must be room, and returns its row. */
  int add(Object action, double evaluation, double lineRewards, long key) {
    // Reads come first, since a processor may delay a read that follows a write.
    int row = size;
    int index = parent;
    long[] rankColumn = ranks;
    long[] keyColumn = keys;
    int[] parentColumn = parents;
    double score = evaluation + lineRewards;
    actions[row] = action;
    rankColumn[row] = Rank.of(score);
    keyColumn[row] = key;
    parentColumn[row] = index;
    size = row + 1;
    if (rewarded) {
      rewards[row] = lineRewards;
      if (roundoffRanks != null || Math.abs(score) > Roundoff.HUGE) {
        setRoundoff(row, Roundoff.of(evaluation, lineRewards));
      }
    }
    return row;
  }

  /** Moves a child of the current parent to an earlier row. */
  void move(int from, int to) {
    ranks[to] = ranks[from];
    rewards[to] = rewards[from];
    keys[to] = keys[from];
    groups[to] = groups[from];
    actions[to] = actions[from];
    setRoundoff(to, roundoff(from));
  }
}
