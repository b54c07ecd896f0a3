package dev.yomi.examples.codealamode.champion;

import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Plan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;

/** A beam search, as wide as the budget allows, for the line that gains most soonest. */
final class Planner {
  // So early in a line, no walk has had the time to show what it is for.
  private static final int TURNS_UNGROUPED = 2;

  private final BeamSearch search;
  private final double[] discounts;
  private final int sameItems;

  /**
   * Makes a planner.
   *
   * @param haste the share that a gain loses for each action before it. Without it a chef puts off
   *     what can wait until the end of the plan, and so for ever.
   * @param sameItems how many lines of a layer may differ only in where the chefs stand
   */
  Planner(int depth, double haste, int sameItems) {
    search = BeamSearch.builder().depth(depth).adaptiveWidth(true).build();
    this.sameItems = sameItems;
    discounts = new double[depth];
    discounts[0] = 1;
    for (int step = 1; step < depth; step++) {
      discounts[step] = discounts[step - 1] * (1 - haste);
    }
  }

  /**
   * The best line that starts with none of the actions already tried.
   *
   * <p>Given several guesses at the partner, it plans for each. Where they open differently, each
   * opening is tried against the other guesses too, and the best in total is played: a deeper
   * search against one guess mostly finds ways to rely on that guess.
   */
  Plan<KitchenState, Command> plan(
      List<KitchenState> roots, Evaluation evaluation, List<Command> tried, Budget budget) {
    int guesses = roots.size();
    List<Plan<KitchenState, Command>> plans = new ArrayList<>();
    List<Command> openings = new ArrayList<>();
    for (KitchenState root : roots) {
      // The first round of searches leaves as much again for the second.
      Budget share = guesses == 1 ? budget : budget.share(1.0 / (2 * guesses - plans.size()));
      plans.add(search(root, evaluation, action -> !tried.contains(action), share));
      openings.add(plans.get(plans.size() - 1).actions().get(0));
    }
    int searchesLeft = (new HashSet<>(openings).size() - 1) * guesses;
    Plan<KitchenState, Command> best = plans.get(0);
    double most = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < guesses && searchesLeft > 0; i++) {
      Command opening = openings.get(i);
      if (openings.indexOf(opening) < i) {
        continue;
      }
      double total = 0;
      for (int guess = 0; guess < guesses; guess++) {
        Plan<KitchenState, Command> plan = plans.get(guess);
        if (!openings.get(guess).equals(opening)) {
          plan =
              search(
                  roots.get(guess),
                  evaluation,
                  opening::equals,
                  budget.share(1.0 / searchesLeft--));
        }
        total += plan.score() * scale(plan);
      }
      if (total > most) {
        most = total;
        best = plans.get(i);
      }
    }
    return best;
  }

  /** Makes up for the last steps of a search that ran out of budget short of its depth. */
  private double scale(Plan<KitchenState, Command> plan) {
    double reached = 0;
    double all = 0;
    for (int step = 0; step < discounts.length; step++) {
      all += discounts[step];
      reached += step < plan.length() || plan.end().isOver() ? discounts[step] : 0;
    }
    return all / reached;
  }

  private Plan<KitchenState, Command> search(
      KitchenState root, Evaluation evaluation, Predicate<Command> opening, Budget budget) {
    Candidates candidates = new Candidates(root.kitchen());
    int now = root.turn();
    return search
        .from(root)
        .rewarding((from, action, to, depth) -> discounts[depth] * evaluation.gain(from, to))
        .filtering(
            (from, action) ->
                from.turn() == now ? opening.test(action) : candidates.allows(from, action))
        .limitingGroups(
            to -> to.turn() <= now + TURNS_UNGROUPED ? to.key() : to.itemsKey(), sameItems)
        .search(budget);
  }
}
