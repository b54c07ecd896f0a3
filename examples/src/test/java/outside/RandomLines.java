package outside;

import dev.yomi.search.Action;
import dev.yomi.search.Budget;
import dev.yomi.search.Meter;
import dev.yomi.search.Plan;
import dev.yomi.search.State;
import dev.yomi.search.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** Plays random lines until the budget ends, and returns the best. */
final class RandomLines {
  private RandomLines() {}

  static <S extends State<S, A>, A extends Action> Plan<S, A> search(
      S root, ToDoubleFunction<S> evaluation, int depth, long seed, Budget budget) {
    Meter meter = budget.meter();
    var random = new SplittableRandom(seed);
    List<A> best = List.of();
    S bestEnd = root;
    double bestScore = evaluation.applyAsDouble(root);
    while (meter.inTime()) {
      List<A> line = new ArrayList<>();
      S state = root;
      while (line.size() < depth) {
        List<A> actions = new ArrayList<>();
        state.forEachAction(actions::add);
        meter.countExpansion();
        if (actions.isEmpty() || !meter.spend()) {
          break;
        }
        A action = actions.get(random.nextInt(actions.size()));
        line.add(action);
        state = state.apply(action);
      }
      double score = evaluation.applyAsDouble(state);
      if (line.isEmpty()) {
        break; // the root has no action, or the budget has ended
      } else if (best.isEmpty() || score > bestScore) {
        best = line;
        bestEnd = state;
        bestScore = score;
      }
    }
    return Plan.of(best, bestEnd, bestScore, meter.statistics(StopReason.SPACE_EXHAUSTED, depth));
  }
}
