package dev.yomi.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.yomi.search.RandomGraph.Edge;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PathCostsTest {
  @Property(seed = "1", tries = 500)
  void everyCostReportedIsTheLeast(@ForAll long seed, @ForAll @IntRange(max = 150) int children) {
    var graph = new RandomGraph(seed, 30, 4);
    var engine = DijkstraSearch.create();
    var costs =
        engine.from(graph.node(0)).guidedBy(node -> node.id).explore(Budget.children(children));
    engine.from(graph.node(graph.size() - 1)).explore(); // the first result must not change
    boolean complete = costs.statistics().stopReason() == StopReason.SPACE_EXHAUSTED;
    List<Double> known = new ArrayList<>();
    for (int id = 0; id < graph.size(); id++) {
      double least = graph.costsTo(id, Edge::cost)[0];
      var plan = costs.planTo(graph.node(id));
      if (plan.isPresent()) {
        known.add(least);
        assertThat(costs.costTo(graph.node(id))).hasValue(least);
        assertThat(graph.replay(plan.get().actions())).isEqualTo(id);
        assertThat(plan.get().actions().stream().mapToDouble(Edge::cost).sum()).isEqualTo(least);
      } else {
        assertThat(costs.costTo(graph.node(id))).isEmpty();
        assertThat(complete && least < Double.POSITIVE_INFINITY).as("missed").isFalse();
      }
    }
    List<Double> listed = new ArrayList<>();
    costs.forEach((node, cost) -> listed.add(cost));
    assertThat(listed).isSorted().hasSize(costs.size()).containsExactlyInAnyOrderElementsOf(known);
  }
}
