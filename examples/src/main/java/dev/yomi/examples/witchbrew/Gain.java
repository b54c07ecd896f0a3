package dev.yomi.examples.witchbrew;

import dev.yomi.bot.Turn;
import dev.yomi.games.witchbrew.Inventory;
import dev.yomi.games.witchbrew.Move;
import dev.yomi.games.witchbrew.Workshop;
import dev.yomi.search.PathResult;
import dev.yomi.search.Plan;
import java.util.ArrayList;
import java.util.List;

/** How much richer a move leaves a witch, in rupees, with items at their worth of 1 to 4. */
final class Gain {
  private Gain() {}

  static int wealth(Workshop workshop) {
    return workshop.rupees() + Inventory.worth(workshop.inventory());
  }

  static int of(Workshop from, Workshop to) {
    return wealth(to) - wealth(from);
  }

  /** The first move of a plan, which is logged; without a plan, the move that gains most. */
  static Move follow(PathResult<Plan<Workshop, Move>> result, Workshop root, Turn turn) {
    List<Move> moves = result.closest().map(plan -> plan.actions()).orElse(List.of());
    turn.log((result.path().isPresent() ? "plan " : "no path, ") + moves);
    turn.log(result.statistics().toString());
    return moves.isEmpty() ? greedy(root) : moves.get(0);
  }

  /** The move that gains most at once. Of equal gains the last wins, which is REST if need be. */
  private static Move greedy(Workshop root) {
    List<Move> moves = new ArrayList<>();
    root.forEachAction(moves::add);
    Move best = moves.get(0);
    for (Move move : moves) {
      if (move instanceof Move.Brew) {
        return move;
      }
      best = wealth(root.apply(move)) >= wealth(root.apply(best)) ? move : best;
    }
    return best;
  }
}
