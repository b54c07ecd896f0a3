package dev.yomi.benchmarks;

import com.google.common.math.Quantiles;
import dev.yomi.search.AlphaBetaSearch;
import dev.yomi.search.BeamSearch;
import dev.yomi.search.BreadthFirstSearch;
import dev.yomi.search.Budget;
import dev.yomi.search.ChokudaiSearch;
import dev.yomi.search.DijkstraSearch;
import dev.yomi.search.IdaStarSearch;
import dev.yomi.search.JointSearch;
import dev.yomi.search.MonteCarloTreeSearch;
import dev.yomi.search.Payoff;
import dev.yomi.search.UndoBeamSearch;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Measures how long after a 40 ms deadline each search returns, once it is warm. */
final class Deadlines {
  private static final int BUDGET_MILLIS = 40;
  private static final int WARM_UPS = 20;
  private static final int RUNS = 200;

  private Deadlines() {}

  static void run() {
    System.out.println("Milliseconds past a 40 ms deadline, " + RUNS + " searches each");
    System.out.printf(
        "%-14s %13s %8s %8s %8s%n", "search", "a child costs", "median", "99th", "worst");
    for (int spinNanos : new int[] {0, 100_000}) {
      searches(new Torus(0, 0, spinNanos))
          .forEach((name, search) -> report(name, spinNanos, search));
    }
  }

  static Map<String, Consumer<Budget>> searches(Torus root) {
    var bfs = BreadthFirstSearch.create().from(root).until(state -> false);
    var dijkstra =
        DijkstraSearch.create()
            .from(root)
            .until(state -> false)
            .costing((from, step, to) -> to.prize());
    var beam =
        BeamSearch.builder()
            .width(2000)
            .build()
            .from(root)
            .rewarding((from, step, to, depth) -> to.prize());
    var chokudai =
        ChokudaiSearch.builder()
            .depth(100)
            .build()
            .from(root)
            .rewarding((from, step, to, depth) -> to.prize());
    var undoBeam =
        UndoBeamSearch.builder()
            .width(2000)
            .build()
            .from(new Torus.InPlace(root))
            .rewarding((step, after, depth) -> after.now.prize());
    var ida = IdaStarSearch.create().from(new Torus.InPlace(root)).until(position -> false);
    Payoff<Torus> payoff = (state, player) -> player == 0 ? state.prize() : -state.prize();
    var alphaBeta = AlphaBetaSearch.create().from(root).maximizing(payoff);
    var uct = MonteCarloTreeSearch.builder().playoutDepth(20).build().from(root).maximizing(payoff);
    var decoupled = JointSearch.decoupled().playoutDepth(20).build().from(root).maximizing(payoff);
    Map<String, Consumer<Budget>> searches = new LinkedHashMap<>();
    searches.put("bfs", bfs::search);
    searches.put("dijkstra", dijkstra::search);
    searches.put("beam", beam::search);
    searches.put("chokudai", chokudai::search);
    searches.put("undo-beam", undoBeam::search);
    searches.put("ida-star", ida::search);
    searches.put("alpha-beta", alphaBeta::search);
    searches.put("uct", uct::search);
    searches.put("decoupled-uct", decoupled::search);
    return searches;
  }

  private static void report(String name, int spinNanos, Consumer<Budget> search) {
    double[] late = new double[RUNS];
    for (int run = -WARM_UPS; run < RUNS; run++) {
      long start = System.nanoTime();
      search.accept(Budget.millis(BUDGET_MILLIS));
      late[Math.max(0, run)] = (System.nanoTime() - start) / 1e6 - BUDGET_MILLIS;
    }
    Map<Integer, Double> at = Quantiles.percentiles().indexes(50, 99, 100).compute(late);
    System.out.printf(
        Locale.ROOT,
        "%-14s %13s %8.2f %8.2f %8.2f%n",
        name,
        spinNanos == 0 ? "nanoseconds" : "100 us",
        at.get(50),
        at.get(99),
        at.get(100));
  }
}
