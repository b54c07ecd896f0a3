package dev.yomi.examples.codealamode.champion;

import dev.yomi.games.codealamode.Command;
import dev.yomi.games.codealamode.KitchenState;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.Plan;
import java.util.List;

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

  /** The best line that starts with none of the actions already tried. */
  Plan<KitchenState, Command> plan(
      KitchenState root, Evaluation evaluation, List<Command> tried, Budget budget) {
    Candidates candidates = new Candidates(root.kitchen());
    int now = root.turn();
    return search
        .from(root)
        .rewarding((from, action, to, depth) -> discounts[depth] * evaluation.gain(from, to))
        .filtering(
            (from, action) ->
                from.turn() == now ? !tried.contains(action) : candidates.allows(from, action))
        .limitingGroups(
            to -> to.turn() <= now + TURNS_UNGROUPED ? to.key() : to.itemsKey(), sameItems)
        .search(budget);
  }
}
