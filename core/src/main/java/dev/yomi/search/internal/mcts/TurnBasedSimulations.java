package dev.yomi.search.internal.mcts;

import dev.yomi.search.Action;
import dev.yomi.search.Decision;
import dev.yomi.search.Meter;
import dev.yomi.search.TurnBased;
import dev.yomi.search.internal.Reporter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of {@link UctLoop} that its helpers use. They cannot refer to the loop's own class,
 * because {@code LoopCopier} may have replaced it with a hidden copy.
 */
abstract class TurnBasedSimulations<S extends TurnBased<S, A>, A extends Action>
    extends Simulations<S, A> {
  final OfferedActions<A> offered = new OfferedActions<>();
  final ChanceNodes chance = new ChanceNodes();

  TurnBasedSimulations(MonteCarloTask<S, A> task, Meter meter) {
    super(task, meter);
  }

  /** Lists a state's allowed actions in {@link #offered}, and returns whether the game goes on. */
  abstract boolean list(S state);

  /** Plays out from a leaf. Returns the state reached, or null if the budget ran out. */
  abstract @Nullable S playOut(S leaf);

  /** Makes room for the payoffs of the player to move, who is not chance. */
  final void registerPlayer(int player, S state) {
    if (player < 0) {
      throw new IllegalArgumentException(
          "player() must be 0 or more, or CHANCE, but is " + player + " at " + state);
    }
    payoffs.registerPlayer(player);
  }

  /** Reports the decision so far. The list of the root's arms is reordered. */
  final void report(Reporter<A> reporter, List<Integer> rootArms, int best, List<A> line) {
    List<Decision.Candidate<A>> candidates = candidates(rootArms, best, task.root.player());
    reporter.report(
        Decision.of(line, candidates.get(0).value(), candidates, meter.statisticsSoFar(depth)));
  }
}
