package dev.yomi.check.internal.query;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.yomi.check.internal.Rule;
import dev.yomi.check.internal.state.Move;
import dev.yomi.check.internal.state.Probe;
import dev.yomi.check.internal.state.Snapshot;
import dev.yomi.check.internal.state.Visit;
import dev.yomi.search.Action;
import dev.yomi.search.Children;
import dev.yomi.search.Keyed;
import dev.yomi.search.State;
import dev.yomi.search.internal.beam.LineTask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds and scores every child as a plain beam does, and checks that {@code expanding} offers the
 * same actions, rewards, evaluations, keys, groups and goals, and skips only below its cut-off.
 */
final class ExpandingProbe<S, A extends Action> implements Probe<S, A> {
  /** A child as one of the forms sees it. What that form does not tell is null. */
  private record Child<A>(
      A action,
      @Nullable Double reward,
      double evaluation,
      @Nullable Long key,
      @Nullable Long group,
      @Nullable Boolean isGoal) {
    double gain() {
      return evaluation + (reward == null ? 0 : reward);
    }
  }

  private final LineTask<S, A> task;
  private List<Child<A>> offers = List.of();
  private @Nullable Long offeredKey;
  private final Map<A, Integer> durations = new HashMap<>();
  private int turn; // the depth that rewards are told

  ExpandingProbe(LineTask<S, A> task) {
    checkArgument(
        task.evaluation != null || task.reward != null,
        "the query has no plain score to check: call maximizing(...) or rewarding(...) on it");
    this.task = task;
  }

  @Override
  public void check(Visit<S, A> visit) {
    Move<A> lastMove = visit.lastMove;
    offeredKey = lastMove == null || task.expander == null ? null : offerOf(lastMove.action()).key;
    List<A> actions = visit.position.actions().get(0);
    turn = lastMove == null ? 0 : turn + durations.getOrDefault(lastMove.action(), 1);
    if (task.duration != null) {
      durations.clear();
      for (A action : actions) {
        int turns = task.duration.applyAsInt(visit.state, action);
        Rule.BAD_DURATION.require(turns >= 1, action + " lasts " + turns, visit.position);
        durations.put(action, turns);
      }
    }
    if (task.expander != null) {
      var all = new Offers(Double.NEGATIVE_INFINITY);
      task.expander.accept(visit.state, all);
      offers = all.children;
      visit.requireUnchanged("expanding");
      List<A> offered = offers.stream().map(Child::action).toList();
      Rule.OFFERS_DIFFER.require(offered.equals(actions), "offered " + offered, visit.position);
      Rule.WRONG_SKIP.require(all.skipped == 0, "skipped some with no cut-off", visit.position);
      if (all.cutoffAsked && !offers.isEmpty()) {
        var random = new SplittableRandom(visit.seed);
        checkCutoff(task.expander, visit, offers.get(random.nextInt(offers.size())).gain());
        checkCutoff(task.expander, visit, offers.stream().mapToDouble(Child::gain).max().orElse(0));
        checkCutoff(task.expander, visit, Double.POSITIVE_INFINITY);
      }
    }
    for (A action : visit.walker.kind().tried(visit.state, actions)) {
      var move = new Move<A>(Collections.<@Nullable A>singletonList(action), visit.seed);
      Child<A> built = visit.walker.peek(move, visit.position, to -> score(visit, action, to));
      if (task.expander != null) {
        compare(offerOf(action), built, visit.position);
      }
    }
    visit.requireUnchanged("maximizing, rewarding, or the step to a child");
  }

  /** A state without a key of its own is known to the search by the key that was offered for it. */
  @Override
  public @Nullable Long key() {
    return offeredKey;
  }

  private Child<A> offerOf(A action) {
    return offers.stream().filter(offer -> offer.action.equals(action)).findFirst().orElseThrow();
  }

  /** All that the query's functions say of a state and its children, to compare with another's. */
  @SuppressWarnings("unchecked") // only immutable states are recycled
  List<Object> scoresOf(S state) {
    List<Object> scores = new ArrayList<>();
    scores.add(task.evaluation == null ? 0 : task.evaluation.applyAsDouble(state));
    var reward = task.reward;
    var immutable = (State<?, A>) state;
    if (task.expander != null) {
      var all = new Offers(Double.NEGATIVE_INFINITY);
      task.expander.accept(state, all);
      scores.addAll(all.children);
    } else if (reward != null) {
      immutable.forEachAction(
          action -> scores.add(reward.of(state, action, (S) immutable.apply(action), turn)));
    }
    return scores;
  }

  private void checkCutoff(
      BiConsumer<? super S, Children<A>> expander, Visit<S, A> visit, double cutoff) {
    var some = new Offers(cutoff);
    expander.accept(visit.state, some);
    int at = 0;
    for (Child<A> child : offers) {
      if (at < some.children.size() && some.children.get(at).equals(child)) {
        at++;
      } else if (child.gain() >= cutoff) {
        String problem = child.action + " scores " + child.gain() + ", but was not offered";
        Rule.WRONG_SKIP.require(false, problem + " so at a cut-off of " + cutoff, visit.position);
      }
    }
    Rule.WRONG_SKIP.require(
        at == some.children.size() && at + some.skipped == offers.size(),
        "offered %d and skipped %d of %d at a cut-off of %s"
            .formatted(some.children.size(), some.skipped, offers.size(), cutoff),
        visit.position);
  }

  /** What one call of {@code expanding} did. */
  private final class Offers implements Children<A> {
    final List<Child<A>> children = new ArrayList<>();
    private final double cutoff;
    boolean cutoffAsked;
    int skipped;

    Offers(double cutoff) {
      this.cutoff = cutoff;
    }

    @Override
    public void offer(A action, double evaluation, long key) {
      children.add(new Child<>(action, null, evaluation, key, null, null));
    }

    @Override
    public void offer(A action, double reward, double evaluation, long key) {
      children.add(new Child<>(action, reward, evaluation, key, null, null));
    }

    @Override
    public void offer(
        A action, double reward, double evaluation, long key, long group, boolean isGoal) {
      children.add(new Child<>(action, reward, evaluation, key, group, isGoal));
    }

    @Override
    public double cutoff() {
      cutoffAsked = true;
      return cutoff;
    }

    @Override
    public void skip(int children) {
      skipped += children;
    }

    @Override
    public int depth() {
      return turn;
    }
  }

  private Child<A> score(Visit<S, A> visit, A action, S child) {
    double reward = task.reward == null ? 0 : task.reward.of(visit.state, action, child, turn);
    double evaluation = task.evaluation == null ? 0 : task.evaluation.applyAsDouble(child);
    if (Double.isNaN(reward) || Double.isNaN(evaluation)) {
      Rule.BAD_SCORE.require(
          false, action + ": reward " + reward + ", evaluation " + evaluation, visit.position);
    }
    return new Child<>(
        action,
        reward,
        evaluation,
        child instanceof Keyed keyed ? keyed.key() : null,
        task.group == null ? null : task.group.applyAsLong(child),
        task.goal == null ? null : task.goal.test(child));
  }

  private void compare(Child<A> offer, Child<A> built, Snapshot<A> parent) {
    boolean sameReward =
        offer.reward == null
            ? task.reward == null
            : Evidence.isAbout(offer.reward, requireNonNull(built.reward));
    if (!sameReward) {
      fail(Rule.WRONG_REWARD, offer.action, offer.reward, built.reward, parent);
    } else if (!Evidence.isAbout(offer.evaluation, built.evaluation)) {
      fail(Rule.WRONG_EVALUATION, offer.action, offer.evaluation, built.evaluation, parent);
    } else if (built.key != null && !built.key.equals(offer.key)) {
      fail(Rule.WRONG_KEY, offer.action, offer.key, built.key, parent);
    } else if (built.group != null && offer.group != null && !built.group.equals(offer.group)) {
      fail(Rule.WRONG_GROUP, offer.action, offer.group, built.group, parent);
    } else if (built.isGoal != null && offer.isGoal != null && !built.isGoal.equals(offer.isGoal)) {
      fail(Rule.WRONG_GOAL, offer.action, offer.isGoal, built.isGoal, parent);
    }
  }

  private void fail(
      Rule rule, A action, @Nullable Object offered, @Nullable Object plain, Snapshot<A> parent) {
    String offer = offered == null ? "none" : offered.toString();
    rule.require(
        false, action + ": offered " + offer + ", but the plain form gives " + plain, parent);
  }
}
