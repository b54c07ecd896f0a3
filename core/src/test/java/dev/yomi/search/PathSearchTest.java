package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.yomi.search.RandomGraph.Edge;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PathSearchTest {
  // One engine for all tries, so that what a search leaves in the buffers is tested too.
  private final BreadthFirstSearch bfs = BreadthFirstSearch.create();
  private final DijkstraSearch dijkstra = DijkstraSearch.create();

  @Property(seed = "1", tries = 400)
  void breadthFirstTakesTheFewestActions(@ForAll long seed) {
    RandomGraph graph = new RandomGraph(seed, 40, 3);
    int goal = graph.size() - 1;
    var result = bfs.from(graph.node(0)).until(node -> node.id == goal).search();
    check(graph, goal, result, edge -> 1);
  }

  @Property(seed = "2", tries = 100)
  void exploringFindsEveryDistance(@ForAll long seed) {
    RandomGraph graph = new RandomGraph(seed, 25, 3);
    var distances = bfs.from(graph.node(0)).explore();
    bfs.from(graph.node(graph.size() - 1)).explore(); // a later search leaves the result alone
    Map<Integer, Integer> listed = new HashMap<>();
    distances.forEach((node, distance) -> assertThat(listed.put(node.id, distance)).isNull());
    assertThat(listed).hasSize(distances.size());
    for (int id = 0; id < graph.size(); id++) {
      double expected = graph.costsTo(id, edge -> 1)[0];
      if (Double.isInfinite(expected)) {
        assertThat(distances.distanceTo(graph.node(id))).isEmpty();
        assertThat(listed).doesNotContainKey(id);
      } else {
        assertThat(distances.distanceTo(graph.node(id))).hasValue((int) expected);
        assertThat(listed).containsEntry(id, (int) expected);
        var plan = distances.planTo(graph.node(id)).orElseThrow();
        assertThat(graph.replay(plan.actions())).isEqualTo(id);
      }
    }
  }

  @Property(seed = "3", tries = 400)
  void dijkstraFindsTheCheapestPath(@ForAll long seed) {
    RandomGraph graph = new RandomGraph(seed, 40, 4);
    int goal = graph.size() - 1;
    var query = dijkstra.from(graph.node(0)).until(node -> node.id == goal);
    check(graph, goal, query.search(), Edge::cost);
    check(graph, goal, query.costing((from, edge, to) -> edge.reward()).search(), Edge::reward);
    var filtered = query.filtering((node, edge) -> edge.index() != 1).search();
    check(graph, goal, filtered, e -> e.index() == 1 ? Double.POSITIVE_INFINITY : e.reward());
  }

  @Property(seed = "4", tries = 1000)
  void anInconsistentHeuristicKeepsThePathOptimal(@ForAll long seed) {
    RandomGraph graph = new RandomGraph(seed, 40, 5);
    int goal = graph.size() - 1;
    double[] estimates = erratic(graph, goal, seed);
    var result =
        dijkstra
            .from(graph.node(0))
            .until(n -> n.id == goal)
            .guidedBy(n -> estimates[n.id])
            .search();
    check(graph, goal, result, Edge::cost);
  }

  @Property(seed = "5", tries = 400)
  void idaStarFindsTheCheapestPathAndPutsThePositionBack(
      @ForAll long seed, @ForAll boolean guided) {
    RandomGraph graph = new RandomGraph(seed, 12, 4);
    int goal = graph.size() - 1;
    double[] estimates = guided ? erratic(graph, goal, seed) : new double[graph.size()];
    var token = graph.new Token();
    var result =
        IdaStarSearch.create()
            .from(token)
            .until(t -> t.id == goal)
            .guidedBy(t -> estimates[t.id])
            .search();
    check(graph, goal, result, Edge::cost);
    assertThat(token.played).isEmpty();
  }

  /** Far more states than are looked up one by one. */
  @Test
  void aLargeBreadthFirstSearchKeepsItsPathAndItsLimit() {
    var start = Vertex.of(1, n -> List.of(n + 1, 2 * n));
    var path = BreadthFirstSearch.create().from(start).until(at -> at.value() == 1 << 24).search();
    assertThat(path.path().orElseThrow().length()).isEqualTo(24);
    assertThat(path.path().orElseThrow().end().value()).isEqualTo(1 << 24);
    var limited = BreadthFirstSearch.builder().maxStates(60_000).build().from(start).explore();
    assertThat(limited.size()).isEqualTo(60_000);
  }

  /** Costs of every size together, a filter, an erratic estimate, and any budget. */
  @Property(seed = "7", tries = 1500)
  void aPathIsTheCheapestAndExhaustedMeansThatThereIsNone(
      @ForAll long seed,
      @ForAll @IntRange(max = 3) int kind,
      @ForAll @IntRange(max = 900) int children) {
    RandomGraph graph = new RandomGraph(seed, 40, 5);
    int goal = graph.size() - 1;
    ToDoubleFunction<Edge> price =
        edge ->
            switch (kind) {
              case 0 -> edge.cost() / 10;
              case 1 -> 1e14 * edge.cost() + 4 * edge.reward(); // whole, so exact
              case 2 -> Math.sqrt(edge.cost() + edge.reward()) * 1e-200;
              default -> edge.cost() * Math.pow(1000, 4 * edge.reward() - 4);
            };
    double[] costs =
        graph.costsTo(
            goal, e -> e.index() == 1 ? Double.POSITIVE_INFINITY : price.applyAsDouble(e));
    IntToDoubleFunction estimate = id -> Keys.combine(seed, id) % 2 == 0 ? costs[id] : 0;
    var token = graph.new Token();
    var aStar =
        dijkstra
            .from(graph.node(0))
            .until(node -> node.id == goal)
            .filtering((node, edge) -> edge.index() != 1)
            .costing((from, edge, to) -> price.applyAsDouble(edge))
            .guidedBy(node -> estimate.applyAsDouble(node.id));
    var ida =
        IdaStarSearch.create()
            .from(token)
            .until(at -> at.id == goal)
            .filtering((at, edge) -> edge.index() != 1)
            .costing((at, edge) -> price.applyAsDouble(edge))
            .guidedBy(at -> estimate.applyAsDouble(at.id));
    var idaOnStates =
        IdaStarSearch.create()
            .from(graph.node(0))
            .until(node -> node.id == goal)
            .filtering((node, edge) -> edge.index() != 1)
            .costing((from, edge, to) -> price.applyAsDouble(edge))
            .guidedBy(node -> estimate.applyAsDouble(node.id));
    for (int budget : new int[] {children, 100_000}) {
      var onStates = idaOnStates.search(Budget.children(budget));
      assertThat(onStates).hasToString(ida.search(Budget.children(budget)).toString());
      onStates
          .closest()
          .ifPresent(plan -> assertThat(plan.end().id).isEqualTo(graph.replay(plan.actions())));
      for (var result :
          List.of(aStar.search(Budget.children(budget)), ida.search(Budget.children(budget)))) {
        if (result.path().isPresent()) {
          Line<Edge> path = result.path().orElseThrow();
          assertThat(path.score()).isCloseTo(costs[0], within(kind == 1 ? 0 : costs[0] * 1e-13));
          assertThat(graph.replay(path.actions())).isEqualTo(goal);
        } else if (result.statistics().stopReason() == StopReason.SPACE_EXHAUSTED) {
          assertThat(costs[0]).isInfinite();
        } else {
          assertThat(result.statistics().children()).isEqualTo(children);
        }
      }
    }
    assertThat(token.played).isEmpty();
  }

  /** On these graphs IDA* finds a dearer path in a pass that it then abandons. */
  @Example
  void aPathFromAnAbandonedPassIsNotTakenAsProved() {
    aPathIsTheCheapestAndExhaustedMeansThatThereIsNone(4617591911167713426L, 1, 0);
    aPathIsTheCheapestAndExhaustedMeansThatThereIsNone(-8620509925540676582L, 3, 0);
  }

  @Property(seed = "6", tries = 200)
  void withNoGoalInReachTheClosestLineIsOffered(@ForAll long seed) {
    RandomGraph graph = new RandomGraph(seed, 10, 3);
    int[] nearest = {Integer.MAX_VALUE};
    bfs.from(graph.node(0))
        .explore()
        .forEach((n, d) -> nearest[0] = Math.min(nearest[0], 20 - n.id));
    List<PathResult<? extends Line<Edge>>> results =
        List.of(
            bfs.from(graph.node(0)).until(n -> false).guidedBy(n -> 20 - n.id).search(),
            dijkstra.from(graph.node(0)).until(n -> false).guidedBy(n -> 20 - n.id).search(),
            IdaStarSearch.create()
                .from(graph.new Token())
                .until(t -> false)
                .guidedBy(t -> 20 - t.id)
                .search());
    for (var result : results) {
      assertThat(result.path()).isEmpty();
      assertThat(20 - graph.replay(result.closest().orElseThrow().actions())).isEqualTo(nearest[0]);
    }
  }

  /** Admissible, and far from consistent: each estimate is either exact or zero. */
  private static double[] erratic(RandomGraph graph, int goal, long seed) {
    double[] estimates = graph.costsTo(goal, Edge::cost);
    Random random = new Random(~seed);
    Arrays.setAll(estimates, id -> random.nextBoolean() ? estimates[id] : 0);
    return estimates;
  }

  private static void check(
      RandomGraph graph,
      int goal,
      PathResult<? extends Line<Edge>> result,
      ToDoubleFunction<Edge> cost) {
    double expected = graph.costsTo(goal, cost)[0];
    if (Double.isInfinite(expected)) {
      assertThat(result.path()).isEmpty();
      assertThat(result.statistics().stopReason()).isEqualTo(StopReason.SPACE_EXHAUSTED);
      return;
    }
    Line<Edge> path = result.path().orElseThrow();
    assertThat(path.score()).isEqualTo(expected);
    assertThat(path.actions().stream().mapToDouble(cost).sum()).isEqualTo(expected);
    assertThat(graph.replay(path.actions())).isEqualTo(goal);
    if (path instanceof Plan<?, ?> plan) {
      assertThat(plan.end()).isEqualTo(graph.node(goal));
    }
  }
}
